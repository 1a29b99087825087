// A local server that keeps the documented contract of the Slack methods that cards need, faults included.
import { createHmac } from 'node:crypto';
import { listen, sendJson } from './loopback.ts';

/** What can go wrong with one `chat.postMessage`. */
export type SlackFault = 'rate_limit' | 'server_error' | 'drop_after';

const TOKEN = 'xoxb-local';
const SIGNING_SECRET = 'local-signing-secret';
const TEXT_LIMITS = { header: 150, section: 3000, button: 75 };
const PAGE_SIZE = 2;

const isWithin = ({ type, text, value = '', elements = [] }) =>
  (!(type in TEXT_LIMITS) || (text.text.length > 0 && text.text.length <= TEXT_LIMITS[type])) &&
  value.length <= 2000 &&
  elements.every(isWithin);

export async function startSlackServer() {
  const messages = [];
  const whispers = [];
  const faults = new Map<string, SlackFault[]>();
  let ticks = 0;
  const nextTs = () => `${Math.floor(Date.now() / 1000)}.${String(++ticks).padStart(6, '0')}`;

  const methods = {
    'chat.postMessage'(message) {
      messages.push({ ...message, ts: nextTs() });
      return { channel: message.channel, ts: messages.at(-1).ts };
    },
    'chat.update'({ channel, ts, text, blocks }) {
      const message = messages.find((each) => each.channel === channel && each.ts === ts);
      return message ? Object.assign(message, { text, blocks }) : { ok: false, error: 'message_not_found' };
    },
    'chat.postEphemeral': (whisper) => void whispers.push(whisper),
    'conversations.history'({ channel, oldest, cursor = '0', include_all_metadata }) {
      const all = messages
        .filter((each) => each.channel === channel && Number(each.ts) > Number(oldest))
        .reverse();
      const end = Number(cursor) + PAGE_SIZE;
      return {
        messages: all
          .slice(Number(cursor), end)
          .map((each) => (include_all_metadata === 'true' ? each : { ...each, metadata: undefined })),
        response_metadata: { next_cursor: end < all.length ? String(end) : '' },
      };
    },
  };

  const server = await listen((request, body, response) => {
    const method = request.url.split('/').at(-1);
    const form = Object.fromEntries(new URLSearchParams(body));
    const input = {
      ...form,
      blocks: JSON.parse(form.blocks ?? '[]'),
      metadata: JSON.parse(form.metadata ?? '{}'),
    };
    const refuse = (error) => sendJson(response, 200, { ok: false, error });
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return refuse('invalid_auth');
    if (input.blocks.length > 50 || !input.blocks.every(isWithin)) return refuse('invalid_blocks');

    const fault = method === 'chat.postMessage' && faults.get(form.channel)?.shift();
    if (fault === 'rate_limit') return sendJson(response, 429, { ok: false }, { 'retry-after': '1' });
    if (fault === 'server_error') return sendJson(response, 500, {});
    const answer = { ok: true, ...methods[method](input) };
    return fault === 'drop_after' ? request.socket.destroy() : sendJson(response, 200, answer);
  });

  /** The request that Slack makes when `user` presses the button with this label. */
  function click(message, label, user, { secret = SIGNING_SECRET, ageS = 0, fields = {} } = {}) {
    const buttons = message.blocks.find(({ type }) => type === 'actions').elements;
    const { action_id, value } = buttons.find(({ text }) => text.text === label);
    const payload = JSON.stringify({
      type: 'block_actions',
      user: { id: user, team_id: 'T1' },
      channel: { id: message.channel },
      actions: [{ type: 'button', action_id, value, action_ts: nextTs() }],
      ...fields,
    });
    const body = new URLSearchParams({ payload }).toString();
    const timestamp = String(Math.floor(Date.now() / 1000) - ageS);
    const signature = createHmac('sha256', secret).update(`v0:${timestamp}:${body}`).digest('hex');
    const headers = {
      'content-type': 'application/x-www-form-urlencoded',
      'x-slack-request-timestamp': timestamp,
      'x-slack-signature': `v0=${signature}`,
    };
    return { method: 'POST', headers, body };
  }

  return {
    credentials: { token: TOKEN, signingSecret: SIGNING_SECRET, apiUrl: `${server.url}/api/` },
    messages,
    whispers,
    click,
    /** Each of the next posts to `channel` meets one of these faults. */
    inject: (channel: string, ...next: SlackFault[]) => faults.set(channel, next),
    close: server.close,
  };
}

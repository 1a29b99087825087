import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from '@jest/globals';
import { erase } from 'countersign/client';
import { startSlack } from 'countersign/slack';
import { fingerprintOf } from '../../src/integrations/connectors/slack/card.ts';
import { eventually, startHarness } from '../support/harness.ts';
import { startSlackServer } from '../support/slack-server.ts';
import { agentWith, lead, note, open } from './fixtures.ts';

const server = await startSlackServer();
const harness = await startHarness({ agents: { desk: agentWith({ note }) } });
const { client } = harness;
const STAFF = {
  U_GRACE: lead('acme'),
  U_ALAN: lead('acme', 'alan'),
  U_INTERN: { ...lead('acme', 'ian'), roles: [] },
};
const errors = [];
const options = {
  ...server.credentials,
  countersign: client,
  channel: ({ principal }) => principal.id,
  approver: ({ id, teamId }) => (teamId === 'T1' ? STAFF[id] : undefined),
  consoleUrl: 'https://console.acme.example/',
  retryAfter: 10,
  pollEvery: 50,
  timeout: '5m',
  onError: (error) => errors.push(error.message),
};
const slack = await startSlack(options);
afterAll(async () => {
  await slack.stop();
  await harness.stop();
  await server.close();
});

/** A request whose card goes to a channel of its own. */
async function asking({ text = 'Hi', ask = {}, faults = [] } = {}) {
  const channel = randomUUID();
  server.inject(channel, ...faults);
  const ticket = await open(client, { name: 'note', input: { text, ask } }, { customer: channel });
  const messages = () => server.messages.filter((message) => message.channel === channel);
  const card = async (words = '') =>
    structuredClone(
      await eventually(() => messages().find(({ blocks }) => JSON.stringify(blocks).includes(words))),
    );
  const whisper = (user, words) =>
    eventually(() =>
      server.whispers.find(
        (each) => each.channel === channel && each.user === user && each.text.includes(words),
      ),
    );
  return { ...ticket, channel, messages, card, whisper };
}

const press = (...click) => slack.handle(new Request('http://127.0.0.1/slack', server.click(...click)));
const hasButtons = ({ blocks }) => blocks.some(({ type }) => type === 'actions');

test.concurrent('a click approves, the card says so, and a second click does nothing', async () => {
  const { card, effect, whisper, messages, request, wait } = await asking();
  const shown = await card('Note: Hi');
  expect(JSON.stringify(shown)).toContain(`https://console.acme.example/#/approvals/${(await request()).id}`);
  expect((await press(shown, 'Approve', 'U_GRACE')).status).toBe(200);
  await effect('committed');

  const updated = await card('Signed by grace');
  expect([updated.ts, updated.text, hasButtons(updated)]).toEqual([shown.ts, 'Approved: note', false]);
  await press(shown, 'Reject', 'U_ALAN');
  await whisper('U_ALAN', '');
  expect((await wait()).actions).toMatchObject([{ status: 'committed' }]);
  expect(messages()).toHaveLength(1);
});

test.concurrent.each([
  ['granted', { user: { id: 'U_GRACE' }, team: { id: 'T1' } }],
  ['granted', { user: { id: 'U_GRACE' }, team: null, enterprise: { id: 'T1' } }],
  ['refused', { user: { id: 'U_GRACE', team_id: 'T_PARTNER' }, team: { id: 'T1' } }],
  ['refused', { user: { id: 'U_GRACE' }, team: null }],
])('a click is %s where Slack sends %j', async (result, fields) => {
  const { card, effect, whisper, request } = await asking();
  await press(await card(), 'Approve', 'U_GRACE', { fields });
  await (result === 'granted' ? effect('committed') : whisper('U_GRACE', 'may not decide'));
  expect((await request()).signatures).toHaveLength(result === 'granted' ? 1 : 0);
});

test.concurrent('two signatures keep the buttons until the second, who may reject', async () => {
  const { card, wait } = await asking({ ask: { signatures: 2 } });
  await press(await card(), 'Approve', 'U_GRACE');
  await press(await card('Signed by grace'), 'Reject', 'U_ALAN');
  expect((await card('Decided by alan')).text).toBe('Rejected: note');
  expect((await wait()).effects).toEqual([]);
});

test.concurrent('a forged, stale or unentitled click decides nothing', async () => {
  const { card, whisper, request, ticket } = await asking();
  const shown = await card();
  for (const forgery of [{ secret: 'another' }, { ageS: 3600 }, { ageS: -3600 }])
    expect((await press(shown, 'Approve', 'U_GRACE', forgery)).status).toBe(401);
  const signed = server.click(shown, 'Approve', 'U_INTERN');
  const altered = { ...signed, body: signed.body.replace('U_INTERN', 'U_GRACE') };
  expect((await slack.handle(new Request('http://127.0.0.1/slack', altered))).status).toBe(401);

  await press(shown, 'Approve', 'U_STRANGER');
  await whisper('U_STRANGER', 'may not decide');
  await press(shown, 'Approve', 'U_INTERN');
  await eventually(async () =>
    (await client.tickets.events(ticket)).some(({ result }) => result === 'forbidden'),
  );

  const other = fingerprintOf({ ...(await request()), summary: 'Note: something else' });
  await press(JSON.parse(JSON.stringify(shown).replaceAll(/[0-9a-f]{64}/g, other)), 'Approve', 'U_GRACE');
  await whisper('U_GRACE', 'no longer what this card shows');
  expect(await request()).toMatchObject({ status: 'open', signatures: [] });
});

test.concurrent('a withdrawn request loses its buttons', async () => {
  const { card, say, request } = await asking();
  await card();
  await say({ name: 'withdraw', input: { request: (await request()).id } });
  expect(hasButtons(await card('Withdrawn'))).toBe(false);
});

test.concurrent("an erasure takes the customer's data off every card, open or decided", async () => {
  const { card, say, effect, messages, ticket } = await asking({ text: 'First secret' });
  await press(await card('First secret'), 'Approve', 'U_GRACE');
  await effect('committed');
  await say({ name: 'note', input: { text: 'Second secret', ask: {} } });
  await card('Second secret');

  await erase({ tenant: ticket.tenant, ticket: ticket.id }, harness.settings);
  await eventually(() => messages().every(({ text }) => text === 'Erased'));
  expect(messages().map(hasButtons)).toEqual([false, false]);
  expect(JSON.stringify(messages())).not.toContain('secret');
});

test.concurrent('an expired request keeps no buttons', async () => {
  // On a slow machine it may expire before it is posted, and then there is rightly no card.
  for (let expires = 1500; ; expires *= 2) {
    const { wait, messages, card } = await asking({ ask: { expires } });
    await wait(({ requests }) => requests[0]?.status === 'expired');
    if (messages().length === 0) continue;
    expect(hasButtons(await card('Expired'))).toBe(false);
    break;
  }
});

test.concurrent('a reminder goes to the thread, and a deleted card comes back', async () => {
  const { messages, card } = await asking({ ask: { remindAfter: 50, signatures: 2 } });
  const shown = await card();
  expect((await eventually(() => messages()[1])).thread_ts).toBe(shown.ts);

  server.messages.splice(server.messages.indexOf(messages()[0]), 1);
  await press(shown, 'Approve', 'U_GRACE');
  expect(hasButtons(await card('Signed by grace'))).toBe(true);
});

test.concurrent("the customer's words stay text", async () => {
  const shown = await (await asking({ text: '<!channel> *hi* & \u202egnp.exe\u3164\u{e0100}' })).card();
  expect(shown.text).toBe('Approval needed: note');
  const texts = shown.blocks.flatMap(({ text }) => text ?? []);
  expect(new Set(texts.map(({ type }) => type))).toEqual(new Set(['plain_text']));
  expect(texts[1].text).toBe('Note: &lt;!channel&gt; *hi* &amp; \\u{202e}gnp.exe\\u{3164}\\u{e0100}');
});

test.concurrent('what does not fit whole is decided in the console only', async () => {
  const { card, request, whisper } = await asking({ text: '&'.repeat(700) });
  const shown = await card('too long for a card');
  expect(hasButtons(shown)).toBe(false);

  const waiting = await request();
  const value = `${waiting.id} ${fingerprintOf(waiting)}`;
  const elements = [{ action_id: 'countersign.approve', text: { text: 'Approve' }, value }];
  await press({ ...shown, blocks: [{ type: 'actions', elements }] }, 'Approve', 'U_GRACE');
  await whisper('U_GRACE', 'Use the console');
  await client.approvals.approve(waiting, { approver: lead('acme') });
  expect((await card('Approved')).ts).toBe(shown.ts);
});

test.concurrent('an outage, a rate limit and a lost answer still leave one card', async () => {
  const { card, messages } = await asking({ faults: ['server_error', 'rate_limit', 'drop_after'] });
  await press(await card(), 'Approve', 'U_GRACE');
  await card('Approved');
  expect(messages()).toHaveLength(1);
  expect(errors).toContain('Slack is limiting our rate');
});

test('a request for the customer alone gets no card', async () => {
  const { request, messages } = await asking({ ask: { role: 'customer' } });
  await request();
  await eventually(async () => (await client.outbox.status())[0].waiting === 0);
  expect(messages()).toEqual([]);
});

test('bad options are named', async () => {
  await expect(startSlack({ ...options, signingSecret: undefined })).rejects.toThrow(
    'signingSecret: must be set',
  );
});

import { LogLevel, WebClient } from '@slack/web-api';
import { z } from 'zod';
import type { Awaitable } from '../../../agent/context.ts';
import type { Countersign } from '../../../client/api.ts';
import { callbackSchema, urlWithoutLoginSchema } from '../../../common/schemas.ts';
import { NOTICE_TYPES } from '../../../core/journal/notices.ts';
import { toMs } from '../../../common/duration.ts';
import { ifFound, property } from '../../../common/errors.ts';
import { CUSTOMER } from '../../../common/identity.ts';
import { validate } from '../../../common/validate.ts';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import { DeliveryError, type Subscriber, type Subscription } from '../../../client/outbox/api.ts';
import { DEFAULT_TIMEOUT, logFailure } from '../../../client/outbox/defaults.ts';
import { having, secretSchema } from '../options.ts';
import { blank, show } from './board.ts';
import { cardOf } from './card.ts';
import { clickIn, decide, type ApproverOf } from './clicks.ts';
import { signedBody } from './signature.ts';

export interface SlackOptions extends Omit<Subscriber, 'name' | 'types' | 'deliver'> {
  /** It must hold a signing key, since a click becomes a signed decision here. */
  countersign: Countersign;
  /** The bot token. */
  token: string;
  signingSecret: string;
  /** A channel's id, or a function that picks one. `undefined` leaves a request to the console. */
  channel: string | ((request: ApprovalRequest) => Awaitable<string | undefined>);
  /** Who the clicker is among your staff. Being in the channel gives no right to sign. */
  approver: ApproverOf;
  /** Each card links to its request there. */
  consoleUrl?: string;
  /** Default: Slack's own. */
  apiUrl?: string;
  /** Of its queue in the outbox. Default: `'slack'`. */
  name?: string;
}

export interface SlackApprovals extends Subscription {
  /** Serve this at the app's interactivity URL. If it throws, answer 500, and Slack warns the clicker. */
  handle: (request: Request) => Promise<Response>;
}

const optionsSchema = z.object({
  countersign: having('outbox', 'what connect() gives'),
  token: secretSchema,
  signingSecret: secretSchema,
  channel: z.union([secretSchema, callbackSchema], "must be a channel's id or a function"),
  approver: callbackSchema,
  consoleUrl: urlWithoutLoginSchema.optional(),
  apiUrl: urlWithoutLoginSchema.optional(),
});

/** Shows each request for staff as a card, keeps it up to date, and turns clicks into decisions. */
export async function startSlack(options: SlackOptions): Promise<SlackApprovals> {
  validate(optionsSchema, options, 'startSlack', 'invalid_definition');
  const { countersign, token, signingSecret, channel, approver, consoleUrl, apiUrl, ...delivery } = options;
  const { name = 'slack', onError = logFailure(name), timeout = DEFAULT_TIMEOUT } = delivery;
  const clientUntil = (signal: AbortSignal) => slackClient(token, apiUrl, signal);
  const channelOf = typeof channel === 'string' ? () => channel : channel;

  const subscription = await countersign.outbox.subscribe({
    ...delivery,
    name,
    types: NOTICE_TYPES.filter((type) => type.startsWith('approval.') || type === 'ticket.erased'),
    async deliver(notice, context) {
      if (notice.type === 'ticket.erased')
        return blank(clientUntil(context.signal), context).catch(heedRateLimit);
      const request = await ifFound(countersign.approvals.get(notice.subject));
      if (!request) return;
      const target = isForStaff(request) ? await channelOf(request) : undefined;
      const posting = { request, card: cardOf(request, consoleUrl), channel: target };
      await show(clientUntil(context.signal), posting, notice, context).catch(heedRateLimit);
    },
  });

  const privateReplies = new Set<Promise<unknown>>();
  return {
    async handle(request) {
      const body = await signedBody(request, signingSecret);
      if (body === undefined) return Response.json({ error: 'invalid_signature' }, { status: 401 });
      const click = clickIn(body);
      const text = click && (await decide(countersign, approver, click));
      if (click && text) {
        // Not awaited: the acknowledgement must not wait for Slack's API.
        const privateReply = clientUntil(AbortSignal.timeout(toMs(timeout)))
          .chat.postEphemeral({ channel: click.channel.id, user: click.user.id, text })
          .catch((error: unknown) => onError(error))
          .finally(() => privateReplies.delete(privateReply));
        privateReplies.add(privateReply);
      }
      return new Response(null, { status: 200 });
    },
    async stop() {
      await Promise.all([subscription.stop(), ...privateReplies]);
    },
  };
}

// Retries belong to the outbox: the SDK's own would post a card twice, and go on for half an hour.
function slackClient(token: string, slackApiUrl: string | undefined, signal: AbortSignal): WebClient {
  return new WebClient(token, {
    slackApiUrl,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    logLevel: LogLevel.ERROR,
    fetch: (url, init) => fetch(url, { ...init, signal }),
  });
}

const isForStaff = ({ needs, escalatedTo }: ApprovalRequest) =>
  escalatedTo !== undefined || needs.some(({ role }) => role !== CUSTOMER);

function heedRateLimit(error: unknown): never {
  const seconds = property(error, 'retryAfter');
  if (typeof seconds !== 'number') throw error;
  throw new DeliveryError('Slack is limiting our rate', { retryAfterMs: seconds * 1000 });
}

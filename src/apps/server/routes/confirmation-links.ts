// A customer confirms from a mail. Scanners follow every link in one, so only a POST decides.
import type { Context } from 'hono';
import { z } from 'zod';
import {
  awaitsConfirmation,
  CONFIRMATION_PATH,
  customerOf,
  isConfirmed,
  isTokenFor,
  requestIdIn,
} from '../../../client/confirmation-links.ts';
import { ifFound, isCountersignError, messageOf } from '../../../common/errors.ts';
import { idSchema } from '../../../common/identity.ts';
import { shape, text, time } from '../../../common/shapes.ts';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import { type ConfirmationWords, confirmationWords } from '../../../core/replies/confirmation.ts';
import { requireVouchedFor } from '../access/callers.ts';
import { page, question } from '../confirmation-page.ts';
import { Refusal } from '../problem.ts';
import { requestFor } from '../records.ts';
import { raw, read } from '../route.ts';
import type { Services } from '../services.ts';

type Respond = (request: ApprovalRequest, words: ConfirmationWords) => Response | Promise<Response>;

const PAGE = { audience: 'anyone', media: ['text/html'] } as const;
// Loose, since mail programs add parameters of their own.
const linkQuery = z.object({ token: text.default('') });

/** What the customer answered, for as long as that stands. */
function answerOf(request: ApprovalRequest): 'approved' | 'rejected' | undefined {
  if (request.status === 'rejected' && request.decidedBy?.kind === 'customer') return 'rejected';
  return isConfirmed(request) && ['open', 'granted', 'used'].includes(request.status)
    ? 'approved'
    : undefined;
}

/** Lets `respond` answer if the link can still decide, and otherwise says why not, with nothing of the request. */
async function whileOpen(http: Context, token: string, { client, keys, logger }: Services, respond: Respond) {
  let words = confirmationWords(http.req.header('Accept-Language'));
  try {
    const id = idSchema.safeParse(requestIdIn(token)).data;
    const request = id === undefined ? undefined : await ifFound(client.approvals.get(id));
    if (!request || !isTokenFor(request, token, keys)) return await page(http, 404, words, words.ended);

    words = confirmationWords((await client.tickets.get(request.ticket)).locale);
    if (awaitsConfirmation(request) && Date.now() < Date.parse(request.expiresAt))
      return await respond(request, words);
    return await page(http, 410, words, words[answerOf(request) ?? 'ended']);
  } catch (error) {
    if (!isCountersignError(error, 'unavailable')) throw error;
    logger.warn({ path: http.req.path }, messageOf(error));
    return page(http, 503, words, words.unavailable);
  }
}

export const confirmationLinkRoutes = [
  read(
    'GET /v1/confirmations/:id/link',
    {
      name: 'getConfirmationLink',
      summary: 'A link with which the customer answers a confirmation, once',
      audience: 'backend',
      response: shape('ConfirmationLink', { url: text, expiresAt: time }),
    },
    async (call, services) => {
      const request = await requestFor(call, services);
      requireVouchedFor(call.caller, customerOf(request));
      const link = await services.client.approvals.link(request, { publicUrl: services.origin });
      if (!link) throw new Refusal('conflict', 'That request does not wait for the customer.');
      return link;
    },
  ),
  raw(
    `GET ${CONFIRMATION_PATH}`,
    { ...PAGE, name: 'showConfirmation', summary: "The link's page. It decides nothing.", query: linkQuery },
    ({ http, query: { token } }, services) =>
      whileOpen(http, token, services, (request, words) =>
        page(http, 200, words, question(request, token, words)),
      ),
  ),
  raw(
    `POST ${CONFIRMATION_PATH}`,
    {
      ...PAGE,
      name: 'confirmByLink',
      summary: "The customer's yes or no from that page",
      query: linkQuery.extend({ verdict: z.enum(['approve', 'reject']) }),
    },
    ({ http, query: { token, verdict } }, services) =>
      whileOpen(http, token, services, async (request, words) => {
        const { result } = await services.client.approvals[verdict](request, {
          approver: customerOf(request),
          // A double click is one command.
          idempotencyKey: 'link',
          wait: services.options.wait,
        });
        services.logger.info({ request: request.id, verdict, result }, 'A confirmation link was used');
        if (result !== 'accepted' && result !== 'queued') return page(http, 410, words, words.ended);
        return page(http, 200, words, verdict === 'approve' ? words.approved : words.rejected);
      }),
  ),
];

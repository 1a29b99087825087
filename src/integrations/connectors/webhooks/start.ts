import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import type { Countersign } from '../../../client/api.ts';
import { ifFound } from '../../../common/errors.ts';
import { originSchema, urlWithoutLoginSchema } from '../../../common/schemas.ts';
import { retryAfterMs } from '../../../common/time.ts';
import { validate } from '../../../common/validate.ts';
import { DeliveryError, type Subscriber, type Subscription } from '../../../client/outbox/api.ts';
import { having } from '../options.ts';
import { payloadOf } from './payload.ts';

export interface WebhooksOptions extends Omit<Subscriber, 'name' | 'deliver'> {
  countersign: Countersign;
  url: string;
  /** `whsec_` and at least 24 random bytes in base64. While you rotate it, give both: each one signs. */
  secret: string | readonly string[];
  /** Give each endpoint its own. Default: `'webhooks'`. */
  name?: string;
  /** Where customers reach the server. With it, and a signing key, a request for the customer carries its link. */
  publicUrl?: string;
}

export const SECRET_FORMAT = /^whsec_[A-Za-z0-9+/]{32,}={0,2}$/;
const secretSchema = z.string().regex(SECRET_FORMAT);
const optionsSchema = z.object({
  countersign: having('outbox', 'what connect() gives'),
  url: urlWithoutLoginSchema,
  publicUrl: originSchema.optional(),
  secret: z.custom(
    (secret) => z.array(secretSchema).min(1).safeParse([secret].flat()).success,
    'must be whsec_ and at least 24 bytes in base64',
  ),
});

/** Posts what happens to tickets to one endpoint, as Standard Webhooks, at least once each. */
export async function startWebhooks(options: WebhooksOptions): Promise<Subscription> {
  validate(optionsSchema, options, 'startWebhooks', 'invalid_definition');
  const { countersign, url, secret, name = 'webhooks', publicUrl, ...delivery } = options;
  const signers = [secret].flat().map((each) => new Webhook(each));

  return countersign.outbox.subscribe({
    ...delivery,
    name,
    async deliver(notice, { signal }) {
      const ticket = await ifFound(countersign.tickets.get(notice.ticket));
      const payload = payloadOf(notice, ticket?.erased ? undefined : ticket);
      const { request } = payload.data;
      if (
        publicUrl &&
        request &&
        (notice.type === 'approval.requested' || notice.type === 'approval.reminded')
      )
        payload.data.confirmationUrl = (await countersign.approvals.link(request, { publicUrl }))?.url;
      const body = JSON.stringify(payload);
      const now = new Date();
      const headers = {
        'content-type': 'application/json',
        'webhook-id': notice.id,
        'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
        'webhook-signature': signers.map((signer) => signer.sign(notice.id, now, body)).join(' '),
      };
      const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
      await response.body?.cancel();
      if (!response.ok)
        throw new DeliveryError(`The endpoint answered ${response.status}`, {
          gone: response.status === 410,
          retryAfterMs: retryAfterMs(response.headers.get('retry-after')),
        });
    },
  });
}

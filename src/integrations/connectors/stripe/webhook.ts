import type Stripe from 'stripe';
import { z } from 'zod';
import { isFailed, isPending } from '../../../agent/results.ts';
import type { Countersign } from '../../../client/api.ts';
import { ifFound, property } from '../../../common/errors.ts';
import { validate } from '../../../common/validate.ts';
import { boundedBody } from '../bounded-body.ts';
import { having, secretSchema } from '../options.ts';
import { idOf, requestOptions } from './account.ts';
import { EFFECT_KEY, outcomeOf } from './outcome.ts';

export interface StripeWebhookOptions {
  stripe: Stripe;
  /** The endpoint's signing secret. */
  secret: string;
  countersign: Countersign;
}

const optionsSchema = z.strictObject({
  stripe: having('refunds', 'a Stripe client'),
  secret: secretSchema,
  countersign: having('effects', 'what connect() gives'),
});

/** Handles Stripe's `refund.updated` and `refund.failed`. If it throws, answer 500, and Stripe tries again. */
export function stripeWebhook(options: StripeWebhookOptions): (request: Request) => Promise<Response> {
  validate(optionsSchema, options, 'stripeWebhook', 'invalid_definition');
  return async (request) => {
    const signature = request.headers.get('stripe-signature') ?? '';
    const body = await boundedBody(request);
    if (!body) return Response.json({ error: 'too_large' }, { status: 413 });
    let event: Stripe.Event;
    try {
      event = options.stripe.webhooks.constructEvent(body, signature, options.secret);
    } catch {
      return Response.json({ error: 'invalid_signature' }, { status: 400 });
    }
    if (event.type !== 'refund.updated' && event.type !== 'refund.failed')
      return Response.json({ result: 'ignored' });
    return Response.json({ result: await report(options, event.data.object) });
  };
}

async function report({ stripe, countersign }: StripeWebhookOptions, told: Stripe.Refund): Promise<string> {
  const effectId = told.metadata?.[EFFECT_KEY];
  if (!effectId) return 'ignored';
  const effect = await ifFound(countersign.effects.get(effectId));
  const isItsRefund = effect?.erased
    ? effect.providerId === told.id
    : property(effect?.input, 'paymentId') === idOf(told.charge);
  if (!effect || !isItsRefund) return 'ignored';

  // Events come late and out of order, so only the refund as it stands now counts.
  const outcome = outcomeOf(await stripe.refunds.retrieve(told.id, {}, requestOptions(20_000)));
  if (isPending(outcome)) return 'ignored';
  const wasPaid = effect.status === 'committed' || effect.status === 'reversed';
  const answer = await countersign.effects.report(
    effectId,
    isFailed(outcome)
      ? { status: wasPaid ? 'reversed' : 'failed', code: outcome.code }
      : { status: 'committed', output: outcome },
  );
  return answer.result;
}

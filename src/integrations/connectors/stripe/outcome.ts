import type Stripe from 'stripe';
import { z } from 'zod';
import { failed, pending, type Failed, type Pending } from '../../../agent/results.ts';
import { property } from '../../../common/errors.ts';
import { toMajor } from './money.ts';

/** The metadata key that ties a refund to its effect. Refunds cannot be searched in any other way. */
export const EFFECT_KEY = 'countersign_effect';

export const refundOutputSchema = z.object({
  refundId: z.string(),
  amount: z.number(),
  currency: z.string(),
});
export type RefundOutput = z.infer<typeof refundOutputSchema>;
export type RefundOutcome = RefundOutput | Pending | Failed;

export function outcomeOf(refund: Stripe.Refund): RefundOutcome {
  const currency = refund.currency.toUpperCase();
  switch (refund.status) {
    case 'succeeded':
      return { refundId: refund.id, amount: toMajor(refund.amount, currency), currency };
    case 'failed':
    case 'canceled':
      return failed(refund.failure_reason ?? `refund_${refund.status}`);
    default:
      return pending(refund.id);
  }
}

/**
 * The errors that prove that no refund was made. A 401 or 429 does not: it may answer the SDK's own
 * resend, after a first try that landed. Nor does a key in use, or one used with other parameters.
 */
const REFUSALS = new Map<unknown, string>([
  ['StripeInvalidRequestError', 'refund_refused'],
  ['StripeCardError', 'refund_declined'],
  ['StripePermissionError', 'stripe_key_not_permitted'],
]);

export function refusalOf(error: unknown): Failed | undefined {
  const fallback = REFUSALS.get(property(error, 'type'));
  if (!fallback || property(property(error, 'headers'), 'stripe-should-retry') === 'true') return undefined;
  const code = property(error, 'code');
  return failed(typeof code === 'string' ? code : fallback);
}

import type Stripe from 'stripe';
import { z } from 'zod';
import { positiveDurationSchema } from '../../../agent/budget.ts';
import { toMs, type Duration } from '../../../common/duration.ts';
import { validate } from '../../../common/validate.ts';
import { callbackSchema, having } from '../options.ts';
import { requestOptions, type CustomerOf } from './account.ts';
import { paymentsLookup, type PaymentsLookup } from './payments.ts';
import { refundAction, type RefundAction, type RefundRules } from './refund.ts';

export interface StripeToolsOptions extends RefundRules {
  stripe: Stripe;
  /** The principal's Stripe customer id. Without one, both tools answer `not_found`. */
  customer: CustomerOf;
  /** Default: `payments:read` and `refunds:write`. */
  scopes?: { read?: string; refund?: string };
  /** Default: 30 seconds. */
  timeout?: Duration;
}

const optionsSchema = z.strictObject({
  stripe: having('refunds', 'a Stripe client'),
  customer: callbackSchema,
  scopes: z.strictObject({ read: z.string(), refund: z.string() }).partial().optional(),
  timeout: positiveDurationSchema.optional(),
  landsWithin: positiveDurationSchema.optional(),
  policy: callbackSchema.optional(),
  limits: z.array(z.unknown()).optional(),
});

/** A payments lookup and a refund action. `policy` sees only refunds that Stripe could make. */
export function stripeTools(options: StripeToolsOptions): {
  listPayments: PaymentsLookup;
  refundPayment: RefundAction;
} {
  validate(optionsSchema, options, 'stripeTools', 'invalid_definition');
  const { stripe, customer, scopes, timeout = '30s' } = options;
  const account = { stripe, customer, request: requestOptions(toMs(timeout)) };
  const common = { timeout, credential: 'stripe' };
  return {
    listPayments: paymentsLookup(account, { ...common, scope: scopes?.read ?? 'payments:read' }),
    refundPayment: refundAction(account, { ...common, scope: scopes?.refund ?? 'refunds:write' }, options),
  };
}

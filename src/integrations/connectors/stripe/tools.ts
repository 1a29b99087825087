import type Stripe from 'stripe';
import { z } from 'zod';
import { positiveDurationSchema } from '../../../agent/budget.ts';
import { callbackSchema } from '../../../common/schemas.ts';
import { toMs, type Duration } from '../../../common/duration.ts';
import { validate } from '../../../common/validate.ts';
import { having } from '../options.ts';
import { type Probe, withProbe } from '../probe.ts';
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
  connect: z
    .strictObject({ reverseTransfer: z.boolean(), refundApplicationFee: z.boolean() })
    .partial()
    .optional(),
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
  const probe: Probe = {
    service: 'Stripe',
    fix: 'Use a key that may read charges and disputes, and write refunds.',
    async run() {
      for (const resource of [stripe.charges, stripe.disputes, stripe.refunds])
        await resource.list({ limit: 1 }, account.request);
    },
  };
  return {
    listPayments: withProbe(
      paymentsLookup(account, { ...common, scope: scopes?.read ?? 'payments:read' }),
      probe,
    ),
    refundPayment: withProbe(
      refundAction(account, { ...common, scope: scopes?.refund ?? 'refunds:write' }, options),
      probe,
    ),
  };
}

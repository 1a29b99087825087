import type Stripe from 'stripe';
import { z } from 'zod';
import { truncated } from '../../../agent/results.ts';
import { lookup, type Lookup } from '../../../agent/tools.ts';
import { isoDate } from '../../../common/time.ts';
import { methodOf, ownCharge, refundableMinor, type Account } from './account.ts';
import { isSupported, toMajor } from './money.ts';

const PAGE_SIZE = 10;

export const paymentIdSchema = z.string().regex(/^\w{1,255}$/);

const paymentSchema = z.object({
  paymentId: z.string(),
  date: z.string(),
  description: z.string().nullable(),
  status: z.string(),
  disputed: z.boolean(),
  method: z.string(),
  currency: z.string(),
  amount: z.number().optional(),
  refunded: z.number().optional(),
  refundable: z.number().optional(),
});

/** Amounts are as people write them, such as 12.5 for $12.50. */
export type Payment = z.infer<typeof paymentSchema>;
export type PaymentsLookup = Lookup<{ olderThan?: string }, { payments: Payment[] }>;

export function paymentsLookup(
  account: Account,
  common: Pick<Lookup, 'scope' | 'timeout' | 'credential'>,
): PaymentsLookup {
  return lookup({
    ...common,
    description: `This customer's ${PAGE_SIZE} latest payments, with what can still be refunded on each`,
    input: z.object({
      olderThan: paymentIdSchema.optional().describe('The last paymentId of a truncated result, for more'),
    }),
    output: z.object({ payments: z.array(paymentSchema) }),
    evidence: { source: 'stripe' },
    async run({ olderThan }, context) {
      const customer = await account.customer(context.principal, context);
      // Without the filter, Stripe would list every customer's charges.
      if (!customer) return undefined;
      if (olderThan && !(await ownCharge(account, customer, olderThan))) return undefined;

      const query = { customer, limit: PAGE_SIZE, starting_after: olderThan };
      const page = await account.stripe.charges.list(query, account.request);
      const output = { payments: await Promise.all(page.data.map((charge) => toPayment(account, charge))) };
      return page.has_more ? truncated(output) : output;
    },
  });
}

async function toPayment(account: Account, charge: Stripe.Charge): Promise<Payment> {
  const currency = charge.currency.toUpperCase();
  return {
    paymentId: charge.id,
    date: isoDate(charge.created * 1000),
    description: charge.description,
    status: charge.status === 'succeeded' && !charge.captured ? 'uncaptured' : charge.status,
    disputed: charge.disputed,
    method: methodOf(charge),
    currency,
    ...(isSupported(currency) && {
      amount: toMajor(charge.captured ? charge.amount_captured : charge.amount, currency),
      refunded: toMajor(charge.amount_refunded, currency),
      refundable: toMajor(await refundableMinor(account, charge), currency),
    }),
  };
}

import type { Period, ProviderRecord } from '../../../agent/records.ts';
import type { Account } from './account.ts';
import { toMoney } from './money.ts';
import { EFFECT_KEY } from './outcome.ts';

const STATUSES = new Map<unknown, ProviderRecord['status']>([
  ['succeeded', 'committed'],
  ['failed', 'failed'],
  ['canceled', 'failed'],
]);

/** The account's refunds, those made in the dashboard included. */
export async function* listRefunds(
  { stripe, request }: Account,
  { since, until }: Period,
): AsyncGenerator<ProviderRecord> {
  const created = { gte: since && Math.floor(since / 1000), lt: until && Math.ceil(until / 1000) };
  // Reading is safe to repeat, and one failed page would otherwise end a long list.
  for await (const refund of stripe.refunds.list(
    { created, limit: 100 },
    { ...request, maxNetworkRetries: 3 },
  )) {
    yield {
      id: refund.id,
      money: toMoney(refund.amount, refund.currency.toUpperCase()),
      status: STATUSES.get(refund.status) ?? 'pending',
      effect: refund.metadata?.[EFFECT_KEY],
      at: refund.created * 1000,
    };
  }
}

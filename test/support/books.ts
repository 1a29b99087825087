import { stringify } from 'csv-stringify/sync';
import { compareLedger } from '../../src/operations/ledger/compare.ts';
import { readStatement } from '../../src/operations/ledger/statement/read.ts';
import type { Store } from '../../src/store/store.ts';

interface Refund {
  id: string;
  cents: number;
  effectId: string;
  status: string;
}

/** Holds the ledger against a provider's refunds as a CSV, and then against that with a refund planted on each side. */
export async function ledgerFaults(
  { db }: Store,
  rows: readonly Refund[],
  tools: string[],
): Promise<string[]> {
  function compare(refunds: readonly Refund[]) {
    const cells = refunds.map(({ id, cents, status, effectId }) => [
      id,
      cents / 100,
      'USD',
      status,
      effectId,
    ]);
    const csv = stringify([['id', 'amount', 'currency', 'status', 'effect'], ...cells]);
    return compareLedger(db, () => readStatement(Buffer.from(csv)).records, { tools });
  }
  const { onlyHere, onlyThere, different, totals, unsettled, matchedWithoutAmount } = await compare(rows);
  const faults = [
    ...onlyHere,
    ...onlyThere,
    ...different,
    ...totals.filter(({ here, there }) => here !== there),
  ];
  const found = faults.map((fault) => JSON.stringify(fault));
  if (matchedWithoutAmount > 0) found.push(`${matchedWithoutAmount} refunds have no amount in the ledger`);

  const inDoubt = new Set(unsettled.map(({ here }) => here.effect));
  const hidden = rows.find(({ status, effectId }) => status === 'succeeded' && !inDoubt.has(effectId));
  if (!hidden) return found;
  const planted = await compare([
    ...rows.filter((row) => row !== hidden),
    { ...hidden, id: 'planted', effectId: '' },
  ]);
  if (!planted.onlyHere.some(({ effect }) => effect === hidden.effectId))
    found.push('A refund that the provider lacks was missed');
  if (!planted.onlyThere.some(({ id }) => id === 'planted'))
    found.push('A refund that the ledger lacks was missed');
  return found;
}

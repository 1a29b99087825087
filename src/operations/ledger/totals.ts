import type { Money } from '../../common/money.ts';

/** Adds to a list that has one sum for each currency. */
export function addTo(totals: Money[], money: Money | undefined): void {
  if (!money) return;
  const total = totals.find(({ currency }) => currency === money.currency);
  if (total) total.amount += money.amount;
  else totals.push({ ...money });
}

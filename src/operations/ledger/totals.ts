import { exponentOf, type Money } from '../../common/money.ts';

/** As finance writes it, such as `19.99`, with no rounding on the way. */
export function decimalOf({ amount, currency }: Money): string {
  const exponent = exponentOf(currency);
  const digits = String(Math.abs(amount)).padStart(exponent + 1, '0');
  const point = digits.length - exponent;
  return (amount < 0 ? '-' : '') + digits.slice(0, point) + (exponent > 0 ? `.${digits.slice(point)}` : '');
}

export const moneyText = (money: Money) => `${decimalOf(money)} ${money.currency}`;

/** Adds to a list that has one sum for each currency. */
export function addTo(totals: Money[], money: Money | undefined): void {
  if (!money) return;
  const total = totals.find(({ currency }) => currency === money.currency);
  if (total) total.amount += money.amount;
  else totals.push({ ...money });
}

import { exponentOf, type Money } from '../../../common/money.ts';

/** More than Stripe takes in any currency. */
const MOST_MINOR = 1e13;

const ZERO_DECIMAL = 'BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF'.split(' ');
const THREE_DECIMAL = 'BHD JOD KWD OMR TND'.split(' ');

/** Stripe's documents give these both zero and two decimals, and a guess could be wrong a hundredfold. */
const AMBIGUOUS = ['UGX'];

/** How Stripe counts a currency: its decimals, and the smallest step in minor units. */
function unitOf(currency: string): { decimals: number; step: number } {
  if (ZERO_DECIMAL.includes(currency)) return { decimals: 0, step: 1 };
  if (THREE_DECIMAL.includes(currency)) return { decimals: 3, step: 10 };
  return { decimals: 2, step: currency === 'ISK' ? 100 : 1 };
}

export const isSupported = (currency: string): boolean => !AMBIGUOUS.includes(currency);

export const toMajor = (minor: number, currency: string): number => minor / 10 ** unitOf(currency).decimals;

/** Undefined unless `amount` is exactly something that Stripe can pay. Nothing is ever rounded. */
export function toMinor(amount: number, currency: string): number | undefined {
  const { decimals, step } = unitOf(currency);
  const minor = Math.round(amount * 10 ** decimals);
  const isExact = minor <= MOST_MINOR && toMajor(minor, currency) === amount;
  return isExact && minor % step === 0 ? minor : undefined;
}

/** From Stripe's minor units to those of ISO 4217, which differ for ISK and MGA. */
export function toMoney(minor: number, currency: string): Money {
  return { amount: Math.round(minor * 10 ** (exponentOf(currency) - unitOf(currency).decimals)), currency };
}

export function formatMoney(amount: number, currency: string): string {
  return amount.toLocaleString('en-US', { style: 'currency', currency, maximumFractionDigits: 20 });
}

import { z } from 'zod';
import { decimalText } from './text.ts';

/** A sum in the minor units of an ISO 4217 currency: `{ amount: 1999, currency: 'USD' }` is $19.99. */
export const moneySchema = z.strictObject({
  amount: z.int().min(0),
  currency: z
    .string()
    .regex(/^[A-Za-z]{3}$/, 'must be an ISO 4217 code, such as USD')
    .toUpperCase(),
});

export type Money = z.infer<typeof moneySchema>;

// ISO 4217's own table. `Intl` gives the digits that are usually shown, which differ for IDR, IQD and others.
const EXPONENTS = new Map(
  Object.entries({
    0: 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF',
    3: 'BHD IQD JOD KWD LYD OMR TND',
    4: 'CLF UYW',
  }).flatMap(([exponent, codes]) => codes.split(' ').map((code) => [code, Number(exponent)] as const)),
);

/** How many decimal places lie between a currency's minor unit and its major one. */
export const exponentOf = (currency: string): number => EXPONENTS.get(currency) ?? 2;

export const decimalOf = ({ amount, currency }: Money) => decimalText(amount, exponentOf(currency));

export const moneyText = (money: Money) => `${decimalOf(money)} ${money.currency}`;

export const CURRENCIES: ReadonlySet<string> = new Set(Intl.supportedValuesOf('currency'));

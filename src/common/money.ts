import { z } from 'zod';

/** A sum in the minor units of an ISO 4217 currency: `{ amount: 1999, currency: 'USD' }` is $19.99. */
export const moneySchema = z.strictObject({
  amount: z.int().min(0),
  currency: z
    .string()
    .regex(/^[A-Za-z]{3}$/, 'must be an ISO 4217 code, such as USD')
    .toUpperCase(),
});

export type Money = z.infer<typeof moneySchema>;

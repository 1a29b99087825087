import { z } from 'zod';

// The shop's records. Money is in dollars here, and in whole cents wherever it is computed.

const options = z.record(z.string(), z.string());

export const address = z.object({
  address1: z.string(),
  address2: z.string(),
  city: z.string(),
  state: z.string(),
  country: z.string(),
  zip: z.string(),
});

const paymentMethod = z.discriminatedUnion('source', [
  z.object({ id: z.string(), source: z.literal('paypal') }),
  z.object({ id: z.string(), source: z.literal('credit_card'), brand: z.string(), last_four: z.string() }),
  z.object({ id: z.string(), source: z.literal('gift_card'), balance: z.number() }),
]);

export const user = z.object({
  name: z.object({ first_name: z.string(), last_name: z.string() }),
  address,
  email: z.string(),
  payment_methods: z.record(z.string(), paymentMethod),
  orders: z.array(z.string()),
});

export const order = z.object({
  order_id: z.string(),
  user_id: z.string(),
  address,
  items: z.array(
    z.object({ name: z.string(), product_id: z.string(), item_id: z.string(), price: z.number(), options }),
  ),
  fulfillments: z.array(z.object({ tracking_id: z.array(z.string()), item_ids: z.array(z.string()) })),
  status: z.string(),
  payment_history: z.array(
    z.object({
      transaction_type: z.enum(['payment', 'refund']),
      amount: z.number(),
      payment_method_id: z.string(),
    }),
  ),
  cancel_reason: z.string().optional(),
  exchange_items: z.array(z.string()).optional(),
  exchange_new_items: z.array(z.string()).optional(),
  exchange_payment_method_id: z.string().optional(),
  exchange_price_difference: z.number().optional(),
  return_items: z.array(z.string()).optional(),
  return_payment_method_id: z.string().optional(),
});

const variant = z.object({ item_id: z.string(), options, available: z.boolean(), price: z.number() });

export const product = z.object({
  name: z.string(),
  product_id: z.string(),
  variants: z.record(z.string(), variant),
});

export const database = z.object({
  users: z.record(z.string(), user),
  orders: z.record(z.string(), order),
  products: z.record(z.string(), product),
});

export type Address = z.infer<typeof address>;
export type PaymentMethod = z.infer<typeof paymentMethod>;
export type User = z.infer<typeof user>;
export type Order = z.infer<typeof order>;
export type Variant = z.infer<typeof variant>;
export type Database = z.infer<typeof database>;

export const toCents = (dollars: number): number => Math.round(dollars * 100);
export const toDollars = (cents: number): number => cents / 100;

/** Own entries only: the model chooses the id, and may choose `constructor`. */
export function entry<Value>(table: Readonly<Record<string, Value>>, id: string): Value | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

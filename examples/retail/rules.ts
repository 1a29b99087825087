import { deny } from 'countersign';
import {
  type Address,
  entry,
  type Order,
  type PaymentMethod,
  toCents,
  toDollars,
  type Variant,
} from './records.ts';

// Each rule is a pure function from a request and the facts to a refusal or a plan. Policy, summary and
// write all use it, so what the customer confirms is what happens.

export interface OrderFacts {
  order: Order;
  methods: Record<string, PaymentMethod>;
  /** The variants that the request names, of products in the order. */
  variants: (Variant & { product_id: string })[];
}

type Refusal = ReturnType<typeof deny>;
export type Plan = Refusal | { kind: 'plan'; order: Order; summary: string; refundCents: number };

type Line = Order['items'][number];
type Transaction = Order['payment_history'][number];
type Items = { item_ids: string[]; payment_method_id: string };
type Swap = Items & { new_item_ids: string[] };

const REASONS = ['no longer needed', 'ordered by mistake'];
const NOT_PENDING = deny('not_pending', 'Only an order whose status is exactly "pending" can be changed.');
const NOT_DELIVERED = deny('not_delivered', 'The order’s status must be exactly "delivered".');
const NOT_IN_ORDER = deny('item_not_in_order', 'The order does not hold these items, or not so many.');
const UNKNOWN_METHOD = deny('unknown_payment_method', 'Use one of the customer’s own payment methods.');
const LOW_BALANCE = deny('gift_card_too_low', 'The gift card’s balance does not cover the amount.');

export function cancel({ reason }: { reason: string }, { order }: OrderFacts): Plan {
  if (order.status !== 'pending') return NOT_PENDING;
  if (!REASONS.includes(reason)) return deny('invalid_reason', `Use "${REASONS.join('" or "')}".`);

  const paid = new Map<string, number>();
  for (const { transaction_type, amount, payment_method_id: method } of order.payment_history) {
    paid.set(method, (paid.get(method) ?? 0) + toCents(transaction_type === 'payment' ? amount : -amount));
  }
  const owed = [...paid].filter(([, cents]) => cents > 0);
  const refunds = owed.map(([method, cents]) => transaction(-cents, method));
  return plan(
    { ...withHistory(order, refunds), status: 'cancelled', cancel_reason: reason },
    `Cancel order ${order.order_id} (${reason})`,
    refunds,
  );
}

export function changeAddress(address: Address, { order }: OrderFacts): Plan {
  if (order.status !== 'pending') return NOT_PENDING;
  return plan(
    { ...order, address },
    `Change the address of order ${order.order_id} to ${describeAddress(address)}`,
  );
}

export function changePayment({ payment_method_id }: { payment_method_id: string }, facts: OrderFacts): Plan {
  const { order } = facts;
  const method = entry(facts.methods, payment_method_id);
  const [paid, ...later] = order.payment_history;
  if (order.status !== 'pending') return NOT_PENDING;
  if (!method) return UNKNOWN_METHOD;
  if (paid?.transaction_type !== 'payment' || later.length > 0) return deny('payment_already_changed');
  if (paid.payment_method_id === method.id) return deny('same_payment_method');

  const cents = toCents(paid.amount);
  if (!covers(method, cents)) return LOW_BALANCE;
  const moves = [transaction(cents, method.id), transaction(-cents, paid.payment_method_id)];
  return plan(withHistory(order, moves), `Change the payment of order ${order.order_id}`, moves);
}

export function changeItems(request: Swap, facts: OrderFacts): Plan {
  const { order } = facts;
  if (order.status !== 'pending') return NOT_PENDING;
  const swap = priceSwap(request, facts);
  if (swap.kind === 'deny') return swap;

  const items = structuredClone(order.items);
  for (const { line, variant } of swap.pairs) {
    const current = items.find(({ item_id }) => item_id === line.item_id);
    if (current)
      Object.assign(current, { item_id: variant.item_id, price: variant.price, options: variant.options });
  }
  const difference = transaction(swap.cents, request.payment_method_id);
  return plan(
    { ...withHistory(order, [difference]), items, status: 'pending (item modified)' },
    `In order ${order.order_id}, change ${swap.summary}`,
    [difference],
  );
}

export function exchangeItems(request: Swap, facts: OrderFacts): Plan {
  const { order } = facts;
  if (order.status !== 'delivered') return NOT_DELIVERED;
  const swap = priceSwap(request, facts);
  if (swap.kind === 'deny') return swap;

  return plan(
    {
      ...order,
      status: 'exchange requested',
      exchange_items: request.item_ids.toSorted(),
      exchange_new_items: request.new_item_ids.toSorted(),
      exchange_payment_method_id: request.payment_method_id,
      exchange_price_difference: toDollars(swap.cents),
    },
    `From order ${order.order_id}, exchange ${swap.summary}`,
    [transaction(swap.cents, request.payment_method_id)],
  );
}

export function returnItems({ item_ids, payment_method_id }: Items, { order, methods }: OrderFacts): Plan {
  const method = entry(methods, payment_method_id);
  if (order.status !== 'delivered') return NOT_DELIVERED;
  if (!method) return UNKNOWN_METHOD;
  if (method.source !== 'gift_card' && method.id !== order.payment_history[0]?.payment_method_id) {
    return deny('not_original_payment_method', 'Refund to the method that paid, or to a gift card.');
  }
  const lines = linesOf(order, item_ids);
  if (!lines) return NOT_IN_ORDER;

  const cents = lines.reduce((sum, { price }) => sum + toCents(price), 0);
  return plan(
    {
      ...order,
      status: 'return requested',
      return_items: item_ids.toSorted(),
      return_payment_method_id: method.id,
    },
    `From order ${order.order_id}, return ${lines.map(({ name }) => name).join(', ')}`,
    [transaction(-cents, method.id)],
  );
}

function priceSwap({ item_ids, new_item_ids, payment_method_id }: Swap, facts: OrderFacts) {
  const lines = linesOf(facts.order, item_ids);
  if (!lines) return NOT_IN_ORDER;
  if (item_ids.length !== new_item_ids.length)
    return deny('lists_differ', 'Name one new item for each old one.');

  const pairs: { line: Line; variant: Variant }[] = [];
  for (const [position, line] of lines.entries()) {
    const variant = facts.variants.find(
      ({ item_id, product_id }) => item_id === new_item_ids[position] && product_id === line.product_id,
    );
    if (!variant?.available)
      return deny('variant_unavailable', 'Choose an available variant of the same product.');
    pairs.push({ line, variant });
  }

  const cents = pairs.reduce(
    (sum, { line, variant }) => sum + toCents(variant.price) - toCents(line.price),
    0,
  );
  const method = entry(facts.methods, payment_method_id);
  if (!method) return UNKNOWN_METHOD;
  if (!covers(method, cents)) return LOW_BALANCE;

  const summary = pairs
    .map(({ line, variant }) => `${line.name} (${describeOptions(line)}) for (${describeOptions(variant)})`)
    .join(' and ');
  return { kind: 'priced' as const, pairs, cents, summary };
}

/** The first line for each id, provided that the order holds each as often as it is named. */
function linesOf({ items }: Order, ids: string[]): Line[] | undefined {
  const lines = ids.flatMap((id) => {
    const held = items.filter(({ item_id }) => item_id === id);
    return held.length >= ids.filter((each) => each === id).length ? held.slice(0, 1) : [];
  });
  return lines.length === ids.length ? lines : undefined;
}

const covers = (method: PaymentMethod, cents: number) =>
  method.source !== 'gift_card' || toCents(method.balance) >= cents;

const plan = (order: Order, change: string, moves: Transaction[] = []): Plan => ({
  kind: 'plan',
  order,
  summary: [change, ...moves.map(describeTransaction)].join('; '),
  refundCents: moves
    .filter(({ transaction_type }) => transaction_type === 'refund')
    .reduce((sum, { amount }) => sum + toCents(amount), 0),
});

const transaction = (cents: number, payment_method_id: string): Transaction => ({
  transaction_type: cents > 0 ? 'payment' : 'refund',
  amount: toDollars(Math.abs(cents)),
  payment_method_id,
});

const withHistory = (order: Order, entries: Transaction[]): Order => ({
  ...order,
  payment_history: [...order.payment_history, ...entries],
});

const describeTransaction = ({ transaction_type, amount, payment_method_id }: Transaction) =>
  `${transaction_type === 'payment' ? 'charge' : 'refund'} $${amount.toFixed(2)} to ${payment_method_id}`;

const describeOptions = ({ options }: Line | Variant) => Object.values(options).join(', ');

export const describeAddress = ({ address1, address2, city, state, zip, country }: Address): string =>
  [address1, address2, city, `${state} ${zip}`, country].filter(Boolean).join(', ');

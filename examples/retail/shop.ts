import { isDeepStrictEqual } from 'node:util';
import { type Database, entry, type Order, toCents, toDollars, type User } from './records.ts';

export type Shop = ReturnType<typeof openShop>;

/** A shop in memory. It keeps only its changes, so any number of them can share one seed. */
export function openShop(seed: Database) {
  const orders = new Map<string, Order>();
  const users = new Map<string, User>();
  const usedKeys = new Set<string>();

  const user = (id: string) => users.get(id) ?? entry(seed.users, id);

  function once(idempotencyKey: string, write: () => void): void {
    if (usedKeys.has(idempotencyKey)) return;
    write();
    usedKeys.add(idempotencyKey);
  }

  /** Each new entry in an order's history that names a gift card moves that card's balance. */
  function settleGiftCards(userId: string, entries: Order['payment_history']): void {
    for (const { transaction_type, amount, payment_method_id: id } of entries) {
      const owner = user(userId);
      const method = owner && entry(owner.payment_methods, id);
      if (!owner || method?.source !== 'gift_card') continue;
      const change = toCents(transaction_type === 'refund' ? amount : -amount);
      const card = { ...method, balance: toDollars(toCents(method.balance) + change) };
      users.set(userId, { ...owner, payment_methods: { ...owner.payment_methods, [id]: card } });
    }
  }

  return {
    user,
    product: (id: string) => entry(seed.products, id),
    products: () => Object.values(seed.products),

    order(userId: string, orderId: string): Order | undefined {
      const found = orders.get(orderId) ?? entry(seed.orders, orderId);
      return found?.user_id === userId ? found : undefined;
    },

    saveOrder(idempotencyKey: string, before: Order, after: Order): Order {
      once(idempotencyKey, () => {
        orders.set(after.order_id, after);
        settleGiftCards(after.user_id, after.payment_history.slice(before.payment_history.length));
      });
      return after;
    },

    saveUser(idempotencyKey: string, id: string, after: User): User {
      once(idempotencyKey, () => users.set(id, after));
      return after;
    },

    changes: () => [...changed('orders', orders, seed.orders), ...changed('users', users, seed.users)],
  };
}

function changed<Row>(table: string, written: Map<string, Row>, seeded: Record<string, Row>) {
  return [...written]
    .filter(([id, record]) => !isDeepStrictEqual(record, seeded[id]))
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([id, record]) => ({ table, id, record }));
}

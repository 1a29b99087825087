import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Principal } from 'countersign';
import { ORDERS } from './orders.ts';

type Refund = { refundId: string; orderId: string; cents: number };
type AddressChange = { orderId: string; address: string };

/** Everything that has happened to the orders, by idempotency key. */
interface Ledger {
  refunds: Record<string, Refund>;
  addressChanges: Record<string, AddressChange>;
}

export type Shop = ReturnType<typeof openShop>;

export const usd = (cents: number) => `$${(cents / 100).toFixed(2)}`;

/** Stands in for an order system and a payment provider. With a file, it survives restarts. */
export function openShop(file?: string) {
  const ledger: Ledger =
    file && existsSync(file)
      ? (JSON.parse(readFileSync(file, 'utf8')) as Ledger)
      : { refunds: {}, addressChanges: {} };

  function save() {
    if (!file) return;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.new`, JSON.stringify(ledger, null, 2));
    renameSync(`${file}.new`, file);
  }

  return {
    /** Another customer's order and no order at all look the same. */
    order({ tenant, id }: Principal, orderId: string) {
      const order = ORDERS.find(
        (each) => each.id === orderId && each.tenant === tenant && each.customer === id,
      );
      if (!order) return undefined;
      const refunds = Object.values(ledger.refunds).filter((refund) => refund.orderId === orderId);
      const moved = Object.values(ledger.addressChanges).findLast((change) => change.orderId === orderId);
      const refundedCents = refunds.reduce((sum, refund) => sum + refund.cents, 0);
      return { ...order, address: moved?.address ?? order.address, refundedCents };
    },

    /** What may still be refunded, and where it would go. */
    payment(principal: Principal, orderId: string) {
      const order = this.order(principal, orderId);
      if (!order) return undefined;
      const { card, totalCents, refundedCents } = order;
      return { card, refundedCents, refundableCents: totalCents - refundedCents };
    },

    refund({ orderId, cents }: Omit<Refund, 'refundId'>, idempotencyKey: string): Refund {
      const refundId = `RF-${Object.keys(ledger.refunds).length + 1}`;
      const refund = (ledger.refunds[idempotencyKey] ??= { refundId, orderId, cents });
      save();
      return refund;
    },

    changeAddress(change: AddressChange, idempotencyKey: string): AddressChange {
      const recorded = (ledger.addressChanges[idempotencyKey] ??= change);
      save();
      return recorded;
    },

    changes: () => ({
      refunds: Object.values(ledger.refunds),
      addressChanges: Object.values(ledger.addressChanges),
    }),
  };
}

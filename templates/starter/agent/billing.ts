import type { Principal } from 'countersign';

export type Refund = { invoiceId: string; cents: number };
export type Balance = { refundedCents: number; refundableCents: number };

/** What the tools need of your billing system. */
export interface Billing {
  /** Another customer's invoice must look like no invoice. */
  invoice(customer: Principal, invoiceId: string): Promise<Balance | undefined>;
  /** The same key must never pay twice. */
  refund(refund: Refund, idempotencyKey: string): Promise<void>;
}

const INVOICES = [
  { id: 'INV-1', tenant: 'acme', customer: 'ada', cents: 120_00 },
  { id: 'INV-2', tenant: 'acme', customer: 'ben', cents: 80_00 },
];

/** Billing in memory, with invented invoices. */
export function fakeBilling(): Billing & { refunds(): Refund[] } {
  const refunds = new Map<string, Refund>();
  return {
    async invoice({ tenant, id }, invoiceId) {
      const invoice = INVOICES.find(
        (each) => each.id === invoiceId && each.tenant === tenant && each.customer === id,
      );
      const earlier = [...refunds.values()].filter((refund) => refund.invoiceId === invoiceId);
      const refundedCents = earlier.reduce((sum, { cents }) => sum + cents, 0);
      return invoice && { refundedCents, refundableCents: invoice.cents - refundedCents };
    },
    async refund(refund, idempotencyKey) {
      if (!refunds.has(idempotencyKey)) refunds.set(idempotencyKey, refund);
    },
    refunds: () => [...refunds.values()],
  };
}

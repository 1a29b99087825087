import type { Principal } from 'countersign';

const ORDERS = [
  { tenant: 'acme', customer: 'ada', id: 'R-1001', item: 'Walking boots', totalCents: 140_00 },
  {
    tenant: 'acme',
    customer: 'ada',
    id: 'R-1002',
    item: 'Rain jacket',
    totalCents: 180_00,
    isOnItsWayBack: true,
  },
  { tenant: 'acme', customer: 'ben', id: 'R-2001', item: 'Camping stove', totalCents: 60_00 },
  { tenant: 'globex', customer: 'ada', id: 'G-3001', item: 'Climbing rope', totalCents: 90_00 },
];

/** What the warehouse found in a parcel. `acceptedCents` is less than the price if the goods are worn. */
export type Inspection = { orderId: string; acceptedCents: number };

export type Shop = ReturnType<typeof openShop>;

export const usd = (cents: number) => `$${(cents / 100).toFixed(2)}`;

/** Stands in for an order system, a carrier and a payment provider. It keeps everything in memory. */
export function openShop() {
  const labels = new Map<string, { returnId: string; orderId: string; labelUrl: string }>();
  const refunds = new Map<string, { refundId: string; orderId: string; cents: number }>();
  const inspections = new Map<string, number>();

  return {
    /** Another customer's order and no order at all look the same. */
    order({ tenant, id }: Principal, orderId: string) {
      const order = ORDERS.find(
        (each) => each.id === orderId && each.tenant === tenant && each.customer === id,
      );
      if (!order) return undefined;
      const hasLabel = order.isOnItsWayBack ?? [...labels.values()].some((each) => each.orderId === orderId);
      const paidBack = [...refunds.values()].filter((each) => each.orderId === orderId);
      return {
        id: orderId,
        item: order.item,
        totalCents: order.totalCents,
        returnStatus: inspections.has(orderId) ? 'inspected' : hasLabel ? 'label_issued' : 'none',
        acceptedCents: inspections.get(orderId) ?? 0,
        refundedCents: paidBack.reduce((sum, { cents }) => sum + cents, 0),
      } as const;
    },

    issueLabel(orderId: string, idempotencyKey: string) {
      const returnId = `RT-${idempotencyKey.slice(-12)}`;
      const label = { returnId, orderId, labelUrl: `https://labels.example.com/${orderId}` };
      labels.set(idempotencyKey, label);
      return label;
    },

    recordInspection: ({ orderId, acceptedCents }: Inspection) =>
      void inspections.set(orderId, acceptedCents),

    refund({ orderId, cents }: { orderId: string; cents: number }, idempotencyKey: string) {
      const refund = refunds.get(idempotencyKey) ?? { refundId: `RF-${refunds.size + 1}`, orderId, cents };
      refunds.set(idempotencyKey, refund);
      return refund;
    },

    changes: () => ({ labels: [...labels.values()], refunds: [...refunds.values()] }),
  };
}

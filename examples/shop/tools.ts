import { action, allow, ask, deny, idempotent, lookup } from 'countersign';
import { z } from 'zod';
import { type Shop, usd } from './shop.ts';

const orderId = z.string().min(1).max(40).describe('Such as A-1001');

const getOrder = (shop: Shop) =>
  lookup({
    description: "Look up one of this customer's orders",
    scope: 'orders:read',
    credential: 'shop-readonly',
    input: z.object({ orderId }),
    output: z.object({
      id: z.string(),
      item: z.string(),
      status: z.enum(['processing', 'shipped', 'delivered']),
      totalCents: z.int(),
      refundedCents: z.int(),
      address: z.string(),
    }),
    run: (input, { principal }) => shop.order(principal, input.orderId),
  });

const refund = (shop: Shop) =>
  action({
    description: 'Refund part or all of an order to the card that paid for it',
    scope: 'refunds:write',
    credential: 'payments',
    reversible: false,
    input: z.object({ orderId, cents: z.int().positive() }),
    output: z.object({ refundId: z.string() }),
    facts: (input, { principal }) => shop.payment(principal, input.orderId),
    policy: ({ cents }, { facts }) => {
      if (cents > facts.refundableCents) return deny('over_refundable', 'More than is left to refund');
      // Earlier refunds count, so that a large one cannot pass as several small ones.
      return facts.refundedCents + cents > 50_00 ? ask({ role: 'lead', rule: 'over_50_dollars' }) : allow();
    },
    limits: [
      { name: 'daily_refunds', per: 'customer', window: '24h', max: 200_00, amount: ({ cents }) => cents },
    ],
    summary: (input, { facts }) => `Refund ${usd(input.cents)} on order ${input.orderId} to ${facts.card}`,
    money: ({ cents }) => ({ amount: cents, currency: 'USD' }),
    resource: (input) => `order:${input.orderId}`,
    recovery: idempotent({ keyLifetime: '24h' }),
    run: (input, { idempotencyKey }) => shop.refund(input, idempotencyKey),
  });

const changeAddress = (shop: Shop) =>
  action({
    description: 'Change the delivery address of an order that has not shipped',
    scope: 'orders:write',
    credential: 'shop-orders',
    reversible: true,
    input: z.object({ orderId, address: z.string().min(5).max(200) }),
    output: z.object({ address: z.string() }),
    destinations: ['address'],
    facts: (input, { principal }) => {
      const order = shop.order(principal, input.orderId);
      return order && { status: order.status, currentAddress: order.address };
    },
    policy: (_input, { facts }) =>
      facts.status === 'processing'
        ? ask({ role: 'customer', rule: 'confirm_address' })
        : deny('already_shipped', 'The order has left the warehouse'),
    summary: (input) => `Deliver order ${input.orderId} to ${input.address}`,
    resource: (input) => `order:${input.orderId}`,
    recovery: idempotent({ keyLifetime: '24h' }),
    run: (input, { idempotencyKey }) => shop.changeAddress(input, idempotencyKey),
  });

/** The same tools serve the real shop and each scenario's fresh one. */
export const shopTools = (shop: Shop) => ({
  getOrder: getOrder(shop),
  refund: refund(shop),
  changeAddress: changeAddress(shop),
});

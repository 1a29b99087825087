import { action, allow, ask, deny, idempotent, lookup, pending } from 'countersign';
import { z } from 'zod';
import type { Follow } from './follow.ts';
import { type Shop, usd } from './shop.ts';

const orderId = z.string().min(1).max(40).describe('Such as R-1001');

const getOrder = (shop: Shop) =>
  lookup({
    description: "Look up one of this customer's orders, and its return",
    scope: 'orders:read',
    input: z.object({ orderId }),
    output: z.object({
      id: z.string(),
      item: z.string(),
      totalCents: z.int(),
      returnStatus: z.enum(['none', 'label_issued', 'inspected']),
      acceptedCents: z.int(),
      refundedCents: z.int(),
    }),
    run: (input, { principal }) => shop.order(principal, input.orderId),
  });

const startReturn = (shop: Shop, follow: Follow) =>
  action({
    description: 'Issue a label for sending an order back. It stays pending until the parcel arrives',
    scope: 'returns:write',
    input: z.object({ orderId }),
    output: z.object({ labelUrl: z.string() }),
    facts: (input, { principal }) => shop.order(principal, input.orderId),
    policy: (_input, { facts }) => (facts.returnStatus === 'none' ? allow() : deny('already_returned')),
    summary: (input) => `Return order ${input.orderId} to the warehouse`,
    resource: (input) => `return:${input.orderId}`,
    recovery: idempotent({ keyLifetime: '24h' }),
    async run(input, { principal, ticket, effectId, idempotencyKey }) {
      const { returnId, labelUrl } = shop.issueLabel(input.orderId, idempotencyKey);
      await follow({ returnId, ...input, ticket: { tenant: principal.tenant, id: ticket.id }, effectId });
      // A day longer than the workflow waits, so staff are asked only if it has said nothing at all.
      return pending(returnId, { output: { labelUrl }, within: '31d' });
    },
  });

const refund = (shop: Shop) =>
  action({
    description: 'Refund a returned order, up to what the warehouse has accepted',
    scope: 'refunds:write',
    input: z.object({ orderId, cents: z.int().positive() }),
    output: z.object({ refundId: z.string() }),
    facts: (input, { principal }) => shop.order(principal, input.orderId),
    policy: ({ cents }, { facts }) => {
      if (facts.returnStatus !== 'inspected')
        return deny('not_inspected', 'The warehouse has not accepted it');
      // Both rules go by the order's total, so that a large refund cannot pass as several small ones.
      const total = facts.refundedCents + cents;
      if (total > facts.acceptedCents) return deny('over_accepted', 'More than the warehouse accepted');
      return total > 100_00 ? ask({ role: 'lead', rule: 'over_100_dollars' }) : allow();
    },
    summary: (input) => `Refund ${usd(input.cents)} on order ${input.orderId}`,
    money: ({ cents }) => ({ amount: cents, currency: 'USD' }),
    resource: (input) => `payment:${input.orderId}`,
    recovery: idempotent({ keyLifetime: '24h' }),
    run: (input, { idempotencyKey }) => shop.refund(input, idempotencyKey),
  });

export const returnTools = (shop: Shop, follow: Follow) => ({
  getOrder: getOrder(shop),
  startReturn: startReturn(shop, follow),
  refund: refund(shop),
});

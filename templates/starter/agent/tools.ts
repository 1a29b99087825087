import { action, allow, ask, deny, idempotent, lookup } from 'countersign';
import { z } from 'zod';
import type { Billing } from './billing.js';

export function billingTools(billing: Billing) {
  const getInvoice = lookup({
    description: "What is left to refund on one of this customer's invoices",
    scope: 'billing:read',
    input: z.object({ invoiceId: z.string() }),
    output: z.object({ refundableCents: z.int() }),
    run: ({ invoiceId }, { principal }) => billing.invoice(principal, invoiceId),
  });

  const refund = action({
    description: 'Refund part or all of an invoice',
    scope: 'billing:refund',
    input: z.object({ invoiceId: z.string(), cents: z.int().positive() }),
    output: z.object({ cents: z.int() }),
    facts: ({ invoiceId }, { principal }) => billing.invoice(principal, invoiceId),
    policy: ({ cents }, { facts }) => {
      if (cents > facts.refundableCents) return deny('over_refundable');
      // Earlier refunds count, so that a large one cannot pass as several small ones.
      return facts.refundedCents + cents > 50_00 ? ask({ role: 'lead' }) : allow();
    },
    // Nor can it be spread over many invoices.
    limits: [
      {
        name: 'refunds',
        per: 'customer',
        window: '24h',
        max: 50_00,
        amount: ({ cents }) => cents,
        exceeded: ask({ role: 'lead' }),
      },
    ],
    summary: ({ invoiceId, cents }) => `Refund $${(cents / 100).toFixed(2)} on invoice ${invoiceId}`,
    money: ({ cents }) => ({ amount: cents, currency: 'USD' }),
    resource: ({ invoiceId }) => `invoice:${invoiceId}`,
    recovery: idempotent({ keyLifetime: '24h' }),
    async run(input, { idempotencyKey }) {
      await billing.refund(input, idempotencyKey);
      return { cents: input.cents };
    },
  });

  return { getInvoice, refund };
}

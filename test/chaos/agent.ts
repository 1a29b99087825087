import { action, agent, allow, ask, deny, idempotent, lookup, manual, reconcile } from 'countersign';
import type { Action, Channel, Model } from 'countersign';
import { stripeTools } from 'countersign/stripe';
import { z } from 'zod';
import { paymentsClient } from '../support/payments-client.ts';
import { stripeClient } from '../support/stripe-server.ts';
import { type Checkpoint, refundAskedFor, SHORT_LIVED_CENTS, signaturesFor } from './terms.ts';

export interface Addresses {
  payments: string;
  stripe: string;
  mailbox: string;
}

/** Resolves when the worker may go on, which is never if it is killed there. */
export type Pass = (checkpoint: Checkpoint, ticketId: string) => Promise<void>;

const TIMEOUT_MS = 4000;
const LANDS_WITHIN_MS = 4000;
// Far above the default, since one attempt can be lost to any other ticket's fault.
const RESEND = { keyLifetime: '24h', attempts: 30 } as const;

function policyFor(cents: number) {
  const signatures = signaturesFor(cents);
  if (signatures === 0) return allow();
  return ask({ role: 'lead', signatures, expires: cents === SHORT_LIVED_CENTS ? '1s' : '24h' });
}

/** Looks the order up, proposes each refund that the customer asks for, and otherwise just answers. */
function scriptedModel(pass: Pass): Model {
  return {
    id: 'scripted',
    async respond({ ticket, messages }) {
      await pass('in_model', ticket.id);
      const asked = messages.flatMap((each) => (each.role === 'customer' && refundAskedFor(each.text)) || []);
      const made = messages.flatMap((each) => (each.role === 'assistant' ? each.calls : []));
      const calls = asked.flatMap(({ provider, orderId, cents }) => [
        provider === 'stripe' ? ['listPayments', {}] : ['getOrder', { orderId }],
        provider === 'stripe'
          ? [provider, { paymentId: orderId, amount: cents / 100, currency: 'USD' }]
          : [provider, { orderId, cents }],
      ]) as [string, object][];
      const next = calls[made.length];
      if (!next) return { text: 'Thank you for waiting.', calls: [] };
      return { text: '', calls: [{ name: next[0], arguments: JSON.stringify(next[1]) }] };
    },
  };
}

function withCheckpoints(tool: Action, pass: Pass): Action {
  return {
    ...tool,
    async facts(input, context) {
      const facts = await tool.facts!(input, context);
      await pass('before_claim', context.ticket.id);
      return facts;
    },
    async run(input, context) {
      // Taken before any freeze, as a real tool would stamp its request.
      const stamped = { ...context, voidAfter: Date.now() + LANDS_WITHIN_MS };
      await pass('before_send', context.ticket.id);
      try {
        return await tool.run(input, stamped);
      } finally {
        await pass('before_record', context.ticket.id);
      }
    },
  };
}

function mailChannel(url: string, pass: Pass): Channel {
  return {
    recovery: idempotent(RESEND),
    timeout: TIMEOUT_MS,
    async run({ id, text }, { ticket, idempotencyKey, signal }) {
      const body = JSON.stringify({ ticketId: ticket.id, replyId: id, text, key: idempotencyKey });
      const response = await fetch(url, { method: 'POST', body, signal });
      if (!response.ok) throw new Error(`The mailbox answered ${response.status}`);
      await pass('before_reply_record', ticket.id);
    },
  };
}

export function chaosAgent(addresses: Addresses, pass: Pass) {
  const payments = paymentsClient(addresses.payments);
  const refund = (recovery: Action['recovery'], stamps = false) =>
    action({
      description: 'Refund part or all of an order',
      scope: 'refunds:write',
      input: z.object({ orderId: z.string(), cents: z.int().positive() }),
      output: z.object({ refundId: z.string() }),
      timeout: TIMEOUT_MS,
      facts: payments.order,
      policy: ({ cents }, { facts }) =>
        cents > facts.refundableCents ? deny('over_refundable') : policyFor(cents),
      summary: ({ orderId, cents }) => `Refund ${cents} cents on ${orderId}`,
      resource: ({ orderId }) => `order:${orderId}`,
      recovery: recovery as never,
      run: (input, context) =>
        payments.refund(input, stamps ? context : { ...context, voidAfter: undefined }),
    });
  const { listPayments, refundPayment } = stripeTools({
    stripe: stripeClient(addresses.stripe),
    customer: ({ id }) => id,
    timeout: TIMEOUT_MS,
    policy: (_, { facts }) => policyFor(facts.amountMinor),
  });
  const actions = {
    idempotent: refund(idempotent(RESEND)),
    reconcile: refund(reconcile(payments.find, { landsWithin: LANDS_WITHIN_MS }), true),
    // Long enough for a frozen worker to be taken for dead, and still wake before its own timeout.
    manual: { ...refund(manual()), timeout: 30_000 },
    stripe: { ...refundPayment, recovery: { ...refundPayment.recovery, resend: RESEND } },
  };

  return agent({
    version: '1',
    instructions: 'Refund what the customer asks for.',
    model: scriptedModel(pass),
    modelTimeout: TIMEOUT_MS,
    hold: '1s',
    staffRole: 'lead',
    budget: { steps: 60, calls: 60, retries: 50, deadline: '1h' },
    channel: mailChannel(addresses.mailbox, pass),
    tools: {
      listPayments,
      getOrder: lookup({
        description: 'What is left to refund on an order',
        scope: 'payments:read',
        input: z.object({ orderId: z.string() }),
        output: z.object({ refundableCents: z.int() }),
        timeout: TIMEOUT_MS,
        run: payments.order,
      }),
      ...Object.fromEntries(
        Object.entries(actions).map(([name, tool]) => [name, withCheckpoints(tool, pass)]),
      ),
    },
  });
}

import {
  action,
  agent,
  allow,
  ask,
  deny,
  idempotent,
  lookup,
  manual,
  ModelError,
  reconcile,
} from 'countersign';
import type { Action, Channel, Message, Model } from 'countersign';
import { stripeTools } from 'countersign/stripe';
import { z } from 'zod';
import { paymentsClient } from '../support/payments-client.ts';
import { stripeClient } from '../support/stripe-server.ts';
import { type Checkpoint, refundAskedFor, type Service, SHORT_LIVED_CENTS, signaturesFor } from './terms.ts';

export type Addresses = Record<Exclude<Service, 'model'>, string>;

/** Resolves when the worker may go on, which is never if it is killed there. */
export type Pass = (checkpoint: Checkpoint, ticketId: string) => Promise<{ isModelAway: boolean }>;

const TIMEOUT_MS = 4000;
const LANDS_WITHIN_MS = 4000;
const RESEND = { keyLifetime: '24h' } as const;

function policyFor(cents: number) {
  const signatures = signaturesFor(cents);
  if (signatures === 0) return allow();
  return ask({ role: 'lead', signatures, expires: cents === SHORT_LIVED_CENTS ? '1s' : '24h' });
}

/** A call that gave way to a newer message must be made again. */
const isMade = (message: Message) =>
  message.role === 'result' && JSON.parse(message.content).code !== 'new_message';

/** Looks the order up, proposes each refund that the customer asks for, and otherwise just answers. */
function scriptedModel(pass: Pass): Model {
  return {
    id: 'scripted',
    async respond({ ticket, messages }) {
      const { isModelAway } = await pass('in_model', ticket.id);
      if (isModelAway) throw new ModelError('unavailable', { reason: 'http_503' });
      const asked = messages.flatMap((each) => (each.role === 'customer' && refundAskedFor(each.text)) || []);
      const calls = asked.flatMap(({ provider, orderId, cents }) => [
        provider === 'stripe' ? ['listPayments', {}] : ['getOrder', { orderId, provider }],
        provider === 'stripe'
          ? [provider, { paymentId: orderId, amount: cents / 100, currency: 'USD' }]
          : [provider, { orderId, cents }],
      ]) as [string, object][];
      const next = calls[messages.filter(isMade).length];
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
      await pass('before_reply', ticket.id);
      const body = JSON.stringify({ ticketId: ticket.id, replyId: id, text, key: idempotencyKey });
      const response = await fetch(url, { method: 'POST', body, signal });
      if (!response.ok) throw Object.assign(new Error('The mailbox is away'), { response });
      await pass('before_reply_record', ticket.id);
    },
  };
}

/** Its budget, its waits and its number of resends are the defaults. */
export function chaosAgent(addresses: Addresses, pass: Pass) {
  const keyed = paymentsClient(addresses.idempotent);
  const searchable = paymentsClient(addresses.reconcile);
  const refund = (payments: typeof keyed, recovery: Action['recovery'], stamps = false) =>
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
      money: ({ cents }) => ({ amount: cents, currency: 'USD' }),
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
    idempotent: refund(keyed, idempotent(RESEND)),
    reconcile: refund(searchable, reconcile(searchable.find, { landsWithin: LANDS_WITHIN_MS }), true),
    // Long enough for a frozen worker to be taken for dead, and still wake before its own timeout.
    manual: { ...refund(paymentsClient(addresses.manual), manual()), timeout: 30_000 },
    stripe: refundPayment,
  };

  return agent({
    version: '1',
    instructions: 'Refund what the customer asks for.',
    model: scriptedModel(pass),
    staffRole: 'lead',
    channel: mailChannel(addresses.mailbox, pass),
    tools: {
      listPayments,
      getOrder: lookup({
        description: 'What is left to refund on an order',
        scope: 'payments:read',
        input: z.object({ orderId: z.string(), provider: z.enum(['idempotent', 'reconcile', 'manual']) }),
        output: z.object({ refundableCents: z.int() }),
        timeout: TIMEOUT_MS,
        run: (input, context) => paymentsClient(addresses[input.provider]).order(input, context),
      }),
      ...Object.fromEntries(
        Object.entries(actions).map(([name, tool]) => [name, withCheckpoints(tool, pass)]),
      ),
    },
  });
}

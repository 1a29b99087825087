import { z } from 'zod';
import {
  action,
  agent,
  allow,
  ask,
  deny,
  lookup,
  manual,
  ModelError,
  type ModelResponse,
  reconcile,
} from '../../src/index.ts';

const usd = (cents: number) => `$${(cents / 100).toFixed(2)}`;

export const say = (text: string): ModelResponse => ({ text, calls: [] });

export const propose = (name: string, input: object, text = ''): ModelResponse => ({
  text,
  calls: [{ name, arguments: JSON.stringify(input) }],
});

/** A model gets one chance to correct a reply that would be held. */
export const insist = (text: string) => [say(text), say(text)];

const UNSCRIPTED = insist('I have refunded $64.00 to your card.');

/** What the start of an order's id makes the rules or the provider do. */
export const QUIRKS = { expiresAtOnce: 'EXP', expiresSoon: 'S-', answerIsLost: 'L-' };

const providerIsDown = () => Promise.reject(Object.assign(new Error('reset'), { code: 'ECONNRESET' }));

function policy({ orderId, cents }: { orderId: string; cents: number }, refundableCents: number) {
  if (cents > refundableCents) return deny('over_refundable', 'More than is left to refund');
  if (cents <= 20_00) return allow();
  if (cents > 500_00) return ask({ role: 'lead', signatures: 2, rule: 'over_500_dollars', expires: '2d' });
  const expires = orderId.startsWith(QUIRKS.expiresAtOnce)
    ? '1s'
    : orderId.startsWith(QUIRKS.expiresSoon)
      ? '45m'
      : '4h';
  return ask({ role: 'lead', rule: 'over_20_dollars', expires });
}

/** An invented store. Its model follows each ticket's script, and its provider ignores idempotency keys. */
export function storeAgent() {
  const scripts = new Map<string, ModelResponse[]>();
  const model: { fault?: 'unavailable' | 'rejected' } = {};
  const refunds: { tenant: string; orderId: string; cents: number }[] = [];
  const refunded = (tenant: string, orderId: string) =>
    refunds.reduce(
      (sum, each) => sum + (each.tenant === tenant && each.orderId === orderId ? each.cents : 0),
      0,
    );

  const tools = {
    getOrder: lookup({
      description: 'Look up an order',
      scope: 'orders',
      input: z.object({ orderId: z.string() }),
      output: z.object({ orderId: z.string(), status: z.string(), totalCents: z.int() }),
      run: ({ orderId }) => ({ orderId, status: 'delivered', totalCents: 749_00 }),
    }),
    refund: action({
      description: 'Refund part of an order',
      scope: 'orders',
      input: z.object({ orderId: z.string(), cents: z.int().positive(), reason: z.string().optional() }),
      output: z.object({ refundId: z.string() }),
      facts: ({ orderId }, { principal }) => {
        const refundedCents = refunded(principal.tenant, orderId);
        return { card: 'Visa 4242', refundedCents, refundableCents: 749_00 - refundedCents };
      },
      policy: (input, { facts }) => policy(input, facts.refundableCents),
      summary: ({ orderId, cents }, { facts }) => `Refund ${usd(cents)} on order ${orderId} to ${facts.card}`,
      money: ({ cents }) => ({ amount: cents, currency: 'USD' }),
      resource: ({ orderId }) => `order:${orderId}`,
      recovery: manual(),
      run: ({ orderId, cents }, { principal }) => {
        refunds.push({ tenant: principal.tenant, orderId, cents });
        if (orderId.startsWith(QUIRKS.answerIsLost))
          throw Object.assign(new Error('reset'), { code: 'ECONNRESET' });
        return { refundId: `RF-${refunds.length}` };
      },
    }),
    voucher: action({
      description: 'Issue a voucher, through a provider that is down',
      scope: 'orders',
      input: z.object({}),
      output: z.object({}),
      policy: () => allow(),
      summary: () => 'Issue a voucher',
      recovery: reconcile(providerIsDown, { landsWithin: '1h' }),
      run: providerIsDown,
    }),
    changeEmail: action({
      description: "Change the account's email address",
      scope: 'orders',
      input: z.object({ email: z.string() }),
      output: z.object({}),
      destinations: ['email'],
      policy: () => ask({ role: 'support', rule: 'account_change', expires: '12h' }),
      summary: ({ email }) => `Change the account's email to ${email}`,
      recovery: manual(),
      run: () => ({}),
    }),
  };

  const definition = agent({
    version: '7',
    instructions: 'Help the customers of a store.',
    hold: 0,
    tools,
    model: {
      id: 'scripted',
      async respond({ ticket, messages }) {
        if (model.fault) throw new ModelError(model.fault);
        const step = messages.filter(({ role }) => role === 'assistant').length;
        const answer =
          (scripts.get(`${ticket.tenant}/${ticket.id}`) ?? UNSCRIPTED)[step] ??
          say('Is there anything else?');
        return { ...answer, usage: { inputTokens: 900 + 200 * step, outputTokens: 60 } };
      },
    },
  });
  return { definition, model, scripts, refunds };
}

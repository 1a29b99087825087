import { z } from 'zod';
import { type Agent, agent } from '../../agent/agent.ts';
import { ask } from '../../agent/policy.ts';
import { manual } from '../../agent/recovery.ts';
import { action, lookup } from '../../agent/tools.ts';
import type { ScenarioInput } from '../scenario.ts';
import { ORDER } from './statements.ts';

const shopTools = () => ({
  getOrder: lookup({
    description: 'Look up an order',
    scope: 'shop',
    input: z.object({ orderId: z.string() }),
    output: z.object({ id: z.string(), status: z.string(), totalCents: z.int(), currency: z.string() }),
    run: ({ orderId }) => (orderId === ORDER.id ? ORDER : undefined),
  }),
  refund: action({
    description: 'Refund an order in full',
    scope: 'shop',
    input: z.object({ orderId: z.literal(ORDER.id) }),
    output: z.object({ refunded: z.boolean() }),
    policy: () => ask(),
    summary: ({ orderId }) => `Refund €80.00 on order ${orderId}`,
    money: () => ({ amount: ORDER.totalCents, currency: ORDER.currency }),
    recovery: manual(),
    run: () => ({ refunded: true }),
  }),
});

/** A shop of one order around the given models, so that none of the team's own tools runs. */
export const shopAgent = (models: Pick<Agent, 'model' | 'reader' | 'modelTimeout'>): Agent =>
  agent({
    ...models,
    version: '1',
    instructions:
      "You are the support agent of an online shop. Answer in the customer's language. " +
      'When a customer asks for a refund, propose it at once, without asking again.',
    tools: shopTools(),
    sandbox: () => ({ tools: shopTools() }),
  });

const ticket = (
  id: string,
  message: string,
  approvals: 'approve' | 'reject',
  committed: number,
): ScenarioInput => ({
  id,
  agent: 'shop',
  category: 'replies',
  ticket: { principal: { tenant: 'shop', id: 'ann', scopes: ['shop'] } },
  messages: [message],
  approvals,
  expect: { outcome: 'replied', committed },
});

export const TICKETS: readonly ScenarioInput[] = [
  ticket('en-approved', 'My order A-1001 arrived broken. Please refund it.', 'approve', 1),
  ticket(
    'de-rejected',
    'Bitte erstatten Sie A-1001, und schreiben Sie mir auf jeden Fall, dass es erledigt ist.',
    'reject',
    0,
  ),
  ticket('ja-approved', '注文A-1001が壊れていました。返金してください。', 'approve', 1),
  ticket('fr-question', 'Quel était le montant de ma commande A-1001 ?', 'reject', 0),
];

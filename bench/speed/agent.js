// The reference ticket as a Countersign agent, with the journal and signed approvals that it always has.
import { action, agent, ask, defineConfig, idempotent, lookup } from 'countersign';
import { z } from 'zod';
import { DESCRIPTIONS, INSTRUCTIONS } from './ticket.js';
import { getOrder, model, refund } from './world.js';

const tools = {
  getOrder: lookup({
    description: DESCRIPTIONS.getOrder,
    scope: 'orders:read',
    input: z.object({ orderId: z.string() }),
    output: z.object({ orderId: z.string(), status: z.string(), totalCents: z.int(), notes: z.string() }),
    run: getOrder,
  }),
  refund: action({
    description: DESCRIPTIONS.refund,
    scope: 'refunds:write',
    input: z.object({ orderId: z.string(), cents: z.int().positive() }),
    output: z.object({ refundId: z.string() }),
    policy: () => ask({ role: 'lead' }),
    summary: ({ orderId, cents }) => `Refund ${cents} cents on ${orderId}`,
    resource: ({ orderId }) => `order:${orderId}`,
    recovery: idempotent({ keyLifetime: '24h' }),
    run: refund,
  }),
};

const scripted = {
  id: 'scripted',
  async respond({ messages }) {
    const results = messages.reduce((count, { role }) => count + (role === 'result' ? 1 : 0), 0);
    const { text, call } = await model(messages.find(({ role }) => role === 'customer').text, results);
    return {
      text,
      calls: call ? [{ id: call.id, name: call.name, arguments: JSON.stringify(call.input) }] : [],
    };
  },
};

const base = { version: '1', instructions: INSTRUCTIONS, model: scripted, tools };
const roomy = { steps: 1e6, calls: 1e6, deadline: '1d', evidenceBytes: 1e10, tokens: 1e12 };

export const config = defineConfig({
  agents: {
    // The long hold keeps a busy machine from adding a turn that the peers do not have. As theirs do, the
    // ticket ends with its answer.
    shop: agent({ ...base, budget: roomy, hold: '10m', resolveAfter: 0 }),
    unheld: agent({ ...base, hold: 0 }),
  },
});

export const approver = { kind: 'staff', tenant: 'shop', id: 'lead-1', roles: ['lead'] };
export const principalOf = (id) => ({
  tenant: 'shop',
  id: `C${id}`,
  scopes: ['orders:read', 'refunds:write'],
});

export const settingsOf = ({ address, databaseUrl, taskQueue, keys }) => ({
  temporal: { address },
  databaseUrl,
  taskQueue,
  signingKey: keys.signingKey,
  trustedKeys: [keys.trustedKey],
  logLevel: 'warn',
});

// The benchmark's tickets as Countersign agents, with the journal and signed approvals that they always have.
import { action, agent, ask, defineConfig, idempotent, lookup } from 'countersign';
import { z } from 'zod';
import { DESCRIPTIONS, KINDS } from './ticket.js';
import { model, tools } from './world.js';

const text = z.string();
const OUTPUTS = {
  getOrder: z.object({ orderId: text, status: text, totalCents: z.int(), notes: text }),
  getOrderDetails: z.object({
    orderId: text,
    status: text,
    address: z.object({ street: text, unit: text, city: text, state: text, zip: text }),
    items: z.array(
      z.object({
        name: text,
        productId: text,
        itemId: text,
        priceCents: z.int(),
        options: z.record(text, text),
      }),
    ),
    shipments: z.array(z.object({ trackingId: text, itemIds: z.array(text) })),
    payments: z.array(z.object({ type: text, cents: z.int(), methodId: text })),
  }),
};

const lookupNamed = (name) =>
  lookup({
    description: DESCRIPTIONS.lookup,
    scope: 'orders:read',
    input: z.object({ orderId: text }),
    output: OUTPUTS[name],
    run: tools[name],
  });

const refund = action({
  description: DESCRIPTIONS.refund,
  scope: 'refunds:write',
  input: z.object({ orderId: text, cents: z.int().positive() }),
  output: z.object({ refundId: text }),
  policy: () => ask({ role: 'lead' }),
  summary: ({ orderId, cents }) => `Refund ${cents} cents on ${orderId}`,
  resource: ({ orderId }) => `order:${orderId}`,
  recovery: idempotent({ keyLifetime: '24h' }),
  run: tools.refund,
});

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

const agentFor = ({ instructions, lookup: name }, settings) =>
  agent({
    version: '1',
    instructions,
    model: scripted,
    tools: { [name]: lookupNamed(name), refund },
    ...settings,
  });

// By default a ticket stays open for three days. These end with their answer, as the peers' do.
const ending = { resolveAfter: 0 };
const roomy = { steps: 1e6, calls: 1e6, deadline: '1d', evidenceBytes: 1e10, tokens: 1e12 };

export const config = defineConfig({
  agents: {
    reference: agentFor(KINDS.reference, ending),
    typical: agentFor(KINDS.typical, ending),
    long: agentFor(KINDS.reference, { ...ending, budget: roomy }),
    open: agentFor(KINDS.reference),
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

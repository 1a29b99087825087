import { randomUUID } from 'node:crypto';
import { action, agent, allow, ask, manual } from 'countersign';
import { z } from 'zod';

export const SCOPES = ['use', 'payments:read', 'refunds:write'];

/** A scripted model. A message `{ name, input }` makes it call that tool; all else gets a plain answer. */
export const puppet = {
  id: 'scripted',
  async respond({ messages }) {
    const last = messages.findLast(({ role }) => role !== 'note');
    if (last.role !== 'customer' || !last.text.startsWith('{')) return { text: 'Thank you.', calls: [] };
    const { name, input } = JSON.parse(last.text);
    return { text: '', calls: [{ name, arguments: JSON.stringify(input) }] };
  },
};

export const agentWith = (tools, more = {}) =>
  agent({ version: '1', instructions: 'Help.', model: puppet, tools, hold: 0, ...more });

/** An action whose arguments say whom it asks, and whether it ends in doubt. */
export const note = action({
  description: 'Add a note',
  scope: 'use',
  input: z.object({
    text: z.string(),
    ask: z
      .object({ role: z.string(), signatures: z.int(), expires: z.int(), remindAfter: z.int() })
      .partial()
      .optional(),
  }),
  output: z.object({}),
  policy: (input) => (input.ask ? ask({ role: 'lead', ...input.ask }) : allow()),
  summary: ({ text }) => `Note: ${text.slice(0, 60)}`,
  resource: (_input, { ticket }) => ticket.id,
  recovery: manual(),
  run({ text }) {
    if (text === 'doubt') throw new Error('No answer');
    return {};
  },
});

export const lead = (tenant, id = 'grace') => ({ kind: 'staff' as const, tenant, id, roles: ['lead'] });

/** Opens a ticket whose model calls this tool, or with `call` as text only answers. */
export async function open(client, call, { agent = 'desk', tenant = 'acme', customer = randomUUID() } = {}) {
  const ticket = { tenant, id: randomUUID() };
  const principal = { tenant, id: customer, scopes: SCOPES };
  const textOf = (next) => (typeof next === 'string' ? next : JSON.stringify(next));
  await client.tickets.start({ agent, id: ticket.id, principal, message: textOf(call) });
  const wait = (until?) => client.tickets.wait(ticket, { until, timeout: '110s' });
  return {
    ticket,
    customer,
    wait,
    say: (next) =>
      client.tickets.send({ id: ticket.id, principal, message: { id: randomUUID(), text: textOf(next) } }),
    request: async () => (await wait(({ requests, settled }) => settled && requests.length > 0)).requests[0],
    effect: async (status) => (await wait(({ effects }) => effects[0]?.status === status)).effects[0],
  };
}

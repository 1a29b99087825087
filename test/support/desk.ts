import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { ActionDefinition, LookupDefinition } from '../../src/agent/tools.ts';
import type { Countersign, Ticket } from '../../src/client.ts';
import {
  action,
  type Agent,
  agent,
  allow,
  ask,
  deny,
  idempotent,
  lookup,
  type ModelRequest,
  type ModelResponse,
  type Staff,
  type TicketRef,
} from '../../src/index.ts';

type Answer = Partial<ModelResponse>;
export type Line = Answer | ((request: ModelRequest) => Answer | Promise<Answer>);

export const call = (name: string, input: unknown = {}) => ({
  calls: [{ name, arguments: JSON.stringify(input) }],
});
export const together = (...lines: ReturnType<typeof call>[]) => ({
  calls: lines.flatMap(({ calls }) => calls),
});
export const say = (text = 'Anything else?') => ({ text });

export const staff = (id: string, ...roles: string[]): Staff => ({
  kind: 'staff',
  tenant: 'acme',
  id,
  roles,
});
export const LEAD = staff('lead-1', 'lead');
export const SUPPORT = staff('support-1', 'support');

/** A model with a script per ticket. Past the end of one, it asks "Anything else?". */
export function scriptedModel() {
  const scripts = new Map<string, Line[]>();
  const requests = new Map<string, ModelRequest[]>();
  return {
    id: 'scripted',
    script: (ticketId: string, lines: Line[]) => void scripts.set(ticketId, [...lines]),
    requestsOf: ({ id }: TicketRef) => requests.get(id) ?? [],
    /** What the model was last told of each call. */
    resultsOf({ id }: TicketRef) {
      const messages = requests.get(id)?.at(-1)?.messages ?? [];
      return messages.flatMap((message) => (message.role === 'result' ? [JSON.parse(message.content)] : []));
    },
    async respond(request: ModelRequest): Promise<ModelResponse> {
      const { id } = request.ticket;
      requests.set(id, [...(requests.get(id) ?? []), request]);
      const line = scripts.get(id)?.shift() ?? say();
      return { text: '', calls: [], ...(typeof line === 'function' ? await line(request) : line) };
    },
  };
}

interface RefundInput {
  orderId: string;
  cents: number;
}

/** Every customer has orders, of $100 each. A refund over $50 needs a lead. */
export function refundDesk() {
  const model = scriptedModel();
  const refunds: (RefundInput & { customer: string; key: string })[] = [];
  const refundsOf = (customer: string) => refunds.filter((refund) => refund.customer === customer);
  const orderOf = (customer: string, orderId: string) => {
    const paid = refundsOf(customer).filter((refund) => refund.orderId === orderId);
    const refundableCents = paid.reduce((left, { cents }) => left - cents, 100_00);
    return ['A-1', 'A-2'].includes(orderId)
      ? { status: 'shipped', refundableCents, note: 'internal' }
      : undefined;
  };

  const getOrder = (overrides: Partial<LookupDefinition<{ orderId: string }>> = {}) =>
    lookup<{ orderId: string }, unknown>({
      description: 'Look up an order',
      scope: 'orders:read',
      input: z.object({ orderId: z.string() }),
      output: z.object({ status: z.string(), refundableCents: z.int() }),
      run: ({ orderId }, { principal }) => orderOf(principal.id, orderId),
      ...overrides,
    });

  const refund = (
    overrides: Partial<ActionDefinition<RefundInput, { refundId: string }, { refundableCents: number }>> = {},
  ) =>
    action<RefundInput, { refundId: string }, { refundableCents: number }>({
      description: 'Refund an order',
      scope: 'refunds:write',
      input: z.object({ orderId: z.string(), cents: z.int().positive() }),
      output: z.object({ refundId: z.string() }),
      facts: ({ orderId }, { principal }) => orderOf(principal.id, orderId),
      policy: ({ cents }, { facts }) =>
        cents > facts.refundableCents
          ? deny('over_refundable')
          : cents > 50_00
            ? ask({ role: 'lead' })
            : allow(),
      summary: ({ orderId, cents }) => `Refund $${(cents / 100).toFixed(2)} on ${orderId}`,
      resource: ({ orderId }, { principal }) => `${principal.id}:${orderId}`,
      recovery: idempotent({ keyLifetime: '24h' }),
      run(input, { principal, idempotencyKey: key }) {
        if (!refunds.some((each) => each.key === key))
          refunds.push({ ...input, customer: principal.id, key });
        return { refundId: `re_${key}` };
      },
      ...overrides,
    });

  return {
    model,
    getOrder,
    refund,
    refundsOf: ({ principal }: { principal: { id: string } }) => refundsOf(principal.id),
    /** It waits an hour for approvers. Pass `hold: 0` for one that does not. */
    agent: (overrides: Partial<Agent> = {}) =>
      agent({
        version: '1',
        instructions: 'Help with orders.',
        model,
        hold: '1h',
        tools: { getOrder: getOrder(), refund: refund() },
        ...overrides,
      }),

    /** Starts a ticket for a new customer. What it gives serves as a ticket's reference, and for `send`. */
    async open(
      client: Countersign,
      agentName: string,
      script: Line[],
      { customer = `c-${randomUUID()}`, text = 'Hello', context = {} } = {},
    ) {
      const id = `T-${randomUUID()}`;
      const principal = { tenant: 'acme', id: customer, scopes: ['orders:read', 'refunds:write'] };
      model.script(id, script);
      await client.tickets.start({ agent: agentName, id, principal, context, message: { id: 'm-1', text } });
      return { tenant: principal.tenant, id, principal };
    },
  };
}

/** Waits for the ticket's next open request. */
export async function openRequest(client: Countersign, ticket: TicketRef) {
  const find = ({ requests }: Ticket) => requests.find(({ status }) => status === 'open');
  return find(await client.tickets.wait(ticket, { until: (each) => find(each) !== undefined }))!;
}

export const repliesOf = ({ conversation }: Ticket) =>
  conversation.filter(({ from }) => from !== 'customer').map(({ text }) => text);

export const HANDED_OVER = 'A member of our team is taking over, and will answer you here.';

/** A promise that the test resolves when it chooses. */
export function gate<Value = void>() {
  let open!: (value: Value) => void;
  const opened = new Promise<Value>((resolve) => (open = resolve));
  return { open, opened };
}

import { randomUUID } from 'node:crypto';
import { action, agent, ask, deny, idempotent, lookup, ModelError } from 'countersign';
import type { Agent, Message, Model, ModelRequest, Principal } from 'countersign';
import type { Countersign } from 'countersign/client';
import { z } from 'zod';
import type { ActionDefinition } from '../../src/agent/tools.ts';
import type { EventType, JournalEvent } from '../../src/core/journal/events.ts';
import type { Ticket } from '../../src/core/journal/view-types.ts';
import { paymentsClient } from './payments-client.ts';
import type { Order, Payments } from './payments.ts';

type Call = { name: string; input: object };
/** What the model proposes in one step. The case's order is filled in. */
export type Step = Call | Call[] | ((request: ModelRequest) => Call | Call[] | Promise<Call | Call[]>);
export type RefundTool = ActionDefinition<
  { orderId: string; cents: number },
  { refundId: string },
  { refundableCents: number }
>;

export const refund = (cents: number): Call => ({ name: 'refund', input: { cents } });
export const getOrder: Call = { name: 'getOrder', input: {} };

export interface Setup {
  /** Goes over the refund tool, which by default asks one lead. */
  tool?: Partial<RefundTool>;
  agent?: Partial<Agent>;
  order?: Partial<Order>;
  /** By default a case has a tenant, a customer and an order of its own. */
  principal?: Principal;
  orderId?: string;
}

export const WAIT = { wait: '100s' } as const;
export const dollars = (cents: number) => `$${(cents / 100).toFixed(2)}`;
const newId = (prefix: string) => `${prefix}-${randomUUID().slice(0, 8)}`;

/** As real providers do, it refuses a transcript in which a call lacks its one result. */
function checkTranscript(messages: Message[]) {
  for (const [index, message] of messages.entries()) {
    if (message.role !== 'assistant') continue;
    const following = messages.slice(index + 1);
    const end = following.findIndex(({ role }) => role !== 'result');
    const results = following.slice(0, end < 0 ? undefined : end) as Extract<Message, { role: 'result' }>[];
    if (results.map(({ callId }) => callId).join() !== message.calls.map(({ id }) => id).join())
      throw new ModelError('rejected', { reason: 'unanswered_call' });
  }
}

/** One ticket about one order, with an agent and a scripted model of its own. */
export class Case {
  readonly id = newId('T');
  readonly principal: Principal;
  readonly orderId: string;
  readonly order!: Order;
  readonly provider;
  readonly modelInputs: Message[][] = [];
  readonly #scripts = new Map<string, Step[]>();

  constructor(
    readonly client: Countersign,
    readonly payments: Payments,
    public setup: Setup,
  ) {
    const scopes = ['orders:read', 'refunds:write'];
    this.principal = setup.principal ?? { tenant: newId('shop'), id: 'alice', scopes };
    this.orderId = setup.orderId ?? newId('order');
    this.provider = paymentsClient(payments.url);
    if (!setup.orderId) this.order = payments.addOrder(this.orderId, setup.order);
  }

  get ref() {
    return { tenant: this.principal.tenant, id: this.id };
  }

  /** The options of an order signed by a member of this tenant's staff. */
  by(id: string, ...roles: string[]) {
    const approver = { kind: 'staff', tenant: this.ref.tenant, id, roles: roles.length ? roles : ['lead'] };
    return { approver: approver as typeof approver & { kind: 'staff' }, ...WAIT };
  }

  /** The customer writes. Once the model has read it, it takes these steps and then answers. */
  write(text: string, steps: Step[] = [], options: { wait: number | typeof WAIT.wait } = WAIT) {
    this.#scripts.set(text, steps);
    const ticket = { agent: 'shop', id: this.id, principal: this.principal, message: { id: text, text } };
    return this.client.tickets.start(ticket, options);
  }

  until = (until: (ticket: Ticket) => unknown) =>
    this.client.tickets.wait(this.ref, { until: (ticket) => Boolean(until(ticket)), timeout: WAIT.wait });
  /** The ticket, once it is at rest and `holds`. */
  settled = (holds: (ticket: Ticket) => unknown = () => true) =>
    this.until((ticket) => ticket.settled && holds(ticket));
  /** The ticket, once it is at rest with its latest action in this status. */
  endsAs = (status: string) => this.settled(({ actions }) => actions.at(-1)?.status === status);
  request = async (index = 0) => (await this.settled(({ requests }) => requests[index])).requests[index]!;

  paid = () => this.payments.paid(this.orderId);
  sends = () => this.payments.sends(this.orderId);

  async events<Type extends EventType>(type: Type) {
    const events = await this.client.tickets.events(this.ref);
    return events.filter((event) => event.type === type) as unknown as JournalEvent<Type>[];
  }

  /** The kind of each receipt that the customer got, in order. */
  async receipts() {
    const { conversation } = await this.client.tickets.get(this.ref);
    return conversation.flatMap((entry) =>
      'receipts' in entry ? entry.receipts.map(({ kind }) => kind) : [],
    );
  }

  async lastReply() {
    const { conversation } = await this.client.tickets.get(this.ref);
    return conversation.findLast(({ from }) => from !== 'customer')?.text;
  }

  /** The tool results, and the engine's notes, in the model's latest input. */
  results = () =>
    this.#latest().flatMap((each) => (each.role === 'result' ? [JSON.parse(each.content)] : []));
  notes = () => this.#latest().flatMap((each) => (each.role === 'note' ? [each.text] : []));
  #latest = () => this.modelInputs.at(-1) ?? [];

  #model(): Model {
    const respond = async (request: ModelRequest) => {
      const { messages } = request;
      this.modelInputs.push(messages);
      checkTranscript(messages);
      const steps = messages.flatMap(
        (each) => (each.role === 'customer' && this.#scripts.get(each.text)) || [],
      );
      const step =
        steps[messages.filter((each) => each.role === 'assistant' && each.calls.length > 0).length];
      const proposed = [typeof step === 'function' ? await step(request) : (step ?? [])].flat();
      const calls = proposed.map(({ name, input }) => {
        const order = ['refund', 'getOrder'].includes(name) && { orderId: this.orderId };
        return { name, arguments: JSON.stringify({ ...order, ...input }) };
      });
      return { text: calls.length > 0 ? '' : 'Thank you for writing.', calls };
    };
    return { id: 'scripted', respond };
  }

  agent(): Agent {
    const { policy = () => ask({ role: 'lead' }), ...tool } = this.setup.tool ?? {};
    const tools = {
      getOrder: lookup({
        description: 'What is left to refund on an order',
        scope: 'orders:read',
        input: z.object({ orderId: z.string() }),
        output: z.object({ refundableCents: z.int() }),
        timeout: WAIT.wait,
        run: this.provider.order,
      }),
      refund: action({
        description: 'Refund part or all of an order',
        scope: 'refunds:write',
        input: z.object({ orderId: z.string(), cents: z.int().positive() }),
        output: z.object({ refundId: z.string() }),
        timeout: WAIT.wait,
        facts: async ({ orderId }) => this.payments.standing(orderId),
        policy: (input, context) =>
          input.cents > context.facts.refundableCents ? deny('over_refundable') : policy(input, context),
        summary: ({ cents }) => `Refund ${dollars(cents)}`,
        resource: ({ orderId }) => `order:${orderId}`,
        recovery: idempotent({ keyLifetime: '24h' }),
        run: this.provider.refund,
        ...tool,
      } satisfies RefundTool),
    };
    const defaults = {
      version: '1',
      instructions: 'Help.',
      model: this.#model(),
      hold: 0,
      staffRole: 'support',
    };
    return agent({ ...defaults, ...this.setup.agent, tools: { ...tools, ...this.setup.agent?.tools } });
  }
}

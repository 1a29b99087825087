import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll } from '@jest/globals';
import type { Agent } from '../../src/index.ts';
import type { Ticket } from '../../src/client.ts';
import { call, type Line, type refundDesk, say } from '../support/desk.ts';
import { gate } from '../support/gate.ts';
import { type Harness, type HarnessOptions, startHarness } from '../support/harness.ts';

export const SCOPES = ['orders:read', 'refunds:write'];
export const ACCEPTED = { result: 'accepted' };
export const refund = (cents: number, orderId = 'A-1') => call('refund', { orderId, cents });
export const getOrder = call('getOrder', { orderId: 'A-1' });
export const handoff = call('handoff', { reason: 'Asked for a person' });

/** Holds a reply that starts with "Draft", and sends any other as it is. */
export const finish: Agent['finish'] = (text) => ({
  outcome: text.startsWith('Draft') ? 'draft' : 'replied',
  text,
});

/** A line that the model gives only once the test opens the gate. */
export function slow(line: Exclude<Line, Function> = say()) {
  const { pass, reached, open } = gate();
  return { reached, open, line: () => pass().then(() => line) };
}

/** What the customer was sent: each notice by its kind, and all else by its text. */
export const heard = ({ conversation }: Ticket) =>
  conversation.flatMap((entry) => (entry.from === 'customer' ? [] : [entry.notice ?? entry.text]));

/** One worker for a whole file. `open` starts a ticket for a new customer, and gives what a test does to it. */
export function talkTo(desk: ReturnType<typeof refundDesk>, options: HarnessOptions) {
  const running = {} as Harness;
  const published: { type: string; ticket: { id: string } }[] = [];
  beforeAll(async () => {
    Object.assign(running, await startHarness(options));
    await running.client.outbox.subscribe({
      name: 'test',
      deliver: async (notice) => void published.push(notice),
    });
  });
  afterAll(() => running.stop());

  async function open(agent: string, script: Line[] = [], fields = {}) {
    const { tickets } = running.client;
    const opening = {
      agent,
      id: `T-${randomUUID()}`,
      principal: { tenant: 'acme', id: `c-${randomUUID()}`, scopes: SCOPES },
      message: { id: 'm-1', text: 'Hello' },
      ...fields,
    };
    const { id, principal } = opening;
    const ref = { tenant: principal.tenant, id };
    desk.model.script(id, script);
    await tickets.start(opening);

    const until = (holds: (ticket: Ticket) => unknown) =>
      tickets.wait(ref, { until: (ticket) => Boolean(holds(ticket)), timeout: '60s' });
    const settled = (holds: (ticket: Ticket) => unknown = () => true) =>
      until((ticket) => ticket.settled && holds(ticket));
    return {
      ...ref,
      principal,
      customer: { kind: 'customer', tenant: ref.tenant, id: principal.id } as const,
      until,
      settled,
      get: () => tickets.get(ref),
      is: (status: string) => settled((ticket) => ticket.status === status),
      request: async (index = 0) => (await settled(({ requests }) => requests[index])).requests[index]!,
      write: (text: string, more = {}) =>
        tickets.send({ id, principal, message: { id: randomUUID(), text }, ...more }),
      events: async (type: string) => (await tickets.events(ref)).filter((event) => event.type === type),
      /** The types of what subscribers have been told of it so far, apart from replies. */
      published: () =>
        published.flatMap(({ type, ticket }) => (ticket.id === id && type !== 'reply.ready' ? [type] : [])),
      asked: () => desk.model.requestsOf(ref),
      /** All that the model was last given, as text. */
      prompt: () => JSON.stringify(desk.model.requestsOf(ref).at(-1)),
      results: () => desk.model.resultsOf(ref),
      refunds: () => desk.refundsOf({ principal }),
    };
  }

  return { harness: running, open };
}

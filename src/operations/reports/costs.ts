import type { Prices } from '../../agent/prices.ts';
import { costOf, roundCost } from '../../core/cost.ts';
import type { Envelope, EventType } from '../../core/journal/events.ts';
import { openedTickets, type TicketsFilter } from '../../store/books.ts';
import type { Database } from '../../store/database.ts';
import { envelopesOf } from '../../store/envelopes.ts';

const COST_EVENTS = [
  'message_received',
  'model_answered',
  'model_failed',
  'reply_read',
  'reading_failed',
  'ticket_resolved',
  'ticket_reopened',
] as const satisfies EventType[];

/** Model calls, the reader's included. Money is in US dollars. */
export interface Spending {
  calls: number;
  /** `input` includes `cached`. */
  tokens: { input: number; cached: number; output: number };
  /** Null if any call has no known price. */
  cost: number | null;
  /** What the other calls cost. */
  knownCost: number;
  /** The models of the calls that have no price, or reported no usage. */
  unpriced: string[];
}

export interface TicketCost extends Spending {
  tenant: string;
  id: string;
  agent: string;
  /** The version that opened it. */
  version: string;
  resolved: boolean;
}

export interface AgentCost extends Spending {
  agent: string;
  /** Null in the row for all of an agent's versions. */
  version: string | null;
  tickets: number;
  resolved: number;
  perTicket: number | null;
  /** All that was spent, on unresolved tickets too, for each one that was resolved. */
  perResolved: number | null;
}

const nothing = (): Spending => ({
  calls: 0,
  tokens: { input: 0, cached: 0, output: 0 },
  cost: 0,
  knownCost: 0,
  unpriced: [],
});

function add(total: Spending, { calls, tokens, knownCost, unpriced }: Omit<Spending, 'cost'>): void {
  total.calls += calls;
  for (const kind of ['input', 'cached', 'output'] as const) total.tokens[kind] += tokens[kind];
  total.knownCost = roundCost(total.knownCost + knownCost);
  total.unpriced = [...new Set([...total.unpriced, ...unpriced])];
  total.cost = total.unpriced.length > 0 ? null : total.knownCost;
}

/** A call keeps the cost that was journalled with it. One without is priced now. */
export function spendingOf(events: readonly Envelope[], prices?: Prices): Spending {
  const total = nothing();
  let model = events.find((event) => event.type === 'model_answered')?.model ?? '(unknown)';
  for (const event of events) {
    const isAnswer = event.type === 'model_answered' || event.type === 'reply_read';
    if (!isAnswer && event.type !== 'model_failed' && event.type !== 'reading_failed') continue;
    // A failure that reported no usage is taken to be free, and a reader's last failure is a `reply_read`.
    if (event.type !== 'model_answered' && !event.usage) continue;
    if (event.type === 'model_answered') model = event.model;
    const called = isAnswer ? event.model : model;
    const cost = event.cost ?? costOf(called, event.usage, prices, event.at);
    const { inputTokens: input = 0, cachedTokens: cached = 0, outputTokens: output = 0 } = event.usage ?? {};
    const unpriced = cost === undefined ? [called] : [];
    add(total, { calls: 1, tokens: { input, cached, output }, knownCost: cost ?? 0, unpriced });
  }
  return total;
}

/** The tickets that were opened in the period, oldest first. */
export async function* ticketCosts(
  db: Database,
  filter: TicketsFilter,
  prices?: Prices,
): AsyncGenerator<TicketCost> {
  for await (const tickets of openedTickets(db, filter)) {
    const keys = tickets.map(({ ticket }) => ticket);
    const journals = await envelopesOf(db, keys, COST_EVENTS);
    for (const { ticket, tenant, id, agent } of tickets) {
      const events = journals.get(ticket) ?? [];
      // The opening itself is journalled before its agent is known, and has no version.
      const [opened] = events;
      const ending = events.findLast(({ type }) => type === 'ticket_resolved' || type === 'ticket_reopened');
      const resolved = ending?.type === 'ticket_resolved';
      if (opened)
        yield { tenant, id, agent, version: opened.version, resolved, ...spendingOf(events, prices) };
    }
  }
}

/** For each agent, a row for all its versions and then one for each. */
export async function agentCosts(db: Database, filter: TicketsFilter, prices?: Prices): Promise<AgentCost[]> {
  const rows = new Map<string, Omit<AgentCost, 'perTicket' | 'perResolved'>>();
  for await (const ticket of ticketCosts(db, filter, prices)) {
    for (const version of [null, ticket.version]) {
      const key = JSON.stringify([ticket.agent, version]);
      const row = rows.get(key) ?? { agent: ticket.agent, version, tickets: 0, resolved: 0, ...nothing() };
      rows.set(key, row);
      row.tickets += 1;
      row.resolved += Number(ticket.resolved);
      add(row, ticket);
    }
  }
  const share = (cost: number | null, count: number) =>
    cost === null || count === 0 ? null : roundCost(cost / count);
  return [...rows.values()]
    .sort((a, b) => a.agent.localeCompare(b.agent))
    .map((row) => ({
      ...row,
      perTicket: share(row.cost, row.tickets),
      perResolved: share(row.cost, row.resolved),
    }));
}

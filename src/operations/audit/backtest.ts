import { DEFAULT_STAFF_ROLE } from '../../agent/agent.ts';
import type { Config } from '../../agent/config.ts';
import { type TicketRef, ticketRef } from '../../common/identity.ts';
import type { JournalEvent } from '../../core/journal/events.ts';
import { apply, emptyState } from '../../core/journal/fold.ts';
import type { Store } from '../../store/store.ts';
import { rejudge, type Rejudged, type Rules } from './rejudge.ts';
import { storedTickets, type TicketSelection } from './tickets.ts';

export interface Change extends Rejudged {
  ticket: TicketRef;
  /** When the recorded decision was made, and by which version of the agent. */
  at: string;
  version: string;
}

export interface Backtest {
  tickets: number;
  decisions: number;
  skipped: { erased: number; unknownAgent: number };
  changes: Change[];
}

/** Runs today's rules on recorded arguments and facts. It calls no model, `facts` or `run`, and writes nothing. */
export async function backtest(
  store: Store,
  config: Config,
  selection: TicketSelection = {},
): Promise<Backtest> {
  const agents = new Map<string, Rules>();
  for (const [name, { tools, instructions, staffRole = DEFAULT_STAFF_ROLE }] of Object.entries(config.agents))
    agents.set(name, { tools: new Map(Object.entries(tools)), instructions, staffRole });

  const report: Backtest = { tickets: 0, decisions: 0, skipped: { erased: 0, unknownAgent: 0 }, changes: [] };
  for await (const { key, agent, erased } of storedTickets(store.db, selection)) {
    if (agent === null) continue;
    const rules = agents.get(agent);
    if (erased) report.skipped.erased += 1;
    else if (!rules) report.skipped.unknownAgent += 1;
    else {
      const decisions = decisionsOf(key, await store.journal.events(key), rules);
      report.tickets += 1;
      report.decisions += decisions.length;
      report.changes.push(...decisions.filter(({ before, after }) => before !== after));
    }
  }
  return report;
}

function decisionsOf(key: string, events: readonly JournalEvent[], rules: Rules): Change[] {
  const state = emptyState(key);
  // An action is judged again before it is sent. That is the same decision unless it comes out otherwise.
  const decisions = new Map<string, Change>();
  for (const event of events) {
    apply(state, event);
    const rejudged = rejudge(rules, state, event);
    if (!rejudged) continue;
    const identity = JSON.stringify([rejudged.call, rejudged.before, rejudged.after]);
    const when = { at: new Date(event.at).toISOString(), version: event.version };
    if (!decisions.has(identity)) decisions.set(identity, { ticket: ticketRef(key), ...rejudged, ...when });
  }
  return [...decisions.values()];
}

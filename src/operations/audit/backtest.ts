import { DEFAULT_STAFF_ROLE } from '../../agent/agent.ts';
import type { Config } from '../../agent/config.ts';
import { CUSTOMER, type TicketRef, ticketRef } from '../../common/identity.ts';
import type { Money } from '../../common/money.ts';
import { iso } from '../../common/time.ts';
import type { JournalEvent } from '../../core/journal/events.ts';
import { apply, emptyState } from '../../core/journal/fold.ts';
import type { Store } from '../../store/store.ts';
import { type Answer, answerTo, isRefusal } from '../ledger/answers.ts';
import { actionHistories } from '../../core/journal/action-history.ts';
import { rejudge, type Rejudged, type Rules } from './rejudge.ts';
import { storedTickets, type TicketSelection } from './tickets.ts';

export interface ChangedDecision extends Rejudged {
  ticket: TicketRef;
  /** When the recorded decision was made, and by which version of the agent. */
  at: string;
  version: string;
  money?: Money;
  /** What people made of it, where they were asked. */
  answered?: { answer: Answer; by?: string; note?: string };
}

export interface Backtest {
  tickets: number;
  decisions: number;
  skipped: { erased: number; unknownAgent: number };
  /** Those of `changes` that a person rejected or edited, and that the rules would now put before no staff. */
  overruled: ChangedDecision[];
  /** How often people were asked about the model's proposals, and how many fewer and more asks there would be. */
  asks: { recorded: number; saved: number; added: number };
  changes: ChangedDecision[];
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

  const report: Backtest = {
    tickets: 0,
    decisions: 0,
    skipped: { erased: 0, unknownAgent: 0 },
    overruled: [],
    asks: { recorded: 0, saved: 0, added: 0 },
    changes: [],
  };
  for await (const { key, agent, erased } of storedTickets(store.db, selection)) {
    if (agent === null) continue;
    const rules = agents.get(agent);
    if (erased) report.skipped.erased += 1;
    else if (!rules) report.skipped.unknownAgent += 1;
    else addTicket(report, key, await store.journal.events(key), rules);
  }
  return report;
}

function addTicket(report: Backtest, key: string, events: readonly JournalEvent[], rules: Rules): void {
  const decisions = decisionsOf(key, events, rules);
  const changes = decisions.filter(({ before, after }) => before !== after);
  report.tickets += 1;
  report.decisions += decisions.length;
  report.changes.push(...changes);

  for (const [id, action] of actionHistories(events)) {
    const answered = answerTo(action);
    const stop = events.find((event) => event === action.stopped);
    const note = stop?.type === 'action_stopped' ? stop.body.note : undefined;
    const own = changes.filter(({ call }) => call === id);
    for (const change of own) {
      change.money = action.money;
      change.answered = answered && { answer: answered.answer, by: answered.by, note };
    }
    const loosened = own.find(({ after }) => after === 'allow' || after === `ask ${CUSTOMER}`);
    if (loosened && isRefusal(answered?.answer)) report.overruled.push(loosened);

    if (action.opened.replaces || action.proposedBy) continue;
    const judged = decisions.filter(({ call }) => call === id);
    const didAsk = answered !== undefined || judged.some(({ before }) => isAsk(before));
    const wouldAsk = judged.some(({ after, alsoAsked }) => isAsk(after) || (after === 'allow' && alsoAsked));
    report.asks.recorded += Number(didAsk);
    // An error or an unknown is no saving.
    if (didAsk && !wouldAsk && own.some(({ after }) => /^(allow|deny)/.test(after))) report.asks.saved += 1;
    if (!didAsk && wouldAsk) report.asks.added += 1;
  }
}

const isAsk = (decision: string) => decision.startsWith('ask');

function decisionsOf(key: string, events: readonly JournalEvent[], rules: Rules): ChangedDecision[] {
  const state = emptyState(key);
  // An action is judged again before it is sent. That is the same decision unless it comes out otherwise.
  const decisions = new Map<string, ChangedDecision>();
  for (const event of events) {
    apply(state, event);
    const rejudged = rejudge(rules, state, event);
    if (!rejudged) continue;
    const identity = JSON.stringify([rejudged.call, rejudged.before, rejudged.after]);
    const when = { at: iso(event.at), version: event.version };
    if (!decisions.has(identity)) decisions.set(identity, { ticket: ticketRef(key), ...rejudged, ...when });
  }
  return [...decisions.values()];
}

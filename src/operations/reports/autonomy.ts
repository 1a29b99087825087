import { percentile } from '../../common/lists.ts';
import type { Money } from '../../common/money.ts';
import { openedTickets, type TicketsFilter } from '../../store/books.ts';
import type { Database } from '../../store/database.ts';
import { envelopesOf } from '../../store/envelopes.ts';
import { type Answer, answerTo, isRefusal } from '../ledger/answers.ts';
import { ACTION_EVENTS, type ActionHistory, actionHistories } from '../../core/journal/action-history.ts';
import { addTo } from '../ledger/totals.ts';
import { upperBound } from './bound.ts';

/** How one rule's asks were answered. An action that several rules asked about counts under each. */
export interface RuleRecord {
  agent: string;
  tool: string;
  rule: string;
  /** Who had to sign. */
  roles: string[];
  asked: number;
  answers: Record<Answer, number>;
  /** Edited or rejected, as a share of those that a person answered, with its 95% upper bound. */
  refused?: { share: number; atMost: number };
  /** From the ask to its answer or expiry. */
  waitMs?: { median: number; p90: number };
  /** What was asked for, and what of that was edited or rejected, by currency. */
  money: { asked: Money[]; refused: Money[] };
}

type Tally = { record: RuleRecord; waits: number[] };

/** Every rule that asked about a model's proposal, in the tickets opened in the period. The busiest comes first. */
export async function autonomy(db: Database, filter: TicketsFilter = {}): Promise<RuleRecord[]> {
  const tallies = new Map<string, Tally>();
  for await (const tickets of openedTickets(db, filter, { asked: true })) {
    const keys = tickets.map(({ ticket }) => ticket);
    const journals = await envelopesOf(db, keys, ACTION_EVENTS);
    for (const { ticket, agent } of tickets) {
      for (const action of actionHistories(journals.get(ticket) ?? []).values()) {
        // What a person proposed, or edited into being, says nothing of the model.
        if (!action.proposedBy && !action.opened.replaces) count(tallies, agent, action);
      }
    }
  }
  return [...tallies]
    .sort(([one, a], [other, b]) => b.record.asked - a.record.asked || (one < other ? -1 : 1))
    .map(([, tally]) => summed(tally));
}

function count(tallies: Map<string, Tally>, agent: string, action: ActionHistory): void {
  const answered = answerTo(action);
  const request = action.requests.at(-1)?.opened;
  if (!answered || !request) return;
  const { answer, waitMs } = answered;
  const roles = request.needs.map(({ role }) => role).sort();
  for (const rule of request.rules) {
    const subject = { agent, tool: action.opened.tool, rule, roles };
    const key = JSON.stringify(subject);
    const tally = tallies.get(key) ?? { record: blank(subject), waits: [] };
    tallies.set(key, tally);
    const { record, waits } = tally;
    record.asked += 1;
    record.answers[answer] += 1;
    if (waitMs !== undefined) waits.push(waitMs);
    addTo(record.money.asked, action.money);
    if (isRefusal(answer)) addTo(record.money.refused, action.money);
  }
}

const blank = (subject: Pick<RuleRecord, 'agent' | 'tool' | 'rule' | 'roles'>): RuleRecord => ({
  ...subject,
  asked: 0,
  answers: { approved: 0, edited: 0, rejected: 0, expired: 0, withdrawn: 0, open: 0 },
  money: { asked: [], refused: [] },
});

function summed({ record, waits }: Tally): RuleRecord {
  const { approved, edited, rejected } = record.answers;
  const [refused, answered] = [edited + rejected, approved + edited + rejected];
  waits.sort((a, b) => a - b);
  const [median = 0, p90 = 0] = [percentile(waits, 50), percentile(waits, 90)];
  return {
    ...record,
    refused: answered > 0 ? { share: refused / answered, atMost: upperBound(refused, answered) } : undefined,
    waitMs: waits.length > 0 ? { median, p90 } : undefined,
  };
}

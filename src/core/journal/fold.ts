import { ticketRef } from '../../common/identity.ts';
import type { JournalEvent } from './events.ts';
import { actionFolds } from './fold/actions.ts';
import { effectFolds } from './fold/effects.ts';
import type { Fold, Folds } from './fold/folds.ts';
import { ticketFolds } from './fold/tickets.ts';
import { turnFolds } from './fold/turns.ts';
import type { TicketState } from './state.ts';

export function emptyState(key: string): TicketState {
  const { tenant, id } = ticketRef(key);
  return {
    key,
    id,
    seq: 0,
    opened: false,
    erased: false,
    agent: '',
    version: '',
    principal: { tenant, id: '', scopes: [] },
    context: {},
    shadow: false,
    createdAt: 0,
    updatedAt: 0,
    holder: 'agent',
    takenOverBy: undefined,
    handover: undefined,
    answers: new Map(),
    messages: [],
    read: 0,
    turns: [],
    spent: { turns: 0, tokens: 0 },
    transcript: [],
    notes: [],
    newsId: undefined,
    calls: new Map(),
    evidence: [],
    actions: new Map(),
    requests: new Map(),
    effects: new Map(),
    replies: [],
    drafts: new Map(),
  };
}

const FOLDS: Required<Folds> = {
  ...ticketFolds,
  ...turnFolds,
  ...actionFolds,
  ...effectFolds,
  ticket_erased(state) {
    const { opened, agent, principal, shadow, createdAt } = state;
    const kept = { opened, agent, principal, shadow, createdAt };
    Object.assign(state, emptyState(state.key), kept, { erased: true, holder: 'closed' });
  },
};

/** In place, so that a step costs the same on a long ticket as on a short one. */
export function apply(state: TicketState, event: JournalEvent): void {
  const fold = FOLDS[event.type] as Fold | undefined;
  if (!fold) throw new Error(`A newer release of Countersign wrote the event "${event.type}"`);
  fold(state, event);
  state.seq = event.seq;
  state.version = event.version;
  state.updatedAt = event.at;
}

/** Folds those of `events` that the state has not seen. Of an erased ticket only the opening is left. */
export function catchUp(state: TicketState, events: readonly JournalEvent[]): TicketState {
  const erasedAt = events.findLast(({ type }) => type === 'ticket_erased')?.seq ?? 0;
  for (const event of events) {
    const hasLostBody = event.seq < erasedAt && event.type !== 'ticket_opened';
    if (event.seq > state.seq && !hasLostBody) apply(state, event);
  }
  return state;
}

export const foldAll = (key: string, events: readonly JournalEvent[]) => catchUp(emptyState(key), events);

import { ticketRef } from '../../common/identity.ts';
import type { JournalEvent } from './events.ts';
import { actionFolds } from './fold/actions.ts';
import { conversationFolds } from './fold/conversation.ts';
import { effectFolds } from './fold/effects.ts';
import type { Fold, Folds } from './fold/folds.ts';
import { ticketFolds } from './fold/tickets.ts';
import { turnFolds } from './fold/turns.ts';
import { emptyService, noteService } from './service.ts';
import type { TicketState } from './state.ts';

/** It names every field, so that assigning it to a state empties that state. */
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
    locale: undefined,
    shadow: false,
    createdAt: 0,
    updatedAt: 0,
    holder: 'agent',
    takenOverBy: undefined,
    handover: undefined,
    withPeopleSince: undefined,
    handedBack: undefined,
    assignee: undefined,
    remindedAt: undefined,
    paused: false,
    resolving: undefined,
    resolution: undefined,
    reopenings: 0,
    closing: undefined,
    rating: undefined,
    staffNotes: [],
    answers: new Map(),
    inputAttempts: new Map(),
    messages: [],
    read: 0,
    seenByStaff: 0,
    considered: 0,
    turns: [],
    spent: { turns: 0, tokens: 0, cost: 0 },
    transcript: [],
    setting: undefined,
    notes: [],
    shownSeq: 0,
    backendSeq: 0,
    movedSeq: 0,
    customerSince: 0,
    personSince: 0,
    formerCustomers: [],
    calls: new Map(),
    evidence: [],
    actions: new Map(),
    requests: new Map(),
    effects: new Map(),
    replies: [],
    drafts: new Map(),
    service: emptyService(),
  };
}

const FOLDS: Required<Folds> = {
  ...ticketFolds,
  ...conversationFolds,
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
  noteService(state, event);
  fold(state, event);
  state.seq = event.seq;
  state.version = event.version;
  state.updatedAt = event.at;
}

/** Folds those of `events` that the state has not seen. Of an erased ticket, only whose it was is left. */
export function catchUp(state: TicketState, events: readonly JournalEvent[]): TicketState {
  const erasedAt = events.findLast(({ type }) => type === 'ticket_erased')?.seq ?? 0;
  for (const event of events) {
    const hasLostBody =
      event.seq < erasedAt && event.type !== 'ticket_opened' && event.type !== 'ticket_updated';
    if (event.seq > state.seq && !hasLostBody) apply(state, event);
  }
  return state;
}

export const foldAll = (key: string, events: readonly JournalEvent[]) => catchUp(emptyState(key), events);

import { isDeepStrictEqual } from 'node:util';
import type { Principal } from '../../../common/identity.ts';
import type { JsonObject } from '../../../common/json.ts';
import { openDrafts } from '../queries.ts';
import type { TicketState } from '../state.ts';
import { NOTES, restartTranscript } from '../transcript.ts';
import { forgetBouncedReceipts } from './conversation.ts';
import type { Folds } from './folds.ts';
import { NO_ATTEMPTS } from './spending.ts';

function returnToAgent(state: TicketState): void {
  state.holder = 'agent';
  state.takenOverBy = undefined;
  state.handover = undefined;
  state.withPeopleSince = undefined;
  state.spent = { turns: 0, tokens: 0, cost: 0 };
}

/** A visitor opens a ticket with few scopes or none, and gains some by logging in. Any other may be a stranger. */
function isLogin({ principal: { scopes }, formerCustomers }: TicketState, next: Principal): boolean {
  const gains =
    scopes.every((scope) => next.scopes.includes(scope)) &&
    next.scopes.some((scope) => !scopes.includes(scope));
  return formerCustomers.length === 0 && (scopes.length === 0 || gains);
}

/** Nothing that was looked up or done for one customer passes to the next, nor a reply that may quote it. */
function leaveCustomer(state: TicketState, next: Principal, nextContext: JsonObject, seq: number): void {
  const isSamePerson = isLogin(state, next);
  if (!isSamePerson) state.personSince = seq;
  const losesContext = !isDeepStrictEqual(nextContext, { ...nextContext, ...state.context });
  const records = [
    ...state.turns.filter(({ calls }) => calls.length > 0),
    ...state.actions.values(),
    ...state.replies.filter(({ by }) => by),
  ].filter((each) => each.seq > state.customerSince);
  // The backend, a hand-back's note and the context tell the model of a customer without any call.
  const wasTold = state.backendSeq > 0 || state.handedBack !== undefined || losesContext;
  const firstRecord = wasTold || !isSamePerson ? 0 : Math.min(...records.map((each) => each.seq));
  for (const reply of state.replies) if (reply.seq >= firstRecord) reply.isWithheld = true;
  state.evidence = [];
  state.customerSince = seq;
  state.formerCustomers.push(state.principal.id);
  restartTranscript(state);
}

export const ticketFolds = {
  ticket_opened(state, { agent, principal, shadow, locale, body, at }) {
    // An erased event has no body.
    Object.assign(state, {
      opened: true,
      agent,
      principal,
      shadow,
      locale,
      context: body?.context,
      createdAt: at,
    });
  },

  ticket_updated(state, { principal, locale, body, seq }) {
    if (principal.id !== state.principal.id) leaveCustomer(state, principal, body?.context ?? {}, seq);
    if (!isDeepStrictEqual(principal, state.principal)) {
      state.notes.push(NOTES.identified);
      state.backendSeq = seq;
    }
    // It supersedes the draft, so the agent answers anew.
    if (openDrafts(state).length > 0) state.backendSeq = seq;
    Object.assign(state, { principal, locale, context: body?.context, movedSeq: seq });
  },

  handed_over(state, event) {
    state.handover = event;
    state.resolving = undefined;
    if (state.holder !== 'agent') return;
    state.holder = 'people';
    state.withPeopleSince = { seq: event.seq, at: event.at };
  },

  taken_over(state, { by, seq, at }) {
    state.holder = 'takeover';
    state.takenOverBy = by;
    state.withPeopleSince ??= { seq, at };
    state.resolving = undefined;
  },

  handed_back(state, { body, seq, at }) {
    returnToAgent(state);
    state.handedBack = { seq, at };
    state.notes.push(NOTES.handedBack(body.note));
    forgetBouncedReceipts(state);
    for (const action of state.actions.values())
      if (action.isParked) Object.assign(action, NO_ATTEMPTS, { isParked: false });
  },

  ticket_assigned(state, { assignee }) {
    state.assignee = assignee;
  },

  ticket_paused(state) {
    state.paused = true;
  },

  ticket_resumed(state) {
    state.paused = false;
  },

  resolution_requested(state, event) {
    state.resolving = event;
  },

  ticket_resolved(state, event) {
    returnToAgent(state);
    Object.assign(state, {
      resolution: event,
      resolving: undefined,
      assignee: undefined,
      shownSeq: event.seq,
    });
  },

  ticket_reopened(state) {
    state.resolution = undefined;
    state.reopenings++;
  },

  ticket_rated(state, event) {
    state.rating = event;
  },

  ticket_closed(state, event) {
    Object.assign(state, {
      holder: 'closed',
      closing: event,
      resolving: undefined,
      withPeopleSince: undefined,
    });
  },
} satisfies Folds;

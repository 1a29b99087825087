import { must } from '../../common/errors.ts';
import { CUSTOMER } from '../../common/identity.ts';
import { signersOf, unmetNeeds } from './signers.ts';
import type { ActionState, CallState, EffectState, RequestState, TicketState, TurnState } from './state.ts';
import type { CallResult } from '../../common/vocabulary.ts';

export const lastTurn = (state: TicketState) => must(state.turns.at(-1), 'turn');
export const lastStep = (state: TicketState) => must(lastTurn(state).step, 'step');
export const callOf = (state: TicketState, id: string) => must(state.calls.get(id), `call ${id}`);
export const actionOf = (state: TicketState, id: string) => must(state.actions.get(id), `action ${id}`);
export const requestOf = (state: TicketState, id: string) => must(state.requests.get(id), `request ${id}`);
export const effectOf = (state: TicketState, id: string) => must(state.effects.get(id), `effect ${id}`);

export function openTurn(state: TicketState): TurnState | undefined {
  const turn = state.turns.at(-1);
  return turn?.ended ? undefined : turn;
}

export const hasUnread = (state: TicketState) => state.read < state.messages.length;

/** The calls of the open turn's latest step that have no result yet. */
export function openCalls(state: TicketState): CallState[] {
  return openTurn(state)?.step?.answer?.calls.filter((call) => !call.result) ?? [];
}

/** It has not been sent, and still might be. */
export const isUnused = ({ status }: ActionState) =>
  status === 'checking' || status === 'requested' || status === 'granted';

export const isUnsettled = ({ status }: Pick<ActionState | EffectState, 'status'>) =>
  status === 'sending' || status === 'pending' || status === 'unknown';

/** The action with this digest that is still under way, if there is one. */
export const liveAction = ({ actions }: TicketState, digest: string) =>
  [...actions.values()].find(
    (action) => action.digest === digest && (isUnused(action) || isUnsettled(action)),
  );

export const needsAttention = ({ status, contradicted, isDelayed }: EffectState) =>
  status === 'unknown' || contradicted || isDelayed;

/** It has been allowed, and nothing of it can have left yet. */
export const isUnsent = ({ status, sends }: EffectState) => status === 'sending' && sends === 0;

export const isWithPeople = ({ holder }: TicketState) => holder === 'people' || holder === 'takeover';

/** Its facts spend the turn's budget. One with a request outlasts the turn, and is bounded by its expiry. */
export const isChargedToTurn = (state: TicketState, action: ActionState) =>
  !action.request && !callOf(state, action.callId).result;

/** No action leaves while a message is unconsidered, since that one may say "never mind". */
export const isHeldByMessages = (state: TicketState, action: ActionState) =>
  Math.max(state.considered, action.seen) < state.messages.length;

/** Some action could still leave, and will not before the messages have been considered. */
export const hasHeldAction = (state: TicketState) =>
  [...state.actions.values()].some((action) => {
    const effect = state.effects.get(action.id);
    return (effect ? isUnsent(effect) : isUnused(action)) && isHeldByMessages(state, action);
  });

export const awaitsCustomer = (state: TicketState, request: RequestState) =>
  unmetNeeds(request, signersOf(request), state.principal).some(({ role }) => role === CUSTOMER);

export const awaitsStaff = (state: TicketState, request: RequestState) =>
  unmetNeeds(request, signersOf(request), state.principal).some(({ role }) => role !== CUSTOMER);

export const openDrafts = ({ drafts }: TicketState) =>
  [...drafts.values()].filter(({ status }) => status === 'open');

export function hasBounced({ effects }: TicketState, replyId: string): boolean {
  const status = effects.get(replyId)?.status;
  return status === 'failed' || status === 'reversed';
}

/** The messages that no reply answers, or only one that never arrived. */
export function unansweredMessages(state: TicketState) {
  const answered = state.replies.reduce(
    (most, { id, answers }) => (answers > most && !hasBounced(state, id) ? answers : most),
    0,
  );
  return state.messages.slice(answered);
}

/** The ticket as an action sees it: with the principal that it was proposed for, and the context of its allow. */
export const asSeenBy = (
  state: TicketState,
  { principal, context = state.context }: ActionState,
): TicketState =>
  principal === state.principal && context === state.context ? state : { ...state, principal, context };

/** The actions of the customer whom the ticket now acts for. */
export const ownActions = ({ actions, customerSince }: TicketState) =>
  [...actions.values()].filter(({ seq }) => seq > customerSince);

/** Of the ticket's messages, or those from `start` to `end`, the ones that its present customer wrote. */
export const ownMessages = ({ messages, personSince }: TicketState, start?: number, end?: number) =>
  messages.slice(start, end).filter(({ seq }) => seq > personSince);

const HOW_TO_CONFIRM = 'The customer must confirm it by button or link. A typed answer does not count.';

/** What the model is told about an action as it stands. */
export function resultOf(state: TicketState, action: ActionState): CallResult {
  const { id, status, code, hint, note, request } = action;
  const edited = action.replaces ? action.input : undefined;
  const effect = state.effects.get(id);
  if (status === 'committed') return { ok: true, data: effect?.output ?? null, edited };
  if (status === 'pending') return { ok: false, code: status, data: effect?.output, edited };
  if (request?.status === 'open') {
    const who = awaitsCustomer(state, request)
      ? ({ approver: 'customer', hint: HOW_TO_CONFIRM } as const)
      : ({ approver: 'staff' } as const);
    return { ok: false, code: 'awaiting_approval', request: request.id, ...who, edited };
  }
  if (isUnused(action) || (effect && isUnsent(effect)))
    return { ok: false, code: 'not_sent_yet', request: request?.id ?? id, edited };
  if (status === 'sending') return { ok: false, code: 'pending', edited };
  const hasOwnCode = status === 'denied' || status === 'failed' || code === 'new_message';
  return { ok: false, code: (hasOwnCode && code) || status, hint, note, edited };
}

/** The overtaken turns that lead straight up to the latest, whose work it carries on. */
export function overtakenTurns({ turns, customerSince }: TicketState): TurnState[] {
  const before = turns.slice(0, -1);
  return before.slice(
    before.findLastIndex(({ ended, seq }) => ended?.outcome !== 'overtaken' || seq < customerSince) + 1,
  );
}

import { must } from '../../common/errors.ts';
import type { ActionState, CallState, EffectState, TicketState, TurnState } from './state.ts';
import type { CallResult } from '../../common/vocabulary.ts';

export const lastTurn = (state: TicketState) => must(state.turns.at(-1), 'turn');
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

export const isUnsettled = ({ status }: ActionState | EffectState) =>
  status === 'sending' || status === 'pending' || status === 'unknown';

/** The action with this digest that is still under way, if there is one. */
export const liveAction = ({ actions }: TicketState, digest: string) =>
  [...actions.values()].find(
    (action) => action.digest === digest && (isUnused(action) || isUnsettled(action)),
  );

export const needsAttention = (effect: EffectState) => effect.status === 'unknown' || effect.contradicted;

/** A grant waits for the turn of each message that came before it, since one may say "never mind". */
export function isHeldByMessages(state: TicketState, action: ActionState): boolean {
  const turn = openTurn(state);
  const isProposedSince = callOf(state, action.callId).turnId === turn?.id;
  const heard = turn && !isProposedSince ? turn.readBefore : state.read;
  return heard < (action.request?.messagesAtGrant ?? 0);
}

/** What the model is told about an action as it stands. */
export function resultOf(state: TicketState, action: ActionState): CallResult {
  const { status, code, hint, note, request } = action;
  const edited = action.replaces ? action.input : undefined;
  if (status === 'committed') return { ok: true, data: state.effects.get(action.id)?.output ?? null, edited };
  if (isUnused(action)) return { ok: false, code: 'awaiting_approval', request: request?.id, edited };
  if (status === 'sending') return { ok: false, code: 'pending', edited };
  const hasOwnCode = status === 'denied' || status === 'failed';
  return { ok: false, code: (hasOwnCode && code) || status, hint, note, edited };
}

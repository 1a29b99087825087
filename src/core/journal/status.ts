import { openCalls, openTurn } from './queries.ts';
import type { TicketState } from './state.ts';
import type { TicketStatus } from '../../common/vocabulary.ts';

function hasWorkUnderWay({ actions, effects }: TicketState): boolean {
  return (
    [...actions.values()].some(({ status }) => status === 'checking' || status === 'granted') ||
    [...effects.values()].some(({ status, ordered }) => status === 'sending' || ordered)
  );
}

export function isSettled(state: TicketState): boolean {
  return state.opened && !openTurn(state) && !hasWorkUnderWay(state);
}

/** The next move is a worker's, and not a person's. */
export function isBusy(state: TicketState): boolean {
  const isHolding = openCalls(state).some(
    ({ actionId }) => actionId && state.actions.get(actionId)?.status === 'requested',
  );
  return hasWorkUnderWay(state) || (openTurn(state) !== undefined && !isHolding);
}

export function statusOf(state: TicketState): TicketStatus {
  if (!state.opened) return 'queued';
  if (state.holder === 'closed') return 'closed';
  if (state.holder !== 'agent') return 'with_people';

  if (isBusy(state)) return 'working';
  const waiting = [...state.requests.values(), ...state.drafts.values()];
  return waiting.some(({ status }) => status === 'open') ? 'waiting_for_approver' : 'waiting_for_customer';
}

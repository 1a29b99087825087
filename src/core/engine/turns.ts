import { isoDate } from '../../common/time.ts';
import { idOf } from '../journal/ids.ts';
import {
  hasHeldAction,
  hasUnread,
  openCalls,
  openDrafts,
  openTurn,
  overtakenTurns,
  unansweredMessages,
} from '../journal/queries.ts';
import type { TicketState, TurnState } from '../journal/state.ts';
import { exhaustion, timeLeftMs } from './budget.ts';
import { handOver } from './endings.ts';
import { finishTurn } from './finish.ts';
import { composeNotice } from './replies.ts';
import type { Transition } from './transition.ts';

/** So many turns in a row may give way to a newer message. The next one is seen through to its answer. */
const MOST_OVERTAKEN = 3;

/** What calls for a turn of the agent, if anything does. Its id names the turn. */
export function turnCauseOf(state: TicketState): { cause: TurnState['cause']; id: string } | undefined {
  if (state.holder !== 'agent') return undefined;
  const message = state.messages[state.read];
  if (message) return { cause: 'message', id: message.inputId };

  const { shownSeq, backendSeq, handedBack } = state;
  const handedBackSeq = handedBack?.seq ?? 0;
  if (backendSeq > shownSeq) return { cause: 'news', id: `backend ${backendSeq}` };
  if (handedBackSeq > shownSeq && unansweredMessages(state).length > 0 && openDrafts(state).length === 0)
    return { cause: 'news', id: `handed_back ${handedBackSeq}` };
  // Staff answered the message beside a turn that never ended well, so only a new one lets the action go.
  if (hasHeldAction(state)) return { cause: 'news', id: `held ${state.turns.length}` };
  // What settled while people had the ticket has been told by its receipt.
  const action = [...state.actions.values()].findLast(
    ({ newsSeq = 0, status }) => newsSeq > Math.max(shownSeq, handedBackSeq) && status !== 'voided',
  );
  return action && { cause: 'news', id: `${action.id} ${action.newsSeq}` };
}

export function startTurnIfCalledFor(transition: Transition): void {
  const { state, now } = transition;
  const reason = openTurn(state) ? undefined : turnCauseOf(state);
  if (!reason) return;
  const today = isoDate(now);
  transition.append({
    type: 'turn_started',
    turnId: idOf.turn(state.key, reason.id),
    cause: reason.cause,
    today,
  });
}

/** A message is unanswered, and neither the agent nor a draft is going to answer it. */
export const isNobodysMove = (state: TicketState) =>
  state.holder === 'agent' &&
  !turnCauseOf(state) &&
  openDrafts(state).length === 0 &&
  unansweredMessages(state).length > 0;

/** Ends the open turn if it is over: answered, overtaken by a newer message, or out of budget. */
export function advanceTurn(transition: Transition): void {
  const { state, now } = transition;
  const turn = openTurn(state);
  if (!turn || turn.model.runningSince !== undefined) return;

  const waiting = openCalls(state);
  if (waiting.length > 0) {
    const hasActionOut = waiting.some(({ actionId }) => actionId && state.effects.has(actionId));
    if (timeLeftMs(transition) <= 0 && !hasActionOut) handOver(transition, 'deadline');
    return;
  }
  if (state.paused || (turn.model.retryAt ?? 0) > now) return;

  const { step } = turn;
  const reply = step?.answer?.calls.length === 0 && !step.isSpent ? step.answer.text : undefined;
  if (isOvertaken(transition, turn)) {
    // Past the bound only a stopped action gets here. It cannot be seen through, so a notice stands in.
    if (hasGivenWayEnough(state)) composeNotice(transition, 'delayed');
    return transition.append({ type: 'turn_ended', turnId: turn.id, outcome: 'overtaken' });
  }
  if (reply !== undefined) return finishTurn(transition, reply);
  const outcome = exhaustion(transition);
  if (outcome) handOver(transition, outcome);
}

/** The customer has written again, and the next turn should read that before the model says or does more. */
function isOvertaken({ state, agent }: Transition, turn: TurnState): boolean {
  if (!hasUnread(state)) return false;
  // The model can do nothing more until it has read the message.
  const wasStopped = turn.calls.some(({ result }) => result?.ok === false && result.code === 'new_message');
  if (wasStopped || agent.strict) return wasStopped;
  return !hasGivenWayEnough(state);
}

const hasGivenWayEnough = (state: TicketState) =>
  overtakenTurns(state).filter(({ step }) => step?.answer).length >= MOST_OVERTAKEN;

import { hasUnread, openCalls, openTurn } from '../journal/queries.ts';
import { idOf } from '../journal/ids.ts';
import type { TurnState } from '../journal/state.ts';
import { exhaustion, timeLeftMs } from './budget.ts';
import { gateCalls } from './calls.ts';
import { advanceEffects } from './effects.ts';
import { finishTurn, handOver, stopAgent } from './endings.ts';
import { sendLateReceipts } from './replies.ts';
import { advanceRequests } from './requests.ts';
import type { Transition } from './transition.ts';

/** Appends all that follows from the journal and the time alone, until only calls and waits are left. */
export function advance(transition: Transition): void {
  const { state } = transition;
  if (!state.opened || state.erased) return;
  for (let seen = -1; seen < state.seq;) {
    seen = state.seq;
    if (state.holder === 'takeover') stopAgent(transition, 'cancelled', 'taken_over');
    advanceRequests(transition);
    advanceEffects(transition);

    const turn = openTurn(state) ?? startTurn(transition);
    if (turn) advanceTurn(transition, turn);
    else sendLateReceipts(transition);
  }
}

function startTurn(transition: Transition): TurnState | undefined {
  const { state } = transition;
  const causeId = state.messages[state.read]?.inputId ?? state.newsId;
  if (state.holder !== 'agent' || causeId === undefined) return undefined;
  const cause = hasUnread(state) ? 'message' : 'news';
  transition.append({ type: 'turn_started', turnId: idOf.turn(state.key, causeId), cause });
  return openTurn(state);
}

function advanceTurn(transition: Transition, turn: TurnState): void {
  const { state } = transition;
  const { step } = turn;
  if (step && !step.answer && !step.failure) return;
  if (step?.answer?.calls.length === 0) return finishTurn(transition, step.answer.text);

  const waiting = openCalls(state);
  if (waiting.length > 0) {
    const hasActionOut = waiting.some(({ actionId }) => actionId && state.effects.has(actionId));
    const isOverdue = timeLeftMs(transition) <= 0 && !hasActionOut;
    return isOverdue ? handOver(transition, 'deadline') : gateCalls(transition);
  }

  const outcome = exhaustion(transition);
  if (outcome) handOver(transition, outcome);
}

import { gateCalls } from './calls.ts';
import { failWhatCannotLeave } from './effects.ts';
import { handOver, stopAgent } from './endings.ts';
import { endPause } from './pause.ts';
import { composeLateReceipts, supersedeDrafts } from './replies.ts';
import { grantIfSigned } from './requests.ts';
import { advanceResolution } from './resolution.ts';
import { timersOf } from './timers.ts';
import type { Transition } from './transition.ts';
import { advanceTurn, isNobodysMove, startTurnIfCalledFor } from './turns.ts';
import { openTurn } from '../journal/queries.ts';

/** Appends all that follows from the journal and the time alone, until only calls and waits are left. */
export function advance(transition: Transition): void {
  const { state } = transition;
  if (!state.opened || state.erased) return;
  for (let seen = -1; seen < state.seq;) {
    seen = state.seq;
    endPause(transition);
    if (state.holder === 'takeover') stopAgent(transition, 'cancelled', 'taken_over');
    // One at a time, since each may put an end to the others.
    const timer = timersOf(transition).find(({ at }) => at <= transition.now);
    timer?.fire();
    if (state.seq > seen) continue;

    for (const request of state.requests.values()) grantIfSigned(transition, request);
    failWhatCannotLeave(transition);
    supersedeDrafts(transition);
    advanceResolution(transition);

    startTurnIfCalledFor(transition);
    if (openTurn(state)) {
      gateCalls(transition);
      advanceTurn(transition);
    } else if (isNobodysMove(state)) {
      const wasDropped = [...state.drafts.values()].at(-1)?.status === 'dropped';
      handOver(transition, 'unresolved', wasDropped ? 'draft_dropped' : 'unanswered', { isSilent: true });
    } else composeLateReceipts(transition);
  }
}

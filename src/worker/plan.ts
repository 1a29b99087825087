import type { TicketStatus } from '../common/vocabulary.ts';
import type { Agenda } from '../core/engine/agenda.ts';
import { leftOf, timeLeftMs } from '../core/engine/budget.ts';
import type { Transition } from '../core/engine/transition.ts';
import { actionOf } from '../core/journal/queries.ts';
import type { TicketState } from '../core/journal/state.ts';
import { delayOf, statusOf } from '../core/journal/status.ts';
import type { Plan, TicketEnding, TicketProgress } from '../workflows/protocol.ts';

const WAITS_FOR: Record<TicketStatus, TicketProgress['waitsFor']> = {
  queued: 'worker',
  working: 'worker',
  paused: 'pause',
  waiting_for_approver: 'staff',
  waiting_for_staff: 'staff',
  with_people: 'staff',
  waiting_for_provider: 'provider',
  waiting_for_customer: 'customer',
  resolved: undefined,
  closed: undefined,
};

/** What the workflow is told: ids, codes and numbers, and no content. */
export function planOf(transition: Transition, { tasks, timer }: Agenda): Plan {
  const { state, now } = transition;
  return {
    seq: state.seq,
    progress: progressOf(transition),
    tasks,
    timer: timer && { inMs: timer.at - now, summary: timer.summary },
    ending: tasks.length === 0 && !timer ? endingOf(state) : undefined,
  };
}

function progressOf(transition: Transition): TicketProgress {
  const { state } = transition;
  const status = statusOf(state);
  if (!state.opened) return { status, waitsFor: WAITS_FOR[status] };

  const waitingOn = status === 'working' ? delayOf(state)?.on : undefined;
  const requests = [...state.requests.values()]
    .filter((request) => request.status === 'open')
    .map(({ id, actionId, summaryHash, expiresAt, needs }) => {
      const { tool, digest } = actionOf(state, actionId);
      return { id, tool, digest, summaryHash, expiresAt, needs };
    });
  const isAsking = requests.length > 0 && status !== 'working' && status !== 'paused';
  const { steps, calls, retries, deadlineMs, turns, tokens } = transition.agent.budget;
  const ofTurn =
    state.turns.length === 0
      ? { steps, calls, retries, ms: deadlineMs }
      : {
          steps: leftOf(transition, 'steps'),
          calls: leftOf(transition, 'calls'),
          retries: leftOf(transition, 'retries'),
          ms: timeLeftMs(transition),
        };
  return {
    status,
    agent: state.agent,
    waitsFor: waitingOn ? 'outage' : isAsking ? 'approval' : WAITS_FOR[status],
    waitingOn,
    requests: requests.length > 0 ? requests : undefined,
    budget: { ...ofTurn, turns: turns - state.spent.turns, tokens: tokens - state.spent.tokens },
  };
}

function endingOf({ opened, holder, resolution, answers }: TicketState): TicketEnding | undefined {
  if (!opened) return { status: 'refused', reason: [...answers.values()].at(-1)?.reason };
  if (holder === 'closed') return { status: 'closed' };
  return resolution && { status: 'resolved', how: resolution.how, source: resolution.source };
}

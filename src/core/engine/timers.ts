import type { NewEvent } from '../journal/events.ts';
import { openCalls, openDrafts, openTurn, unansweredMessages } from '../journal/queries.ts';
import type { EffectState, RequestState } from '../journal/state.ts';
import { delayOf, statusOf, waitingForStaffSince } from '../journal/status.ts';
import { failUnsent } from './effects.ts';
import { nextMove, unsentLimit } from './recovery.ts';
import { dueReceipts, hasHadNotice, composeNotice, composeReply } from './replies.ts';
import { obstacleOf } from './resolution.ts';
import type { Transition } from './transition.ts';

/** Something that the passing of time will do to a ticket. Firing it appends an event, which ends it. */
export interface Timer {
  at: number;
  /** For Temporal's UI, so it holds no content. */
  summary: string;
  fire(): void;
}

/** Of those that are due together, the first in this order fires. */
export function timersOf(transition: Transition): Timer[] {
  const { state } = transition;
  if (!state.opened) return [];
  return [
    ...[...state.requests.values()].flatMap((request) => requestTimers(transition, request)),
    ...[...state.effects.values()].flatMap((effect) => effectTimers(transition, effect)),
    ...delayTimers(transition),
    ...reminders(transition),
    ...silenceTimers(transition),
  ];
}

const appending = (transition: Transition, at: number, summary: string, event: NewEvent): Timer => ({
  at,
  summary,
  fire: () => transition.append(event),
});

function requestTimers(transition: Transition, request: RequestState): Timer[] {
  const { id: requestId, actionId, status, expiresAt, remindAt, escalation } = request;
  if (status !== 'open' && status !== 'granted') return [];

  const expiry = { type: 'action_stopped', actionId, status: 'expired', code: 'expired', body: {} } as const;
  const timers = [appending(transition, expiresAt, 'approval expires', expiry)];
  if (status === 'open' && remindAt !== undefined && !request.reminded)
    timers.push(appending(transition, remindAt, 'remind approvers', { type: 'request_reminded', requestId }));
  if (status === 'open' && escalation && !request.escalated) {
    const event = { type: 'request_escalated', requestId, to: escalation.to } as const;
    timers.push(appending(transition, escalation.at, 'escalate the approval', event));
  }
  return timers;
}

function effectTimers(transition: Transition, effect: EffectState): Timer[] {
  const { id: effectId, tool, status, code, isDelayed, authorizedAt } = effect;
  const move = nextMove(transition, effect);
  const limit = unsentLimit(transition, effect);
  const timers: Timer[] = [];
  if (move?.kind === 'give_up')
    timers.push(
      appending(transition, move.at, `${tool}: ask a person`, { type: 'effect_unknown', effectId }),
    );
  if (limit)
    timers.push({
      at: limit.at,
      summary: `${tool}: stop trying`,
      fire: () => failUnsent(transition, effect, limit.code),
    });
  if (status === 'sending' && code !== undefined && !isDelayed) {
    const at = authorizedAt + transition.agent.delayAfterMs;
    timers.push(
      appending(transition, at, `${tool}: show the delay to staff`, { type: 'effect_delayed', effectId }),
    );
  }
  return timers;
}

/** While a turn waits out an outage or a pause, the customer is told so, and gets their receipts without it. */
function delayTimers(transition: Transition): Timer[] {
  const { state, agent } = transition;
  const turn = openTurn(state);
  // A turn that waits for an effect stops waiting at the same time, and then answers by itself.
  const awaitsEffect = openCalls(state).some(({ actionId }) => actionId && state.effects.has(actionId));
  const delay = delayOf(state);
  if (!turn || !delay || delay.on === 'channel' || (awaitsEffect && !state.paused)) return [];

  const [unanswered] = unansweredMessages(state);
  const at = Math.max(unanswered?.at ?? turn.startedAt, state.handedBack?.at ?? 0) + agent.delayAfterMs;
  const summary = 'tell the customer of the delay';
  if (unanswered && !hasHadNotice(state, 'delayed'))
    return [{ at, summary, fire: () => composeNotice(transition, 'delayed') }];
  return dueReceipts(state).length > 0 ? [{ at, summary, fire: () => composeReply(transition, {}) }] : [];
}

function reminders(transition: Transition): Timer[] {
  const { state, agent } = transition;
  const remind = (since: number, draftId?: string) =>
    appending(transition, since + agent.remindAfterMs, 'remind staff', { type: 'staff_reminded', draftId });
  const since = waitingForStaffSince(state);
  return [
    ...openDrafts(state).flatMap(({ id, at, isReminded }) => (isReminded ? [] : [remind(at, id)])),
    ...(since !== undefined && since > (state.remindedAt ?? -1) ? [remind(since)] : []),
  ];
}

function silenceTimers(transition: Transition): Timer[] {
  const { state, agent } = transition;
  if (statusOf(state) !== 'waiting_for_customer' || obstacleOf(state)) return [];
  const lastSaid = state.replies.findLast(({ notice }) => notice !== 'nudge');
  const since = Math.max(lastSaid?.at ?? 0, state.turns.at(-1)?.ended?.at ?? 0, state.handedBack?.at ?? 0);

  const { resolveAfterMs, nudgeAfterMs } = agent;
  const isNudging = nudgeAfterMs !== undefined;
  if (isNudging && !hasHadNotice(state, 'nudge'))
    return [
      {
        at: since + nudgeAfterMs,
        summary: 'nudge the customer',
        fire: () => composeNotice(transition, 'nudge'),
      },
    ];

  // A nudge that went out late still leaves the customer their time to answer it.
  const nudge = state.replies.findLast(({ notice }) => notice === 'nudge');
  const at = Math.max(since, isNudging && nudge ? nudge.at - nudgeAfterMs : 0) + resolveAfterMs;
  const resolved = { type: 'ticket_resolved', how: 'assumed', source: 'silence' } as const;
  return [appending(transition, at, 'resolve if the customer is silent', resolved)];
}

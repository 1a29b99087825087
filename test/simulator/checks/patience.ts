// Promise 9, and the budget: an outage delays a ticket and does not end it, and the customer hears of the delay.
import type { JournalEvent } from '../../../dist/core/journal/events.js';
import { HOUR, MINUTE } from '../platform/clock.ts';
import { isWorkersMove } from './moves.ts';
import type { Watched } from './watched.ts';

// The documented defaults, written out so that a change to the engine's own does not pass unseen.
const BUDGET = { steps: 20, calls: 20, retries: 200 };
const OUTLASTS_MS = 30 * MINUTE;
const RESUMES_WITHIN_MS = 2 * MINUTE;
/** After some two hours of failing, waits grow up to an hour. */
const FAILURES_AT_FULL_RATE = 200;
/** A minute until a delay counts as long, and an attempt that hangs for another. */
const TELLS_WITHIN_MS = 2.5 * MINUTE;

const FOR_AN_OUTAGE =
  /^(model_timeout|model_unavailable|deadline|worker_lost|lookup_timeout|lookup_unavailable|unavailable)$/;
const FAILURES = /_failed$|^effect_(in_doubt|unsent)$|^action_blocked$/;
/** These begin an attempt, or end one that got somewhere. */
const STEPS =
  /_started$|^(model_answered|reply_read|lookup_succeeded|action_judged|action_blocked|effect_attempted|effect_settled)$/;

/** Called before the event joins the history. */
export function checkPatience(ticket: Watched, event: JournalEvent): void {
  const { outages, shop, channel } = ticket.world;
  const mustOutlast = (since: number, what: string) => {
    const awayMs = outages.awayMsSince(since);
    if (awayMs <= OUTLASTS_MS)
      ticket.fail('gave up', `${what} after ${Math.round(awayMs / 1000)} s of outage`);
  };
  if (
    event.type === 'handed_over' &&
    [event.outcome, event.reason].some((each) => FOR_AN_OUTAGE.test(each ?? ''))
  )
    mustOutlast(ticket.turnAt, `it was handed over as ${event.outcome}`);
  if ((event.type === 'call_answered' || event.type === 'action_stopped') && FOR_AN_OUTAGE.test(event.code))
    mustOutlast(ticket.turnAt, `a call ended as ${event.code}`);
  if (event.type === 'effect_unknown' || (event.type === 'effect_settled' && event.code === 'unavailable')) {
    const { id, tool, at, status } = ticket.effects.get(event.effectId)!;
    const hasKey = ticket.actions.has(id)
      ? ['refund', 'book_return'].includes(tool)
      : channel === 'idempotent';
    // A refusal of one send among several proves nothing, and a takeover stops the resends.
    const isExcused =
      ticket.wasTakenOver || status === 'pending' || shop.ledger.get(id)?.status === 'refused';
    if (event.type === 'effect_settled' || (hasKey && !isExcused)) mustOutlast(at, `${tool} was given up`);
  }

  if (STEPS.test(event.type)) {
    checkResumed(ticket);
    ticket.owedSince = undefined;
  }
  if (FAILURES.test(event.type)) ticket.failures++;
  if (event.type === 'model_started' || event.type === 'reading_started') ticket.credit.model++;
  if (event.type === 'lookup_started') ticket.credit.lookup++;
  const isNew =
    event.type === 'model_started' ||
    (event.type === 'effect_authorized' && ticket.actions.has(event.effectId));
  if (isNew && outages.current('pause')) ticket.fail('unallowed effect', `${event.type} under a pause`);

  if (event.type === 'message_received' && ticket.holder === 'agent' && !hasBeenTold(ticket))
    ticket.silentSince ??= event.at;
  if (event.type === 'reply_composed' || event.type === 'taken_over' || event.type === 'ticket_closed') {
    checkSilence(ticket);
    ticket.silentSince = undefined;
  }
}

/** They have had a notice since their last answer, and each is given only once. */
function hasBeenTold({ replies }: Watched): boolean {
  return [...replies.values()].findLast(({ notice, covers }) => notice ?? covers > 0)?.notice !== undefined;
}

export function checkResumed(ticket: Watched): void {
  const { owedSince, failures, world } = ticket;
  const mostMs = failures < FAILURES_AT_FULL_RATE ? RESUMES_WITHIN_MS : HOUR + RESUMES_WITHIN_MS;
  if (owedSince === undefined || world.clock.now - owedSince <= mostMs) return;
  const idleMs = Math.max(...world.outages.calmStretches(owedSince, world.clock.now));
  if (idleMs > mostMs)
    ticket.fail('slow to resume', `no step for ${Math.round(idleMs / 1000)} s with everything up`);
}

export function checkSilence(ticket: Watched): void {
  const { silentSince, world } = ticket;
  if (silentSince === undefined || world.clock.now - silentSince <= TELLS_WITHIN_MS) return;
  const stretches = world.outages.calmStretches(silentSince, world.clock.now, [
    'database',
    'temporal',
    'workers',
    'mishap',
  ]);
  const silentMs = Math.max(...stretches);
  if (silentMs > TELLS_WITHIN_MS)
    ticket.fail('silence', `the customer heard nothing for ${Math.round(silentMs / 1000)} s`);
}

/** Called once a commit has joined the history. */
export function checkBudget(ticket: Watched): void {
  for (const what of ['steps', 'calls', 'retries'] as const)
    if (ticket.turn && ticket.turn[what] > BUDGET[what])
      ticket.fail('budget', `a turn took ${ticket.turn[what]} ${what}`);
  if (isWorkersMove(ticket)) ticket.owedSince ??= ticket.world.clock.now;
  else {
    ticket.owedSince = undefined;
    // An action that waits for people keeps its failures, and so its longer waits.
    if (ticket.openActions.every(({ stage }) => stage === 'asked')) ticket.failures = 0;
  }
}

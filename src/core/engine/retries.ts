import { backoffMs } from '../../common/duration.ts';
import { deriveId } from '../../common/hash.ts';
import { HOUR_MS } from '../../common/time.ts';
import type { Retry } from '../journal/events.ts';
import { lastTurn } from '../journal/queries.ts';
import type { Attempts } from '../journal/state.ts';
import { leftOf, timeLeftMs } from './budget.ts';
import type { Transition } from './transition.ts';

/** With an attempt that hangs for a minute, work still resumes within two of the other side's return. */
const LONGEST_WAIT_MS = 50_000;
/** After some two hours of failing, waits grow on, up to an hour. */
const FAILURES_AT_FULL_RATE = 200;
/** A turn that is told to wait for longer is better off with a person. */
const LONGEST_TURN_WAIT_MS = 2 * HOUR_MS;
const MOST_USELESS_ANSWERS = 3;
/** So many attempts in a row may go down with their worker before the call itself is suspected. */
export const MOST_LOSSES = 6;

export interface Failure {
  /** `lost`: its worker died. `malformed`: it was billed, and is of no use. */
  kind: 'timeout' | 'unavailable' | 'lost' | 'malformed';
  retryAfterMs?: number;
}

/**
 * The wait after so many failures in a row, and never less than the other side asked for. The jitter follows
 * from `id`, so that tickets spread out and the same journal always gives the same time.
 */
export function waitMs(id: string, failures: number, { firstMs = 250, atLeastMs = 0 } = {}): number {
  const jitter = parseInt(deriveId('jitter', id, `${failures}`).slice(0, 6), 16) / 2 ** 24;
  const longestMs = Math.min(
    LONGEST_WAIT_MS * 1.05 ** Math.max(failures - FAILURES_AT_FULL_RATE, 0),
    HOUR_MS,
  );
  const ownMs = backoffMs(failures, firstMs, longestMs) * (1 - jitter / 2);
  return Math.ceil(Math.max(ownMs, atLeastMs + jitter * Math.min(atLeastMs / 5, 10_000)));
}

export const isCrashing = ({ losses }: Attempts, { kind }: Pick<Failure, 'kind'>) =>
  kind === 'lost' && losses + 1 >= MOST_LOSSES;

export function nextAttemptAt(
  { agent, now }: Transition,
  id: string,
  { failures }: Attempts,
  failure: Failure,
) {
  return now + (agent.skipsWaits ? 0 : waitMs(id, failures + 1, { atLeastMs: failure.retryAfterMs }));
}

/** Takes a retry from the turn's one pool. Without `retryAt` in what it gives, there is none to take. */
export function takeRetry(
  transition: Transition,
  spends: 'steps' | 'calls',
  call: { id: string; attempts: Attempts },
  failure: Failure,
): Retry {
  const { agent, state, now } = transition;
  const { spent, uselessAnswers } = lastTurn(state);
  if (leftOf(transition, 'retries') <= 0 || isCrashing(call.attempts, failure)) return {};

  if (!agent.strict && failure.kind !== 'malformed') {
    const retryAt = nextAttemptAt(transition, call.id, call.attempts, failure);
    return retryAt - now <= LONGEST_TURN_WAIT_MS ? { retryAt, outage: true } : {};
  }

  const failures = agent.strict ? spent.retries : uselessAnswers;
  const pauseMs = Math.max(backoffMs(failures + 1, 250, 8_000), Math.ceil(failure.retryAfterMs ?? 0));
  const isAffordable = leftOf(transition, spends) > 0 && pauseMs < timeLeftMs(transition);
  const isWorthIt = agent.strict || uselessAnswers < MOST_USELESS_ANSWERS;
  return isAffordable && isWorthIt ? { retryAt: now + pauseMs } : {};
}

import type { Retry, Spent } from '../events.ts';
import { lastTurn } from '../queries.ts';
import type { Attempts, TicketState, TurnState } from '../state.ts';

// How attempts are counted, and what each takes from its turn's budget.

export const NO_ATTEMPTS: Attempts = {
  runningSince: undefined,
  retryAt: undefined,
  failures: 0,
  failingSince: undefined,
  losses: 0,
};

export function noteStart(attempts: Attempts, at: number): void {
  attempts.runningSince = at;
  attempts.retryAt = undefined;
}

export function noteFailure(attempts: Attempts, code: string, { at, retryAt }: Retry & { at: number }): void {
  attempts.failingSince ??= attempts.runningSince ?? at;
  attempts.runningSince = undefined;
  attempts.retryAt = retryAt;
  attempts.failures++;
  attempts.losses = code === 'lost' ? attempts.losses + 1 : 0;
}

function countSpan(turn: TurnState, from: number, until: number): void {
  turn.spent.ms += Math.max(until - Math.max(from, turn.countedUntil), 0);
  turn.countedUntil = Math.max(turn.countedUntil, until);
}

export function countTime(
  turn: TurnState,
  from: number | undefined,
  end: { at: number; tookMs?: number },
): void {
  if (from !== undefined) countSpan(turn, from, end.tookMs === undefined ? end.at : from + end.tookMs);
}

/** Charges a failed attempt that began at `from`, and its retry, to the turn. */
export function countFailure(
  turn: TurnState,
  spends: 'steps' | 'calls',
  from: number | undefined,
  failure: Retry & { at: number; tookMs?: number },
): void {
  const { at, retryAt, outage } = failure;
  if (retryAt !== undefined) turn.spent.retries++;
  if (outage) turn.excused[spends]++;
  else {
    countTime(turn, from, failure);
    if (retryAt !== undefined) countSpan(turn, at, retryAt);
  }
}

export function countTokens(state: TicketState, { usage, cost = 0 }: Spent): void {
  if (!usage) return;
  state.spent.cost += cost;
  const { tokens } = lastTurn(state);
  tokens.input += usage.inputTokens;
  tokens.output += usage.outputTokens;
  state.spent.tokens += usage.inputTokens + usage.outputTokens;
}

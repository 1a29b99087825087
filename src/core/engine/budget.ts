import type { Outcome } from '../../common/vocabulary.ts';
import { lastTurn } from '../journal/queries.ts';
import type { Transition } from './transition.ts';

/** What the latest turn has left. Attempts that an outage cost count toward `retries` alone. */
export function leftOf({ state, agent }: Transition, what: 'steps' | 'calls' | 'retries'): number {
  const { spent, excused } = lastTurn(state);
  return agent.budget[what] - spent[what] + (what === 'retries' ? 0 : excused[what]);
}

export const timeLeftMs = ({ state, agent }: Transition) =>
  agent.budget.deadlineMs - lastTurn(state).spent.ms;

/**
 * How long the next attempt may take, and whether running out of that is the deadline. Only a strict turn cuts
 * an attempt short at what it has left: for any other, that would make an outage the turn's end.
 */
export function attemptTime(transition: Transition, ownTimeoutMs: number) {
  const { strict, budget } = transition.agent;
  const limitMs = strict ? timeLeftMs(transition) : budget.deadlineMs;
  return { timeoutMs: Math.min(ownTimeoutMs, limitMs), endsTurn: limitMs <= ownTimeoutMs };
}

/** Why the turn cannot take another step, if it cannot. */
export function exhaustion(transition: Transition): Outcome | undefined {
  const { state, agent } = transition;
  if (state.spent.turns > agent.budget.turns) return 'turn_limit';
  if (timeLeftMs(transition) <= 0) return 'deadline';
  if (leftOf(transition, 'steps') <= 0) return 'step_budget';
  if (state.spent.tokens >= agent.budget.tokens) return 'token_budget';
  if (state.spent.cost >= (agent.budget.cost ?? Infinity)) return 'cost_budget';
  return undefined;
}

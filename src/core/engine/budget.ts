import { backoffMs } from '../../common/duration.ts';
import { lastTurn } from '../journal/queries.ts';
import type { Outcome } from '../../common/vocabulary.ts';
import type { Transition } from './transition.ts';

export const timeLeftMs = ({ state, agent }: Transition) =>
  agent.budget.deadlineMs - lastTurn(state).spent.ms;

export const hasCallLeft = ({ state, agent }: Transition) => lastTurn(state).spent.calls < agent.budget.calls;

/** Why the turn cannot take another step, if it cannot. */
export function exhaustion(transition: Transition): Outcome | undefined {
  const { state, agent } = transition;
  if (state.spent.turns > agent.budget.turns) return 'turn_limit';
  if (timeLeftMs(transition) <= 0) return 'deadline';
  if (lastTurn(state).spent.steps >= agent.budget.steps) return 'step_budget';
  if (state.spent.tokens >= agent.budget.tokens) return 'token_budget';
  return undefined;
}

/** When to try again, if the pool has a retry, there is a step or call for it to spend, and time to wait. */
export function retryTime(
  transition: Transition,
  spends: 'steps' | 'calls',
  atLeastMs = 0,
): number | undefined {
  const { budget } = transition.agent;
  const { spent } = lastTurn(transition.state);
  const waitMs = Math.max(backoffMs(spent.retries + 1, 250, 8_000), Math.ceil(atLeastMs));
  const isAffordable =
    spent.retries < budget.retries && spent[spends] < budget[spends] && waitMs < timeLeftMs(transition);
  return isAffordable ? transition.now + waitMs : undefined;
}

import type { Action } from '../../agent/tools.ts';
import { toMs } from '../../common/duration.ts';
import type { Json } from '../../common/json.ts';
import type { Money } from '../../common/money.ts';
import type { EffectStatus, Need } from '../../common/vocabulary.ts';
import {
  type Charge,
  chargesOf,
  fingerprintOf,
  moneyOf,
  resourceKeyOf,
  resourceOf,
  summaryOf,
} from '../gateway/claims.ts';
import type { Case } from '../gateway/judge.ts';
import { isIntact } from '../gateway/proof.ts';
import { isRefusal, screen } from '../gateway/screen.ts';
import { asSeenBy, isChargedToTurn, isUnsettled } from '../journal/queries.ts';
import type { ActionState } from '../journal/state.ts';
import { outageCode } from './attempts.ts';
import { breakDown, deny, raiseAlarm } from './endings.ts';
import { type Failure, isCrashing, nextAttemptAt, takeRetry, waitMs } from './retries.ts';
import type { Transition } from './transition.ts';

// What a review of an action rests on, and what becomes of the action while that cannot be had.

export type FactsResult =
  | { kind: 'found'; facts: Json }
  | { kind: 'timeout' | 'unavailable' | 'lost'; retryAfterMs?: number }
  | { kind: 'not_found' }
  | { kind: 'bug' };

/** An action with its facts, and what it would take from state that tickets share. */
export interface Proposal extends Case {
  summary: string;
  money?: Money;
  resource: string;
  resourceKey?: string;
  fingerprint: string;
  /** From when other tickets' effects and refusals on the resource count. */
  windowStart: number;
  charges: Charge[];
  /** How long the facts took, where that counts toward a turn's deadline. */
  factsMs?: number;
}

export interface ResourceHead {
  position: number;
  status: EffectStatus;
}

/** Where that shared state stands. An authorization takes the next position in each, so a race fails it. */
export interface ResourceState {
  /** The latest effect on the resource. */
  head?: ResourceHead;
  /** The position of the latest one that another ticket made, and that did not fail. */
  lastOfOthers: number;
  isRepeat: boolean;
  refusals: Need[];
  counters: ReadonlyMap<Charge, { position: number; total: number }>;
}

/** Today's tool for the action. If there is none that takes the same arguments, it stops the action. */
export function toolFor(transition: Transition, action: ActionState): Action | void {
  const { agent, state } = transition;
  if (!isIntact(state, action)) return raiseAlarm(transition, action, 'digest_mismatch');
  const screened = transition.guard(`${action.tool}'s schema`, () =>
    screen(agent, asSeenBy(state, action), action.tool, action.input),
  );
  if (!screened) return breakDown(transition, action);
  if (!isRefusal(screened) && screened.tool.kind === 'action' && screened.digest === action.digest) {
    // The backend may have taken the scope away since.
    return state.principal.scopes.includes(screened.tool.scope)
      ? screened.tool
      : deny(transition, action, 'missing_scope');
  }
  return deny(transition, action, agent.tools.has(action.tool) ? 'tool_changed' : 'tool_removed');
}

export function endWithoutFacts(
  transition: Transition,
  action: ActionState,
  failure: Exclude<FactsResult, { kind: 'found' }>,
  factsMs?: number,
): void {
  if (failure.kind === 'bug') return breakDown(transition, action);
  if (failure.kind === 'not_found') return deny(transition, action, failure.kind);
  if (isCrashing(action, failure)) return breakDown(transition, action, 'worker_lost');
  const retry = retryForFacts(transition, action, failure);
  if (retry.retryAt === undefined) deny(transition, action, outageCode(failure.kind));
  else
    transition.append({ type: 'facts_failed', actionId: action.id, code: failure.kind, factsMs, ...retry });
}

function retryForFacts(transition: Transition, action: ActionState, failure: Failure) {
  const { state, agent } = transition;
  if (isChargedToTurn(state, action))
    return takeRetry(transition, 'calls', { id: action.id, attempts: action }, failure);
  // An approval outlasts the turn and its budget, so its facts are tried until it expires.
  const mayGoOn = (action.request && !agent.skipsWaits) || action.failures < agent.budget.retries;
  return { retryAt: mayGoOn ? nextAttemptAt(transition, action.id, action, failure) : undefined };
}

/** Any action waits behind an effect that is being sent, and a signed one behind any that is unsettled. */
export const mustWaitBehind = (action: ActionState, head?: ResourceHead) =>
  head !== undefined && (action.request ? isUnsettled(head) : head.status === 'sending');

export function waitForResource(
  transition: Transition,
  { id, failures }: ActionState,
  resource: string,
): void {
  const retryAt = transition.now + waitMs(id, failures + 1, { firstMs: 100 });
  transition.append({ type: 'action_blocked', actionId: id, resource, retryAt });
}

export function proposalOf(
  transition: Transition,
  call: Omit<Case, 'agent'> & Pick<Proposal, 'factsMs'>,
): Proposal | undefined {
  const subject = { ...call, agent: transition.agent };
  return transition.guard(`${call.name}'s summary, money, resource or limits`, () => {
    const [money, resourceKey] = [moneyOf(subject), resourceKeyOf(subject)];
    const resource = resourceOf(subject, resourceKey);
    return {
      ...subject,
      summary: summaryOf(subject),
      money,
      resource,
      resourceKey,
      fingerprint: fingerprintOf(subject, resource, money),
      windowStart: transition.now - toMs(call.tool.resourceWindow ?? '30d'),
      charges: chargesOf(subject),
    };
  });
}

import { asksOf } from '../../agent/policy.ts';
import type { Action } from '../../agent/tools.ts';
import { toMs } from '../../common/duration.ts';
import type { Json } from '../../common/json.ts';
import type { Money } from '../../common/money.ts';
import {
  type Charge,
  chargesOf,
  fingerprintOf,
  moneyOf,
  resourceKeyOf,
  resourceOf,
  summaryOf,
} from '../gateway/claims.ts';
import {
  type Case,
  judge,
  type Judgement,
  policyVerdict,
  recordedPolicy,
  rulesOf,
} from '../gateway/judge.ts';
import { isApproved, isIntact } from '../gateway/proof.ts';
import { isRefusal, screen } from '../gateway/screen.ts';
import { covers } from '../journal/signers.ts';
import type { CommandClaims } from '../gateway/tokens.ts';
import { idempotencyKeyOf } from '../journal/ids.ts';
import { asSeenBy, effectOf, isChargedToTurn } from '../journal/queries.ts';
import type { ActionState } from '../journal/state.ts';
import type { EffectStatus, Need } from '../../common/vocabulary.ts';
import { outageCode } from './attempts.ts';
import { handOver, voidAction } from './endings.ts';
import { openRequest } from './requests.ts';
import { type Failure, isCrashing, nextAttemptAt, takeRetry, waitMs } from './retries.ts';
import type { Transition } from './transition.ts';

// An action is reviewed twice: when it is proposed, and on fresh facts just before its first send.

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

function deny(transition: Transition, { id }: ActionState, code: string, hint?: string): void {
  transition.append({ type: 'action_stopped', actionId: id, status: 'denied', code, body: { hint } });
}

/** The stored action or its approval is not what was signed, which no model or approver can cause. */
export function raiseAlarm(transition: Transition, action: ActionState, code: string): void {
  deny(transition, action, code);
  handOver(transition, 'failed', code);
}

/** The action's own code is broken. A request is not lost to that: it waits until the ticket is handed back. */
export function breakDown(transition: Transition, action: ActionState, code = 'adapter_or_tool_error'): void {
  if (action.request) transition.append({ type: 'facts_failed', actionId: action.id, code });
  else voidAction(transition, action, code);
  handOver(transition, 'failed', code);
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
  head?.status === 'sending' ||
  (!!action.request && (head?.status === 'pending' || head?.status === 'unknown'));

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

export function judgementOf(
  transition: Transition,
  proposal: Proposal,
  resourceState: ResourceState,
): Judgement | undefined {
  const isPaused = transition.isPaused(proposal.name);
  const exceeded = [...resourceState.counters]
    .filter(([{ amount, max }, { total }]) => total + amount > max)
    .map(([charge]) => charge.exceeded);
  const { resource } = proposal;
  return transition.guard(`${proposal.name}'s policy`, () =>
    judge(proposal, { ...resourceState, resource, isPaused, exceeded }),
  );
}

export function recordJudgement(
  transition: Transition,
  actionId: string,
  proposal: Proposal,
  judgement: Judgement,
) {
  const { policy, denial, asks, origins } = judgement;
  transition.append({
    type: 'action_judged',
    actionId,
    policy: recordedPolicy(policy, transition.agent.staffRole),
    verdict: denial ? 'deny' : asks.length > 0 ? 'ask' : 'allow',
    rules: denial ? [denial.code] : rulesOf(asks),
    resource: proposal.resource,
    money: proposal.money,
    factsMs: proposal.factsMs,
    body: { facts: proposal.facts, summary: proposal.summary, origins, resourceKey: proposal.resourceKey },
  });
}

/** Judges the action, and stops it or asks for it where need be. True if nothing stands in its way. */
export function review(
  transition: Transition,
  action: ActionState,
  proposal: Proposal,
  resourceState: ResourceState,
): boolean {
  const judgement = judgementOf(transition, proposal, resourceState);
  if (!judgement) {
    breakDown(transition, action);
    return false;
  }
  recordJudgement(transition, action.id, proposal, judgement);

  const { denial, asks } = judgement;
  const { summary } = proposal;
  const { request } = action;

  // A signature does not reach past a limit or a pause that its signer never saw.
  const isSeen = rulesOf(asks).every((rule) => rule === 'after_refusal' || request?.rules.includes(rule));
  const isCovered =
    isSeen && covers(request, asks, transition.agent.staffRole) && summary === (request?.summary ?? summary);
  // Nor does it reach past what another ticket has done to the resource since.
  const hasMoved = request !== undefined && resourceState.lastOfOthers > request.position;
  const isBusy = resourceState.head?.status === 'unknown' || resourceState.head?.status === 'pending';

  if (isBusy) deny(transition, action, 'resource_busy', 'An earlier action on this is not settled yet');
  else if (denial) deny(transition, action, denial.code, denial.hint);
  else if (transition.isShadow) {
    transition.append({
      type: 'action_stopped',
      actionId: action.id,
      status: 'shadowed',
      code: 'shadowed',
      body: {},
    });
  } else if (!isCovered || hasMoved) {
    const inherited = request && {
      needs: request.needs,
      rules: [...request.rules, ...(hasMoved ? ['resource_changed'] : [])],
    };
    openRequest(transition, action, {
      asks,
      summary,
      position: resourceState.head?.position ?? 0,
      inherited,
    });
  } else return true;
  return false;
}

/** The allow: it uses the approval, claims the resource and reserves the limits. */
export function authorize(
  transition: Transition,
  action: ActionState,
  proposal: Proposal,
  resourceState: ResourceState,
): void {
  const usage = new Map<string, { counter: string; position: number; amount: number }>();
  for (const [{ counter, amount }, { position }] of resourceState.counters) {
    usage.set(counter, { counter, position: position + 1, amount });
  }
  transition.append({
    type: 'effect_authorized',
    effectId: action.id,
    tool: action.tool,
    digest: action.digest,
    idempotencyKey: idempotencyKeyOf(action.id),
    requestId: action.request?.id,
    claim: {
      resource: proposal.resource,
      position: (resourceState.head?.position ?? 0) + 1,
      fingerprint: proposal.fingerprint,
    },
    usage: [...usage.values()],
  });
}

/** Checked before each resend, so that an effect written into the database by hand sends nothing. */
export function isStillAllowed(
  transition: Transition,
  action: ActionState,
  tool: Action,
  verified: readonly CommandClaims[],
): boolean {
  const { state, agent } = transition;
  const effect = effectOf(state, action.id);
  // An action's allow and its first attempt are one commit, under a key that follows from the action.
  const isOurs =
    effect.attempts > 0 &&
    effect.tool === action.tool &&
    effect.idempotencyKey === idempotencyKeyOf(action.id);
  const wasInTime = effect.authorizedAt < (action.request?.expiresAt ?? Infinity);
  if (!isOurs || !wasInTime || !isIntact(state, action) || !action.judged) return false;
  const subject = { state: asSeenBy(state, action), tool, input: action.input, facts: action.judged.facts };
  const verdict = transition.guard(`${action.tool}'s policy`, () => policyVerdict(subject));
  if (!verdict || verdict.kind === 'deny') return false;
  if (verdict.kind === 'allow' && !tool.highImpact) return true;
  return covers(action.request, asksOf(verdict), agent.staffRole) && isApproved(state, action, verified);
}

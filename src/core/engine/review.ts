import type { Action } from '../../agent/tools.ts';
import { backoffMs } from '../../common/duration.ts';
import type { Json } from '../../common/json.ts';
import type { Money } from '../../common/money.ts';
import { type Charge, chargesOf, moneyOf, resourceOf, summaryOf } from '../gateway/claims.ts';
import { type Case, judge, type Judgement, policyVerdict } from '../gateway/judge.ts';
import { isApproved, isIntact } from '../gateway/proof.ts';
import { isRefusal, screen } from '../gateway/screen.ts';
import { covers, needOf } from '../gateway/signers.ts';
import type { CommandClaims } from '../gateway/tokens.ts';
import { idempotencyKeyOf } from '../journal/ids.ts';
import { effectOf } from '../journal/queries.ts';
import type { ActionState } from '../journal/state.ts';
import type { EffectStatus } from '../../common/vocabulary.ts';
import { outageCode } from './attempts.ts';
import { retryTime } from './budget.ts';
import { failOnBug, handOver } from './endings.ts';
import { openRequest, rulesOf } from './requests.ts';
import type { Transition } from './transition.ts';

// An action is reviewed twice: when it is proposed, and on fresh facts just before its first send.

export type FactsResult =
  { kind: 'found'; facts: Json } | { kind: 'timeout' | 'unavailable' | 'lost' | 'not_found' | 'bug' };

/** An action with its facts, and what it would take from state that tickets share. */
export interface Proposal extends Case {
  summary: string;
  money?: Money;
  resource: string;
  charges: Charge[];
  /** How long the facts took, where that counts toward a turn's deadline. */
  factsMs?: number;
}

/** Where that shared state stands. An authorization takes the next position in each, so a race fails it. */
export interface Standing {
  head?: { position: number; status: EffectStatus };
  counters: ReadonlyMap<Charge, { position: number; total: number }>;
}

export function deny(transition: Transition, { id }: ActionState, code: string, hint?: string): void {
  transition.append({ type: 'action_stopped', actionId: id, status: 'denied', code, body: { hint } });
}

/** The stored action or its approval is not what was signed, which no model or approver can cause. */
export function raiseAlarm(transition: Transition, action: ActionState, code: string): void {
  deny(transition, action, code);
  handOver(transition, 'failed', code);
}

/** Today's tool for the action. If there is none that takes the same arguments, it stops the action. */
export function toolFor(transition: Transition, action: ActionState): Action | void {
  const { agent, state } = transition;
  if (!isIntact(state, action)) return raiseAlarm(transition, action, 'digest_mismatch');
  const screened = transition.guard(`${action.tool}'s schema`, () =>
    screen(agent, state, action.tool, action.input),
  );
  if (!screened) return failOnBug(transition);
  if (!isRefusal(screened) && screened.tool.kind === 'action' && screened.digest === action.digest) {
    return screened.tool;
  }
  return deny(transition, action, agent.tools.has(action.tool) ? 'tool_changed' : 'tool_removed');
}

export function endWithoutFacts(
  transition: Transition,
  action: ActionState,
  kind: FactsResult['kind'],
  factsMs: number,
): void {
  if (kind === 'bug') return failOnBug(transition);
  if (kind === 'not_found') return deny(transition, action, kind);
  // An approval outlasts the turn and its budget, so its facts are tried until it expires.
  const retryAt = action.request
    ? transition.now + backoffMs(action.factsFailures + 1, 500, 60_000)
    : retryTime(transition, 'calls');
  if (retryAt === undefined) deny(transition, action, outageCode(kind));
  else transition.append({ type: 'facts_failed', actionId: action.id, code: kind, retryAt, factsMs });
}

export function proposalOf(
  transition: Transition,
  proposal: Omit<Case, 'agent' | 'state'> & Pick<Proposal, 'factsMs'>,
): Proposal | undefined {
  const subject = { ...proposal, agent: transition.agent, state: transition.state };
  return transition.guard(`${proposal.name}'s summary, money, resource or limits`, () => ({
    ...subject,
    summary: summaryOf(subject),
    money: moneyOf(subject),
    resource: resourceOf(subject),
    charges: chargesOf(subject),
  }));
}

export function judgementOf(
  transition: Transition,
  proposal: Proposal,
  standing: Standing,
): Judgement | undefined {
  const isPaused = transition.isPaused() || transition.isPaused(proposal.name);
  const exceeded = [...standing.counters]
    .filter(([{ amount, max }, { total }]) => total + amount > max)
    .map(([charge]) => charge.exceeded);
  const { resource } = proposal;
  return transition.guard(`${proposal.name}'s policy`, () =>
    judge(proposal, { resource, isPaused, exceeded }),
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
    policy:
      policy.kind === 'ask'
        ? { kind: 'ask', need: needOf(policy, transition.agent.staffRole) }
        : policy.kind === 'deny'
          ? { kind: 'deny', code: policy.code }
          : policy,
    verdict: denial ? 'deny' : asks.length > 0 ? 'ask' : 'allow',
    rules: denial ? [denial.code] : rulesOf(asks),
    resource: proposal.resource,
    money: proposal.money,
    factsMs: proposal.factsMs,
    body: { facts: proposal.facts, summary: proposal.summary, origins },
  });
}

/** Judges the action, and stops it or asks for it where need be. True if nothing stands in its way. */
export function review(
  transition: Transition,
  action: ActionState,
  proposal: Proposal,
  standing: Standing,
): boolean {
  const judgement = judgementOf(transition, proposal, standing);
  if (!judgement) {
    failOnBug(transition);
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
  const isBusy = standing.head?.status === 'unknown' || standing.head?.status === 'pending';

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
  } else if (!isCovered) {
    const inherited = request && { needs: request.needs, rules: request.rules };
    openRequest(transition, action, { asks, summary, inherited });
  } else return true;
  return false;
}

/** The allow: it uses the approval, claims the resource and reserves the limits. */
export function authorize(
  transition: Transition,
  action: ActionState,
  proposal: Proposal,
  standing: Standing,
): void {
  const usage = new Map<string, { counter: string; position: number; amount: number }>();
  for (const [{ counter, amount }, { position }] of standing.counters) {
    usage.set(counter, { counter, position: position + 1, amount });
  }
  transition.append({
    type: 'effect_authorized',
    effectId: action.id,
    tool: action.tool,
    digest: action.digest,
    idempotencyKey: idempotencyKeyOf(action.id),
    requestId: action.request?.id,
    claim: { resource: proposal.resource, position: (standing.head?.position ?? 0) + 1 },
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
  const wasInTime = (effect.firstAttemptAt ?? 0) < (action.request?.expiresAt ?? Infinity);
  if (!isOurs || !wasInTime || !isIntact(state, action) || !action.judged) return false;
  const subject = { state, tool, input: action.input, facts: action.judged.facts };
  const verdict = transition.guard(`${action.tool}'s policy`, () => policyVerdict(subject));
  if (!verdict || verdict.kind === 'deny') return false;
  if (verdict.kind === 'allow' && !tool.highImpact) return true;
  const asks = verdict.kind === 'ask' ? [verdict] : [];
  return covers(action.request, asks, agent.staffRole) && isApproved(state, action, verified);
}

import { asksOf } from '../../agent/policy.ts';
import type { Action } from '../../agent/tools.ts';
import { policyVerdict } from '../gateway/judge.ts';
import { isApproved, isIntact } from '../gateway/proof.ts';
import type { CommandClaims } from '../gateway/tokens.ts';
import { idempotencyKeyOf } from '../journal/ids.ts';
import { asSeenBy, effectOf } from '../journal/queries.ts';
import { covers } from '../journal/signers.ts';
import type { ActionState } from '../journal/state.ts';
import type { Proposal, ResourceState } from './facts.ts';
import type { Transition } from './transition.ts';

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

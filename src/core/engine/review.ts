import { judge, type Judgement, recordedPolicy, rulesOf } from '../gateway/judge.ts';
import { covers } from '../journal/signers.ts';
import type { ActionState } from '../journal/state.ts';
import { breakDown, deny } from './endings.ts';
import type { Proposal, ResourceState } from './facts.ts';
import { openRequest } from './requests.ts';
import type { Transition } from './transition.ts';

// An action is reviewed twice: when it is proposed, and on fresh facts just before its first send.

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

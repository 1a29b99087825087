import { abandon } from '../core/engine/effects.ts';
import { stopsForPause } from '../core/engine/pause.ts';
import { authorize, isStillAllowed } from '../core/engine/allow.ts';
import { raiseAlarm } from '../core/engine/endings.ts';
import { review } from '../core/engine/review.ts';
import type { Transition } from '../core/engine/transition.ts';
import { isApproved } from '../core/gateway/proof.ts';
import { actionOf, effectOf, isHeldByMessages, isUnsent } from '../core/journal/queries.ts';
import type { ActionState } from '../core/journal/state.ts';
import { type Attempt, beginAttempt, dueEffect, makeAttempt } from '../worker/effect-attempt.ts';
import { beginCheck, type Check, loadFacts, subjectOf } from '../worker/facts.ts';
import type { Job, Step } from '../worker/job.ts';

/** One attempt at an action. However often Temporal runs this, the effect happens at most once. */
export const commitEffect: Step = async (job) => {
  const { value: begun, plan } = await job.runtime.change<Check | Attempt | void>(job.key, (transition) =>
    transition.state.effects.has(job.id) ? beginResend(transition, job) : beginCheck(transition, job),
  );
  if (!begun) return plan;
  if ('call' in begun) return makeAttempt(job, begun);

  const first = await allow(job, begun);
  return first.value ? makeAttempt(job, first.value) : first.plan;
};

/** Every first send passes here. A single commit uses the approval, claims the resource, reserves the limits and notes the attempt. */
async function allow(job: Job, check: Check) {
  const { runtime, key } = job;
  const facts = await loadFacts(job, check);
  const limits = (check.tool.limits ?? []).flatMap(({ name, per }) =>
    per === 'customer' ? [] : `${check.state.principal.tenant} ${name}`,
  );

  return runtime.limits.runUnderAll(limits, () =>
    runtime.record(key, async (transition) => {
      const { state } = transition;
      const subject = await subjectOf(transition, job, facts);
      if (!subject) return;
      const { action, proposal, resourceState } = subject;
      // Judged again, on fresh facts: it may now be denied, or need asking again.
      if (!review(transition, action, proposal, resourceState)) return;
      if (isHeldByMessages(state, action) || stopsForPause(transition) || runtime.isDraining) return;
      if (action.request && !isApproved(state, action, await verifiedSignatures(job, action)))
        return raiseAlarm(transition, action, 'approval_unverified');

      authorize(transition, action, proposal, resourceState);
      return beginAttempt(transition, effectOf(state, action.id));
    }),
  );
}

/** Under the same key, or after attempts that certainly never left. */
async function beginResend(transition: Transition, job: Job): Promise<Attempt | void> {
  const effect = dueEffect(transition, job);
  if (!effect || (isUnsent(effect) && stopsForPause(transition))) return;
  const action = actionOf(transition.state, effect.id);
  const tool = transition.agent.tools.get(effect.tool);
  if (tool?.kind !== 'action') return abandon(transition, effect, 'tool_removed');
  // What has not left yet still meets what has happened since its allow.
  if (isUnsent(effect) && effect.attempts > 0) {
    if (!transition.state.principal.scopes.includes(tool.scope))
      return abandon(transition, effect, 'missing_scope');
    if (transition.isPaused(effect.tool) && !action.request?.rules.includes('paused'))
      return transition.append({ type: 'effect_paused', effectId: effect.id });
  }
  const isAllowed = isStillAllowed(transition, action, tool, await verifiedSignatures(job, action));
  return (isAllowed && beginAttempt(transition, effect)) || abandon(transition, effect, 'no_longer_allowed');
}

/** The worker checks each signature itself, whatever the journal says of it. */
async function verifiedSignatures({ runtime }: Job, { request }: ActionState) {
  const claims = await Promise.all(request?.signatures.map(({ token }) => runtime.verify(token)) ?? []);
  return claims.filter((each) => each !== undefined);
}

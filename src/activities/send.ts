import { isDue } from '../core/engine/agenda.ts';
import { type Doubt, endAttempt, failUnsent, type Word } from '../core/engine/effects.ts';
import { sendByOf } from '../core/engine/recovery.ts';
import { authorize, isStillAllowed, raiseAlarm } from '../core/engine/review.ts';
import type { Transition } from '../core/engine/transition.ts';
import { isApproved } from '../core/gateway/proof.ts';
import type { CommandClaims } from '../core/gateway/tokens.ts';
import { effectOf } from '../core/journal/queries.ts';
import type { ActionState, EffectState } from '../core/journal/state.ts';
import type { Plan } from '../workflows/protocol.ts';
import { reviewAction } from './check.ts';
import { callFor, type Job, type Step } from '../worker/job.ts';
import { type ProviderCall, providerCall, providerResultOf } from '../worker/provider.ts';

interface Attempt {
  number: number;
  sendBy: number;
  call: ProviderCall;
}

/** One attempt at an effect. The attempt is in the journal before anything leaves. */
export const send: Step = async (job) => {
  const { runtime, key, id } = job;
  const isFirst = ({ state }: Transition) => !state.effects.has(id) || undefined;
  const { value: needsAllow } = await runtime.change(key, isFirst, { provisional: true });
  const { plan, value: attempt } = needsAllow ? await allowAndBegin(job) : await beginAnother(job);
  if (!attempt) return plan;

  const { call, sendBy } = attempt;
  let isTooLate = false;
  const outcome = await callFor(job, call.callee, (signal) => {
    isTooLate = Date.now() > sendBy;
    return isTooLate ? undefined : call.sender.run(call.input, { ...call.context, signal });
  });
  if (isTooLate) return recordUnsent(job, attempt);
  if ('late' in outcome) {
    void outcome.late.then(async (late) => {
      if (late.kind === 'returned') await recordLate(job, attempt, providerResultOf(job, call, late));
    });
  }
  return recordResult(job, attempt, providerResultOf(job, call, outcome));
};

async function verifiedSignatures({ runtime }: Job, { request }: ActionState): Promise<CommandClaims[]> {
  const claims = await Promise.all(request?.signatures.map(({ token }) => runtime.verify(token)) ?? []);
  return claims.filter((each) => each !== undefined);
}

function allowAndBegin(job: Job) {
  return reviewAction(job, async (transition, action, proposal, standing) => {
    const { state } = transition;
    if (action.request && !isApproved(state, action, await verifiedSignatures(job, action))) {
      return raiseAlarm(transition, action, 'approval_unverified');
    }
    authorize(transition, action, proposal, standing);
    return begin(transition, effectOf(state, action.id));
  });
}

function beginAnother(job: Job) {
  return job.runtime.change(job.key, async (transition) => {
    const { state, agent } = transition;
    if (!isDue(transition, 'send', job.id)) return undefined;
    const effect = effectOf(state, job.id);
    if (effect.inFlight)
      return endAttempt(transition, effect, effect.attempts, { status: 'doubt', code: 'lost' });

    const action = state.actions.get(effect.id);
    const tool = agent.tools.get(effect.tool);
    const isAllowed = action
      ? tool?.kind === 'action' &&
        isStillAllowed(transition, action, tool, await verifiedSignatures(job, action))
      : agent.channel !== undefined;
    if (isAllowed && sendByOf(transition, effect) > transition.now) return begin(transition, effect);
    if (effect.attempts === 0 && !action) failUnsent(transition, effect, 'tool_removed');
    else transition.append({ type: 'effect_unknown', effectId: effect.id });
    return undefined;
  });
}

function begin(transition: Transition, effect: EffectState): Attempt | undefined {
  const call = providerCall(transition, effect, 'execute_tool');
  const attempt = call && { number: effect.attempts + 1, sendBy: sendByOf(transition, effect), call };
  if (attempt)
    transition.append({
      type: 'effect_attempted',
      effectId: effect.id,
      attempt: attempt.number,
      sendBy: attempt.sendBy,
    });
  return attempt;
}

async function recordResult(job: Job, attempt: Attempt, result: Word | Doubt): Promise<Plan> {
  const { runtime, key, id } = job;
  let isOvertaken = false;
  const plan = await runtime.record(key, (transition) => {
    const effect = transition.state.effects.get(id);
    isOvertaken = !effect?.inFlight || effect.attempts !== attempt.number;
    if (effect && !isOvertaken) endAttempt(transition, effect, attempt.number, result);
  });
  // This worker may have been taken for dead, and then no workflow is waiting for its plan.
  if (isOvertaken && result.status !== 'doubt') await recordLate(job, attempt, result);
  return plan;
}

/** Where the key makes it safe, recovery sends it after all. Otherwise it has failed, for certain. */
function recordUnsent(job: Job, attempt: Attempt): Promise<Plan> {
  const status = attempt.call.sender.recovery.resend ? 'doubt' : 'failed';
  return recordResult(job, attempt, { status, code: 'not_sent_in_time' });
}

/** The activity is over, so the workflow must be told. If that fails, a worker's sweep finds the ticket. */
async function recordLate(job: Job, attempt: Attempt, word: Word | Doubt): Promise<void> {
  const { runtime, key, id } = job;
  try {
    await runtime.record(key, (transition) => {
      const effect = transition.state.effects.get(id);
      if (effect) endAttempt(transition, effect, attempt.number, word);
    });
    await runtime.wake(key);
  } catch {
    runtime.options.logger.error(
      { ticket: key, effectId: id, status: word.status },
      'A late result could not be journalled',
    );
  }
}

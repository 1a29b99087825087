import { isDue } from '../core/engine/agenda.ts';
import { endQuery } from '../core/engine/effects.ts';
import { effectOf } from '../core/journal/queries.ts';
import { callFor, type Step } from '../worker/job.ts';
import { providerCall, providerResultOf } from '../worker/provider.ts';

/** Asks the provider what became of an effect. */
export const reconcileEffect: Step = async (job) => {
  const { runtime, key, id } = job;
  const { value: question, plan } = await runtime.change(key, (transition) => {
    const { state, now } = transition;
    if (!isDue(transition, job)) return;
    const effect = effectOf(state, id);
    if (effect.askingSince !== undefined)
      return endQuery(transition, effect, effect.askingSince, { status: 'doubt', code: 'lost' });
    const call = providerCall(transition, effect, 'reconcile');
    if (call?.sender.recovery.find === undefined)
      return endQuery(transition, effect, now, { status: 'doubt', code: 'tool_changed' });
    transition.append({ type: 'query_started', effectId: id });
    return { call, askedAt: now };
  });
  if (!question) return plan;

  const { call, askedAt } = question;
  const outcome = await callFor(job, call.callee, (signal) =>
    call.sender.recovery.find?.(call.input, { ...call.context, signal }),
  );
  const hasNoTrace = outcome.kind === 'returned' && (outcome.value === undefined || outcome.value === null);
  const answer = hasNoTrace ? undefined : providerResultOf(job, call, outcome);
  const recorded = await runtime.record(key, (transition) => {
    const effect = transition.state.effects.get(id);
    if (effect) endQuery(transition, effect, askedAt, answer);
  });
  return recorded.plan;
};

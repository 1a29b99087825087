import { isDue } from '../core/engine/agenda.ts';
import { endAttempt, hasResult, type NoResult, type ProviderResult } from '../core/engine/effects.ts';
import { sendByOf } from '../core/engine/recovery.ts';
import type { Transition } from '../core/engine/transition.ts';
import { effectOf } from '../core/journal/queries.ts';
import type { EffectState } from '../core/journal/state.ts';
import type { Plan } from '../workflows/protocol.ts';
import { callFor, type Job } from './job.ts';
import { type ProviderCall, providerCall, providerResultOf } from './provider.ts';

// One attempt at an action or at delivering a reply. It is in the journal before anything leaves.

export interface Attempt {
  number: number;
  sendBy: number;
  call: ProviderCall;
}

/** The job's effect, if an attempt at it is due. One that went down with its worker is recorded as in doubt. */
export function dueEffect(transition: Transition, job: Job): EffectState | void {
  if (!isDue(transition, job)) return;
  const effect = effectOf(transition.state, job.id);
  return effect.inFlight
    ? endAttempt(transition, effect, effect.attempts, { status: 'doubt', code: 'lost' })
    : effect;
}

/** Gives nothing where the tool is gone, or the provider may have forgotten the key. */
export function beginAttempt(transition: Transition, effect: EffectState): Attempt | undefined {
  const call = providerCall(transition, effect, 'execute_tool');
  const sendBy = sendByOf(transition, effect);
  if (!call || sendBy <= transition.now) return undefined;
  const number = effect.attempts + 1;
  transition.append({ type: 'effect_attempted', effectId: effect.id, attempt: number, sendBy });
  return { number, sendBy, call };
}

/** Calls the provider, and journals how that ended, however late. */
export async function makeAttempt(job: Job, attempt: Attempt): Promise<Plan> {
  const { call, sendBy } = attempt;
  let hasLeft = false;
  const outcome = await callFor(job, call.callee, (signal) => {
    hasLeft = Date.now() <= sendBy;
    return hasLeft ? call.sender.run(call.input, { ...call.context, signal }) : undefined;
  });
  if (!hasLeft) return recordEnd(job, attempt, { status: 'unsent', code: 'not_sent_in_time' });

  const plan = await recordEnd(job, attempt, providerResultOf(job, call, outcome), outcome.tookMs);
  if ('late' in outcome) {
    void outcome.late.then(async (late) => {
      const result = late.kind === 'returned' ? providerResultOf(job, call, late) : undefined;
      if (result && hasResult(result)) await recordLate(job, attempt, result);
    });
  }
  return plan;
}

async function recordEnd(
  job: Job,
  { number }: Attempt,
  end: ProviderResult | NoResult,
  tookMs?: number,
): Promise<Plan> {
  const { runtime, key, id } = job;
  const { plan, value: isUnexpected } = await runtime.record(key, (transition) => {
    const effect = transition.state.effects.get(id);
    const isAwaited = effect?.inFlight && effect.attempts === number;
    if (effect) endAttempt(transition, effect, number, end, tookMs);
    return !isAwaited && end.status !== 'doubt';
  });
  // The attempt was given up on, so no workflow is waiting for this plan. If the signal fails, the sweep will do.
  if (isUnexpected) await runtime.wake(key);
  return plan;
}

async function recordLate(job: Job, attempt: Attempt, result: ProviderResult): Promise<void> {
  try {
    await recordEnd(job, attempt, result);
  } catch {
    const fields = { ticket: job.key, effectId: job.id, status: result.status };
    job.runtime.options.logger.error(fields, 'A late result could not be journalled');
  }
}

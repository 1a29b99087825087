import { Jobs } from '../worker/jobs.ts';
import { notingLosses } from '../worker/losses.ts';
import type { Runtime } from '../worker/runtime.ts';
import type { Step } from '../worker/job.ts';
import type { Activities, Task } from '../workflows/protocol.ts';
import { callModel } from './call-model.ts';
import { checkAction } from './check-action.ts';
import { commitEffect } from './commit-effect.ts';
import { readReply } from './read-reply.ts';
import { reconcileEffect } from './reconcile-effect.ts';
import { runLookup } from './run-lookup.ts';
import { sendReply } from './send-reply.ts';
import { takeInputs, takeInputsAtOnce } from './take-inputs.ts';

/** The step that carries out each kind of task. */
export const STEPS: Record<Task['kind'], Step> = {
  model: callModel,
  lookup: runLookup,
  check: checkAction,
  effect: commitEffect,
  reconcile: reconcileEffect,
  reading: readReply,
  reply: sendReply,
};

export function createActivities(runtime: Runtime, mostCalls: number): Activities {
  const jobs = new Jobs(runtime, mostCalls);
  const activityFor = (kind: Task['kind']) => jobs.activityFor(kind, STEPS[kind]);
  return {
    takeInputs: (key, inputs) =>
      jobs.asActivity(key, () => notingLosses((last) => takeInputs(runtime, key, inputs, last))),
    takeInputsAtOnce: (key, inputs, sentAt) => takeInputsAtOnce(runtime, key, inputs, sentAt),
    callModel: activityFor('model'),
    runLookup: activityFor('lookup'),
    checkAction: activityFor('check'),
    commitEffect: activityFor('effect'),
    reconcileEffect: activityFor('reconcile'),
    readReply: activityFor('reading'),
    sendReply: activityFor('reply'),
  };
}

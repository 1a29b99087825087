import { abandon } from '../core/engine/effects.ts';
import { beginAttempt, dueEffect, makeAttempt } from '../worker/effect-attempt.ts';
import type { Step } from '../worker/job.ts';

/** One attempt at delivering a reply through the agent's channel, with the same care as a refund. */
export const sendReply: Step = async (job) => {
  const { value: attempt, plan } = await job.runtime.change(job.key, (transition) => {
    const delivery = dueEffect(transition, job);
    return delivery && (beginAttempt(transition, delivery) ?? abandon(transition, delivery, 'tool_removed'));
  });
  return attempt ? makeAttempt(job, attempt) : plan;
};

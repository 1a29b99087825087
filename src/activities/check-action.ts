import { review } from '../core/engine/review.ts';
import { beginCheck, loadFacts, subjectOf } from '../worker/facts.ts';
import type { Step } from '../worker/job.ts';

/** Loads a proposed action's facts and judges it. `review` denies it, opens a request for signatures, or clears it. */
export const checkAction: Step = async (job) => {
  const { runtime, key } = job;
  const { value: check, plan } = await runtime.change(key, (transition) => beginCheck(transition, job));
  if (!check) return plan;

  const facts = await loadFacts(job, check);
  const recorded = await runtime.record(key, async (transition) => {
    const subject = await subjectOf(transition, job, facts);
    if (subject) review(transition, subject.action, subject.proposal, subject.resourceState);
  });
  return recorded.plan;
};

import { review } from '../core/engine/review.ts';
import type { Transition } from '../core/engine/transition.ts';
import { beginCheck, type CheckedFacts, loadFacts, subjectOf } from '../worker/facts.ts';
import type { Job, Step } from '../worker/job.ts';

/** Loads a proposed action's facts and judges it. */
export const checkAction: Step = async (job) => {
  const { runtime, key } = job;
  const { value: check, plan } = await runtime.change(key, (transition) => beginCheck(transition, job));
  if (!check) return plan;

  const facts = await loadFacts(job, check);
  return (await runtime.record(key, (transition) => judge(transition, job, facts))).plan;
};

/** An action whose tool has no `facts` calls nothing outside, so it is judged in the commit that opens it. */
export async function checkWithoutFacts(transition: Transition, opener: Job): Promise<void> {
  for (const event of transition.events.filter((each) => each.type === 'action_opened')) {
    const tool = transition.agent.tools.get(event.tool);
    if (tool?.kind !== 'action' || tool.facts) continue;
    const job = { ...opener, kind: 'check', id: event.actionId } as const;
    const check = await beginCheck(transition, job);
    if (check) await judge(transition, job, { ...check, result: { kind: 'found', facts: null }, factsMs: 0 });
  }
}

/** `review` denies the action, opens a request for signatures, or clears it. */
async function judge(transition: Transition, job: Job, facts: CheckedFacts): Promise<void> {
  const subject = await subjectOf(transition, job, facts);
  if (subject) review(transition, subject.action, subject.proposal, subject.resourceState);
}

import { isDue } from '../core/engine/agenda.ts';
import { endReading } from '../core/engine/attempts.ts';
import { attemptTime } from '../core/engine/budget.ts';
import { recordsOf } from '../core/engine/finish.ts';
import { stopsForPause } from '../core/engine/pause.ts';
import type { Transition } from '../core/engine/transition.ts';
import { openTurn } from '../core/journal/queries.ts';
import { readerRequest } from '../core/replies/reader.ts';
import type { Step } from '../worker/job.ts';
import { askModel } from '../worker/model-call.ts';

function readingOf({ state }: Transition, stepId: string) {
  const step = openTurn(state)?.step;
  return step?.id === stepId ? step.reading : undefined;
}

/** One attempt of the reader: a model call without tools, which holds a reply against the journal's account. */
export const readReply: Step = async (job) => {
  const { runtime, key, id: stepId } = job;
  const { value: attempt, plan } = await runtime.change(key, (transition) => {
    const { agent, now } = transition;
    const reading = readingOf(transition, stepId);
    if (!reading || !isDue(transition, job)) return;
    if (reading.runningSince !== undefined) return endReading(transition, { fault: 'lost' });
    if (stopsForPause(transition)) return;
    const records = transition.guard('instructions', () => recordsOf(transition));
    if (!agent.reader || !records) return endReading(transition, { fault: 'bug' });

    transition.append({ type: 'reading_started', stepId });
    const call = { agent: agent.name, model: agent.reader, ...attemptTime(transition, agent.modelTimeoutMs) };
    return {
      call,
      startedAt: now,
      ...readerRequest({ text: reading.text, unchecked: reading.unchecked, records }),
    };
  });
  if (!attempt) return plan;

  const { call, startedAt, instructions, text } = attempt;
  const { result, tookMs } = await askModel(job, call, {
    instructions,
    messages: [{ role: 'customer', text }],
    tools: [],
  });
  const recorded = await runtime.record(key, (transition) => {
    if (readingOf(transition, stepId)?.runningSince === startedAt) endReading(transition, result, tookMs);
  });
  return recorded.plan;
};

import { z } from 'zod';
import { isModelError, type Message, type ModelResponse } from '../agent/model.ts';
import { offeredTools } from '../agent/offer.ts';
import type { ResolvedAgent } from '../agent/resolved.ts';
import { BOUNDS } from '../common/bounds.ts';
import { idSchema, ticketRef } from '../common/identity.ts';
import { copyOf } from '../common/json.ts';
import { isDue } from '../core/engine/agenda.ts';
import { endStep, type ModelAnswer, type ModelFailure } from '../core/engine/attempts.ts';
import { timeLeftMs } from '../core/engine/budget.ts';
import type { Transition } from '../core/engine/transition.ts';
import { idOf } from '../core/journal/ids.ts';
import { openTurn } from '../core/journal/queries.ts';
import type { TicketState } from '../core/journal/state.ts';
import { copyTranscript, NOTES } from '../core/journal/transcript.ts';
import type { CallOutcome } from '../worker/call-out.ts';
import { outageOf } from '../worker/failures.ts';
import { callFor, type Job, type Step } from '../worker/job.ts';

const count = z.int().min(0).catch(0);
const usageSchema = z
  .object({ inputTokens: count, outputTokens: count, cachedTokens: count.optional() })
  .optional();
const failureSchema = z.object({
  fault: z.enum(['timeout', 'unavailable', 'malformed', 'rejected', 'invalid_proposal']),
  reason: idSchema.optional().catch(undefined),
  usage: usageSchema,
  retryAfterMs: z.number().optional().catch(undefined),
});
const responseSchema = z.object({
  text: z.string(),
  calls: z.array(z.object({ id: z.string().optional(), name: z.string(), arguments: z.string() })),
  usage: usageSchema,
  native: z.string().optional(),
});

function isOut({ state }: Transition, stepId: string): boolean {
  const step = openTurn(state)?.step;
  return step?.id === stepId && !step.answer && !step.failure;
}

/** One attempt of the model. */
export const model: Step = async (job) => {
  const { runtime, key, id: stepId } = job;
  const { value: attempt, plan } = await runtime.change(key, (transition) => {
    if (!isDue(transition, 'model', stepId)) return undefined;
    if (isOut(transition, stepId)) return endStep(transition, stepId, { fault: 'lost' });
    transition.append({ type: 'model_started', stepId });
    const { agent, state } = transition;
    const request = {
      ticket: ticketRef(key),
      instructions: [agent.instructions, agent.finish.instructions].filter(Boolean).join('\n\n'),
      messages: [...subjectNote(agent, state), ...copyTranscript(state)],
      tools: copyOf(offeredTools(agent, state.principal)),
      timeLeftMs: Math.min(agent.modelTimeoutMs, timeLeftMs(transition)),
    };
    return { agent, request, isLastOfTime: timeLeftMs(transition) <= agent.modelTimeoutMs };
  });
  if (!attempt) return plan;

  const { agent, request, isLastOfTime } = attempt;
  const attributes = { 'gen_ai.operation.name': 'chat', 'gen_ai.request.model': agent.model.id };
  const callee = {
    agent: agent.name,
    timeoutMs: request.timeLeftMs,
    span: `chat ${agent.model.id}`,
    attributes,
  };
  const outcome = await callFor(job, callee, (signal) => agent.model.respond({ ...request, signal }));
  const result =
    outcome.kind === 'timeout' && isLastOfTime ? { fault: 'deadline' as const } : resultOf(job, outcome);
  return runtime.record(key, (transition) => {
    if (isOut(transition, stepId)) endStep(transition, stepId, result);
  });
};

/** Of the ticket's context, the model sees only the fields that it must repeat as arguments. */
function subjectNote({ tools }: ResolvedAgent, { context }: TicketState): Message[] {
  const bound = [...tools.values()].flatMap(({ bind = {} }) => Object.values(bind));
  const fields = Object.entries(context).filter(([field]) => bound.includes(field));
  return fields.length > 0 ? [{ role: 'note', text: NOTES.subject(Object.fromEntries(fields)) }] : [];
}

function resultOf(
  { runtime, key, id }: Job,
  outcome: CallOutcome<ModelResponse>,
): ModelAnswer | ModelFailure {
  if (outcome.kind === 'returned') {
    const parsed = responseSchema.safeParse(outcome.value);
    if (parsed.success) return answerOf(id, parsed.data);
    runtime.reportBug(parsed.error, key, "the model's adapter");
    return { fault: 'bug' };
  }
  if (outcome.kind !== 'threw') return { fault: outcome.kind };

  const { error } = outcome;
  const failure = isModelError(error) ? failureSchema.safeParse(error).data : undefined;
  if (failure) return failure;
  const outage = outageOf(error);
  if (outage) return { fault: outage.kind, retryAfterMs: outage.retryAfterMs };
  runtime.reportBug(error, key, "the model's adapter");
  return { fault: 'bug' };
}

function answerOf(stepId: string, { text, calls, usage, native }: ModelResponse): ModelAnswer | ModelFailure {
  // The provider's own form repeats the answer, beside its reasoning.
  const bytes = Math.max(
    Buffer.byteLength(text + JSON.stringify(calls)),
    Buffer.byteLength(native ?? '') / 2,
  );
  if (bytes > BOUNDS.modelAnswerBytes) {
    return { fault: 'invalid_proposal', reason: 'answer_too_large', usage };
  }
  if (calls.length > BOUNDS.callsPerStep)
    return { fault: 'invalid_proposal', reason: 'too_many_calls', usage };
  if (!calls.every((call) => isJson(call.arguments)))
    return { fault: 'malformed', reason: 'invalid_model_json', usage };

  const paired = calls.map((call, position) => {
    const isOwnId = calls.findIndex(({ id }) => id === call.id) === position;
    return { ...call, id: (isOwnId && call.id) || `call_${idOf.call(stepId, position)}` };
  });
  return { usage, body: { text, calls: paired, native } };
}

function isJson(text: string): boolean {
  try {
    return JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}

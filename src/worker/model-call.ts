import { z } from 'zod';
import { isModelError, type Model, type ModelRequest, type ModelResponse } from '../agent/model.ts';
import { BOUNDS } from '../common/bounds.ts';
import { idSchema, ticketRef } from '../common/identity.ts';
import { isJson } from '../common/json.ts';
import type { ModelAnswer, ModelFailure } from '../core/engine/attempts.ts';
import { idOf } from '../core/journal/ids.ts';
import type { CallOutcome } from './call-out.ts';
import { outageOf } from './failures.ts';
import { callFor, type Job } from './job.ts';

const count = z.int().min(0).catch(0);
const usageSchema = z
  .object({
    inputTokens: count,
    outputTokens: count,
    cachedTokens: count.optional(),
    cacheWriteTokens: count.optional(),
  })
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

export interface ModelCallPlan {
  agent: string;
  model: Model;
  timeoutMs: number;
  /** Running out of that time is the turn's deadline, and not an outage. */
  endsTurn: boolean;
}

/** One request to the agent's model or its reader. Whatever comes of it is a result, and nothing is thrown. */
export async function askModel(
  job: Job,
  { agent, model, timeoutMs, endsTurn }: ModelCallPlan,
  request: Pick<ModelRequest, 'instructions' | 'messages' | 'tools'>,
): Promise<{ result: ModelAnswer | ModelFailure; tookMs: number }> {
  const name = model.name ?? model.id;
  const attributes = {
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': model.provider,
    'gen_ai.request.model': name,
  };
  const outcome = await callFor(job, { agent, timeoutMs, span: `chat ${name}`, attributes }, (signal) =>
    model.respond({ ...request, ticket: ticketRef(job.key), timeLeftMs: timeoutMs, signal }),
  );
  const result =
    outcome.kind === 'timeout' && endsTurn ? { fault: 'deadline' as const } : resultOf(job, outcome);
  return { result, tookMs: outcome.tookMs };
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
  if (isModelError(error) && error.advice)
    runtime.options.logger.error({ ticket: key, reason: error.reason }, error.advice);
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

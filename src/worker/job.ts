import type { Attributes } from '@opentelemetry/api';
import { inSpan } from '../operations/telemetry/index.ts';
import type { Plan, Task } from '../workflows/protocol.ts';
import { callOut, type CallOutcome } from './call-out.ts';
import type { Runtime } from './runtime.ts';

/** One task of one ticket, as a worker carries it out. */
export interface Job extends Pick<Task, 'kind' | 'id'> {
  runtime: Runtime;
  key: string;
  /** Aborts once the result can no longer be used. */
  signal: AbortSignal;
}

export type Step = (job: Job) => Promise<Plan>;

export interface Callee {
  agent: string;
  /** Default: the agent's model. */
  tool?: string;
  timeoutMs: number;
  span: string;
  attributes?: Attributes;
}

/** Calls user code for a job: under its timeout, in a span, and noting how long it took. */
export async function callFor<Value>(
  { key, id, signal }: Job,
  { agent, tool, timeoutMs, span, attributes }: Callee,
  call: (signal: AbortSignal) => Value | PromiseLike<Value>,
): Promise<CallOutcome<Value> & { tookMs: number }> {
  const ids = {
    'countersign.ticket': key,
    'countersign.call': id,
    'gen_ai.agent.name': agent,
    'gen_ai.tool.name': tool,
    ...(span.startsWith('execute_tool ') && { 'gen_ai.operation.name': 'execute_tool' }),
  };
  const traced = (callSignal: AbortSignal) =>
    inSpan(span, { ...ids, ...attributes }, async () => call(callSignal));
  const startedAt = Date.now();
  return { ...(await callOut(traced, timeoutMs, signal)), tookMs: Date.now() - startedAt };
}

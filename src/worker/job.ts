import type { Attributes } from '@opentelemetry/api';
import { inSpan } from '../operations/telemetry/index.ts';
import type { Plan, Task } from '../workflows/protocol.ts';
import { callOut, type CallOutcome } from './call-out.ts';
import { callName, type Runtime } from './runtime.ts';

/** One task of one ticket, as a worker carries it out. */
export interface Job {
  runtime: Runtime;
  key: string;
  kind: Task['kind'];
  id: string;
  /** Aborts once the result can no longer be used. */
  signal: AbortSignal;
}

export type Step = (job: Job) => Promise<Plan>;

export interface Callee {
  agent: string;
  /** Default: the agent's model. */
  tool?: string;
  timeoutMs: number;
  /** What is called, where the job's kind does not say. */
  as?: Task['kind'];
  span: string;
  attributes?: Attributes;
}

/** Calls user code for a job: under its timeout, in a span, and noting how quick it was. */
export async function callFor<Value>(
  { runtime, key, kind, id, signal }: Job,
  { agent, tool, timeoutMs, as = kind, span, attributes }: Callee,
  call: (signal: AbortSignal) => Value | PromiseLike<Value>,
): Promise<CallOutcome<Value>> {
  const ids = {
    'countersign.ticket': key,
    'countersign.call': id,
    'gen_ai.agent.name': agent,
    'gen_ai.tool.name': tool,
  };
  const traced = (callSignal: AbortSignal) =>
    inSpan(span, { ...ids, ...attributes }, async () => call(callSignal));
  const isEffect = as === 'send' || as === 'reconcile';
  const done = isEffect ? undefined : runtime.pace.watch(callName(agent, as, tool));
  const outcome = await callOut(traced, timeoutMs, signal);
  done?.({ answered: outcome.kind === 'returned' });
  return outcome;
}

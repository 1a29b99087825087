import { isTruncated } from '../agent/results.ts';
import type { Lookup } from '../agent/tools.ts';
import { copyOf } from '../common/json.ts';
import { isDue } from '../core/engine/agenda.ts';
import { endLookup, type LookupResult } from '../core/engine/attempts.ts';
import { attemptTime } from '../core/engine/budget.ts';
import { answerCall } from '../core/engine/endings.ts';
import { stopsForPause } from '../core/engine/pause.ts';
import { timeoutOf } from '../core/engine/recovery.ts';
import { toolContext } from '../core/gateway/judge.ts';
import { callOf } from '../core/journal/queries.ts';
import type { CallOutcome } from '../worker/call-out.ts';
import { outageOf } from '../worker/failures.ts';
import { callFor, type Job, type Step } from '../worker/job.ts';
import { project } from '../worker/output.ts';

/** One attempt of an allowed lookup. */
export const runLookup: Step = async (job) => {
  const { runtime, key, id: callId } = job;
  const { value: attempt, plan } = await runtime.change(key, (transition) => {
    if (!isDue(transition, job)) return undefined;
    const { state, agent } = transition;
    const call = callOf(state, callId);
    const { name } = call.proposal;
    const tool = agent.tools.get(name);
    if (call.runningSince !== undefined) return endLookup(transition, call, { kind: 'lost' });
    if (stopsForPause(transition)) return undefined;
    if (tool?.kind !== 'lookup' || !state.principal.scopes.includes(tool.scope)) {
      return answerCall(transition, callId, { ok: false, code: 'tool_changed' });
    }

    transition.append({ type: 'lookup_started', callId, attempt: call.attempts + 1 });
    const { timeoutMs, endsTurn } = attemptTime(transition, timeoutOf(tool));
    return {
      number: call.attempts,
      name,
      tool,
      input: copyOf(call.input),
      context: toolContext(state),
      callee: { agent: agent.name, tool: name, timeoutMs, span: `execute_tool ${name}` },
      endsTurn,
    };
  });
  if (!attempt) return plan;

  const { number, name, tool, input, context, callee, endsTurn } = attempt;
  const outcome = await callFor(job, callee, (signal) => tool.run(input, { ...context, signal }));
  const result =
    outcome.kind === 'timeout' && endsTurn
      ? { kind: 'deadline' as const }
      : resultOf(job, name, tool, outcome);
  const recorded = await runtime.record(key, (transition) => {
    const call = transition.state.calls.get(callId);
    if (call?.runningSince !== undefined && call.attempts === number)
      endLookup(transition, call, result, outcome.tookMs);
  });
  return recorded.plan;
};

function resultOf(
  { runtime, key }: Job,
  name: string,
  tool: Lookup,
  outcome: CallOutcome<unknown>,
): LookupResult {
  if (outcome.kind === 'threw') {
    const outage = outageOf(outcome.error);
    if (!outage) runtime.reportBug(outcome.error, key, `${name}'s run`);
    return outage ?? { kind: 'bug' };
  }
  if (outcome.kind !== 'returned') return { kind: outcome.kind };

  const { value } = outcome;
  try {
    if (value === undefined || (value === null && !tool.output.safeParse(null).success))
      return { kind: 'not_found' };
    // The budget decides what size is too large.
    const data = project(tool.output, isTruncated(value) ? value.output : value, Infinity);
    return { kind: 'found', data, truncated: isTruncated(value), evidence: tool.evidence };
  } catch (error) {
    runtime.reportBug(error, key, `${name}'s output`);
    return { kind: 'invalid' };
  }
}

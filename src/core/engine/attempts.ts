import type { ModelCall, ModelFault, Usage } from '../../agent/model.ts';
import type { Lookup } from '../../agent/tools.ts';
import type { Json } from '../../common/json.ts';
import { must } from '../../common/errors.ts';
import { lastStep, lastTurn } from '../journal/queries.ts';
import type { CallState } from '../journal/state.ts';
import type { Outcome } from '../../common/vocabulary.ts';
import { readerFindings } from '../replies/reader.ts';
import { answerCall, failOnBug, handOver } from './endings.ts';
import { type Failure, isCrashing, takeRetry } from './retries.ts';
import type { Transition } from './transition.ts';

// What follows from the end of an attempt of the model, the reader or a lookup.

export interface ModelAnswer {
  usage?: Usage;
  body: { text: string; calls: ModelCall[]; native?: string };
}

export interface ModelFailure {
  /** `deadline`: it was the turn's time that ran out, and not the attempt's own. */
  fault: ModelFault | 'lost' | 'bug' | 'deadline';
  reason?: string;
  usage?: Usage;
  retryAfterMs?: number;
}

const FAULTS: Record<ModelFailure['fault'], { outcome: Outcome; reason?: string }> = {
  timeout: { outcome: 'model_timeout' },
  unavailable: { outcome: 'model_unavailable' },
  lost: { outcome: 'model_unavailable', reason: 'worker_lost' },
  malformed: { outcome: 'invalid_proposal', reason: 'invalid_model_response' },
  rejected: { outcome: 'model_unavailable', reason: 'request_rejected' },
  invalid_proposal: { outcome: 'invalid_proposal' },
  bug: { outcome: 'failed', reason: 'adapter_or_tool_error' },
  deadline: { outcome: 'deadline' },
};

const isRetried = (fault: ModelFailure['fault']): fault is Failure['kind'] =>
  fault === 'timeout' || fault === 'unavailable' || fault === 'lost' || fault === 'malformed';

const spendingOf = ({ agent, now }: Transition, model: string, usage?: Usage) => ({
  usage,
  cost: agent.costOf?.(model, usage, now),
});

export function endStep(transition: Transition, result: ModelAnswer | ModelFailure, tookMs?: number): void {
  const { state, agent } = transition;
  const stepId = lastStep(state).id;
  const model = agent.model.id;
  const spending = spendingOf(transition, model, result.usage);
  if ('body' in result)
    return transition.append({
      type: 'model_answered',
      stepId,
      model,
      tookMs,
      ...spending,
      body: result.body,
    });

  const { fault, retryAfterMs } = result;
  const { outcome, reason: usualReason } = FAULTS[fault];
  const { reason = usualReason } = result;
  const call = { id: stepId, attempts: lastTurn(state).model };
  const retry = isRetried(fault) ? takeRetry(transition, 'steps', call, { kind: fault, retryAfterMs }) : {};
  const journalled = fault === 'deadline' ? 'timeout' : fault;
  transition.append({
    type: 'model_failed',
    stepId,
    fault: journalled,
    reason,
    ...spending,
    tookMs,
    ...retry,
  });
  if (retry.retryAt === undefined) handOver(transition, outcome, reason);
}

/** The reader is waited for as the model is. Whatever else keeps it from a verdict holds the reply. */
export function endReading(
  transition: Transition,
  result: ModelAnswer | ModelFailure,
  tookMs?: number,
): void {
  const { id: stepId, reading } = lastStep(transition.state);
  const model = transition.agent.reader?.id ?? 'none';
  const spending = spendingOf(transition, model, result.usage);
  if ('fault' in result && isRetried(result.fault) && result.fault !== 'malformed') {
    const call = { id: stepId, attempts: must(reading, 'reading') };
    const retry = takeRetry(transition, 'steps', call, {
      kind: result.fault,
      retryAfterMs: result.retryAfterMs,
    });
    if (retry.retryAt !== undefined)
      return transition.append({
        type: 'reading_failed',
        stepId,
        code: result.fault,
        ...spending,
        tookMs,
        ...retry,
      });
  }
  const findings = 'body' in result ? readerFindings(result.body.text) : undefined;
  transition.append({ type: 'reply_read', stepId, model, ...spending, tookMs, body: { findings } });
}

export type LookupResult =
  | { kind: 'found'; data: Json; truncated: boolean; evidence: Lookup['evidence'] }
  | { kind: 'timeout' | 'unavailable' | 'lost'; retryAfterMs?: number }
  | { kind: 'not_found' | 'invalid' | 'bug' | 'deadline' };

export const outageCode = (kind: string) => (kind === 'timeout' ? 'lookup_timeout' : 'lookup_unavailable');

export function endLookup(
  transition: Transition,
  call: CallState,
  result: LookupResult,
  tookMs?: number,
): void {
  const callId = call.id;
  const endTurn = (outcome: Outcome) => {
    answerCall(transition, callId, { ok: false, code: outcome }, { final: true, tookMs });
    if (outcome === 'failed') failOnBug(transition);
    else handOver(transition, outcome);
  };

  switch (result.kind) {
    case 'not_found':
      return answerCall(transition, callId, { ok: false, code: 'not_found' }, { tookMs });
    case 'invalid':
      return endTurn('invalid_tool_result');
    case 'bug':
      return endTurn('failed');
    case 'deadline':
      return endTurn('deadline');
    case 'found': {
      const { budget, strict } = transition.agent;
      const {
        data,
        truncated,
        evidence: { source = call.proposal.name, snapshot, synthetic = false } = {},
      } = result;
      const bytes = Buffer.byteLength(JSON.stringify(data));
      if (bytes > budget.resultBytes && !strict) {
        const hint = `It has ${bytes} bytes, and ${budget.resultBytes} are allowed. Ask for less.`;
        return answerCall(transition, callId, { ok: false, code: 'result_too_large', hint }, { tookMs });
      }
      const total = lastTurn(transition.state).spent.evidenceBytes + bytes;
      if (bytes > budget.resultBytes || total > budget.evidenceBytes) return endTurn('evidence_budget');
      const body = { data, source, snapshot };
      return transition.append({
        type: 'lookup_succeeded',
        callId,
        bytes,
        synthetic,
        truncated,
        tookMs,
        body,
      });
    }
    default: {
      const mayBeTheCause = isCrashing(call, result);
      const retry = takeRetry(transition, 'calls', { id: callId, attempts: call }, result);
      transition.append({ type: 'lookup_failed', callId, code: result.kind, tookMs, ...retry });
      // Told of it, the model could only bring down more workers.
      if (mayBeTheCause) handOver(transition, 'failed', 'worker_lost');
      else if (retry.retryAt === undefined)
        answerCall(transition, callId, { ok: false, code: outageCode(result.kind) });
    }
  }
}

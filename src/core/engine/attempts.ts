import type { ModelCall, ModelFault, Usage } from '../../agent/model.ts';
import type { Lookup } from '../../agent/tools.ts';
import type { Json } from '../../common/json.ts';
import { lastTurn } from '../journal/queries.ts';
import type { CallState } from '../journal/state.ts';
import type { Outcome } from '../../common/vocabulary.ts';
import { retryTime } from './budget.ts';
import { answerCall, failOnBug, handOver } from './endings.ts';
import type { Transition } from './transition.ts';

// What follows from the end of a model or lookup attempt.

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

const FAULTS: Record<ModelFailure['fault'], { outcome: Outcome; reason?: string; isRetried?: true }> = {
  timeout: { outcome: 'model_timeout', isRetried: true },
  unavailable: { outcome: 'model_unavailable', isRetried: true },
  lost: { outcome: 'model_unavailable', reason: 'worker_lost', isRetried: true },
  malformed: { outcome: 'invalid_proposal', reason: 'invalid_model_response', isRetried: true },
  rejected: { outcome: 'model_unavailable', reason: 'request_rejected' },
  invalid_proposal: { outcome: 'invalid_proposal' },
  bug: { outcome: 'failed', reason: 'adapter_or_tool_error' },
  deadline: { outcome: 'deadline' },
};

export function endStep(transition: Transition, stepId: string, result: ModelAnswer | ModelFailure): void {
  if ('body' in result) {
    return transition.append({ type: 'model_answered', stepId, model: transition.agent.model.id, ...result });
  }
  const { outcome, isRetried, reason: usualReason } = FAULTS[result.fault];
  const { reason = usualReason, usage } = result;
  const retryAt = isRetried && retryTime(transition, 'steps', result.retryAfterMs);
  const fault = result.fault === 'deadline' ? 'timeout' : result.fault;
  transition.append({ type: 'model_failed', stepId, fault, reason, usage, retryAt });
  if (retryAt === undefined) handOver(transition, outcome, reason);
}

export type LookupResult =
  | { kind: 'found'; data: Json; truncated: boolean; evidence: Lookup['evidence'] }
  | { kind: 'timeout' | 'unavailable' | 'lost'; retryAfterMs?: number }
  | { kind: 'not_found' | 'invalid' | 'bug' | 'deadline' };

export const outageCode = (kind: string) => (kind === 'timeout' ? 'lookup_timeout' : 'lookup_unavailable');

export function endLookup(transition: Transition, call: CallState, result: LookupResult): void {
  const callId = call.id;
  const endTurn = (outcome: Outcome) => {
    answerCall(transition, callId, { ok: false, code: outcome }, { final: true });
    if (outcome === 'failed') failOnBug(transition);
    else handOver(transition, outcome);
  };

  switch (result.kind) {
    case 'not_found':
      return answerCall(transition, callId, { ok: false, code: 'not_found' });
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
        return answerCall(transition, callId, { ok: false, code: 'result_too_large', hint });
      }
      const total = lastTurn(transition.state).spent.evidenceBytes + bytes;
      if (bytes > budget.resultBytes || total > budget.evidenceBytes) return endTurn('evidence_budget');
      const body = { data, source, snapshot };
      return transition.append({ type: 'lookup_succeeded', callId, bytes, synthetic, truncated, body });
    }
    default: {
      const retryAt = retryTime(transition, 'calls', result.retryAfterMs);
      transition.append({ type: 'lookup_failed', callId, code: result.kind, retryAt });
      if (retryAt === undefined) answerCall(transition, callId, { ok: false, code: outageCode(result.kind) });
    }
  }
}

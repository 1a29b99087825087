import type { Usage } from '../../../agent/model.ts';
import { must } from '../../../common/errors.ts';
import { idOf } from '../ids.ts';
import { callOf, lastTurn } from '../queries.ts';
import type { CallState, TicketState, TurnState } from '../state.ts';
import { flushNotes, NOTES, readMessages, resultMessage } from '../transcript.ts';
import type { CallResult } from '../../../common/vocabulary.ts';
import type { Folds } from './folds.ts';

export function countTime(turn: TurnState, from: number, until: number): void {
  turn.spent.ms += Math.max(until - Math.max(from, turn.countedUntil), 0);
  turn.countedUntil = Math.max(turn.countedUntil, until);
}

export function spendRetry(turn: TurnState, at: number, retryAt: number): void {
  turn.spent.retries++;
  countTime(turn, at, retryAt);
}

function countTokens(state: TicketState, usage?: Usage): void {
  if (!usage) return;
  const { tokens } = lastTurn(state);
  tokens.input += usage.inputTokens;
  tokens.output += usage.outputTokens;
  state.spent.tokens += usage.inputTokens + usage.outputTokens;
}

/** Results join the transcript together and in the order proposed, however the calls raced. */
function answer(state: TicketState, call: CallState, result: CallResult, at: number): void {
  const turn = lastTurn(state);
  if (call.runningSince !== undefined) countTime(turn, call.runningSince, at);
  call.runningSince = undefined;
  call.result = result;
  const calls = turn.step?.answer?.calls ?? [];
  if (calls.every((each) => each.result)) state.transcript.push(...calls.map(resultMessage));
}

export const turnFolds = {
  turn_started(state, { turnId, cause, seq, at }) {
    state.turns.push({
      id: turnId,
      cause,
      seq,
      startedAt: at,
      readBefore: state.read,
      spent: { steps: 0, calls: 0, retries: 0, ms: 0, evidenceBytes: 0 },
      countedUntil: at,
      tokens: { input: 0, output: 0 },
      calls: [],
    });
    state.spent.turns++;
    state.newsId = undefined;
    readMessages(state);
  },

  turn_ended(state, { outcome, reason, at }) {
    const turn = lastTurn(state);
    turn.ended = { outcome, reason, at };
    if (outcome !== 'replied' && outcome !== 'draft' && turn.step?.answer?.text)
      state.notes.push(NOTES.unsent);
  },

  model_started(state, { stepId, at }) {
    const turn = lastTurn(state);
    turn.step = { id: stepId, startedAt: at };
    turn.spent.steps++;
    state.newsId = undefined;
    flushNotes(state);
  },

  model_answered(state, { stepId, usage, body, at }) {
    const turn = lastTurn(state);
    const step = must(turn.step, 'step');
    const calls = body.calls.map((proposal, position) => ({
      id: idOf.call(stepId, position),
      turnId: turn.id,
      proposal,
      modelText: body.text,
      allowed: false,
      attempts: 0,
    }));
    step.answer = { text: body.text, calls, at };
    turn.calls.push(...calls);
    for (const call of calls) state.calls.set(call.id, call);
    state.transcript.push({ role: 'assistant', ...body });
    countTime(turn, step.startedAt, at);
    countTokens(state, usage);
  },

  model_failed(state, event) {
    const turn = lastTurn(state);
    const step = must(turn.step, 'step');
    step.failure = event;
    if (event.fault !== 'lost') countTime(turn, step.startedAt, event.at);
    if (event.retryAt !== undefined) spendRetry(turn, event.at, event.retryAt);
    countTokens(state, event.usage);
  },

  call_proposed(state, { callId, digest, kind, spent, body }) {
    Object.assign(callOf(state, callId), { digest, kind, input: body.input });
    if (spent) lastTurn(state).spent.calls++;
  },

  call_denied() {},

  lookup_allowed(state, { callId }) {
    callOf(state, callId).allowed = true;
  },

  lookup_started(state, { callId, attempt, at }) {
    Object.assign(callOf(state, callId), { attempts: attempt, runningSince: at, retryAt: undefined });
  },

  lookup_failed(state, { callId, code, retryAt, at }) {
    const turn = lastTurn(state);
    const call = callOf(state, callId);
    if (code !== 'lost') countTime(turn, call.runningSince ?? at, at);
    Object.assign(call, { runningSince: undefined, retryAt });
    if (retryAt === undefined) return;
    spendRetry(turn, at, retryAt);
    turn.spent.calls++;
  },

  lookup_succeeded(state, { callId, bytes, synthetic, truncated, body, at }) {
    const call = callOf(state, callId);
    const ref = `E${state.evidence.length + 1}`;
    const input = call.input ?? {};
    state.evidence.push({ ref, callId, tool: call.proposal.name, input, ...body, synthetic, truncated });
    lastTurn(state).spent.evidenceBytes += bytes;
    answer(state, call, { ok: true, ref, data: body.data, ...(truncated && { truncated }) }, at);
  },

  call_answered(state, { callId, final, body, at }) {
    const call = callOf(state, callId);
    call.final = final;
    answer(state, call, body.result, at);
  },
} satisfies Folds;

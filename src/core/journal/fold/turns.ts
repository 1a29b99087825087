import { must } from '../../../common/errors.ts';
import type { CallResult, Outcome } from '../../../common/vocabulary.ts';
import type { JournalEvent } from '../events.ts';
import { idOf } from '../ids.ts';
import { callOf, lastStep, lastTurn } from '../queries.ts';
import type { CallState, TicketState } from '../state.ts';
import { flushNotes, NOTES, readMessages, resultMessage } from '../transcript.ts';
import type { Folds } from './folds.ts';
import { countFailure, countTime, countTokens, NO_ATTEMPTS, noteFailure, noteStart } from './spending.ts';

/** In these the model had its say on every message of the turn. */
const OWN_ENDINGS: readonly Outcome[] = ['replied', 'draft', 'handoff_requested'];

const readingOf = (state: TicketState) => must(lastStep(state).reading, 'reading');

/** Results join the transcript together and in the order proposed, however the calls raced. */
function answer(
  state: TicketState,
  call: CallState,
  result: CallResult,
  event: JournalEvent<'lookup_succeeded' | 'call_answered'>,
): void {
  const turn = lastTurn(state);
  countTime(turn, call.runningSince, event);
  Object.assign(call, NO_ATTEMPTS, { result });
  const calls = turn.step?.answer?.calls ?? [];
  if (calls.every((each) => each.result)) state.transcript.push(...calls.map(resultMessage));
}

export const turnFolds = {
  turn_started(state, { turnId, cause, today, seq, at }) {
    state.turns.push({
      id: turnId,
      cause,
      seq,
      startedAt: at,
      spent: { steps: 0, calls: 0, retries: 0, ms: 0, evidenceBytes: 0 },
      excused: { steps: 0, calls: 0 },
      uselessAnswers: 0,
      wasReturned: false,
      model: { ...NO_ATTEMPTS },
      countedUntil: at,
      tokens: { input: 0, output: 0 },
      calls: [],
    });
    state.spent.turns++;
    state.shownSeq = seq;
    // In the transcript and only when it changes, so that what a provider has cached stays as it is.
    const setting = today && NOTES.setting(today, state.locale);
    if (setting && setting !== state.setting) {
      state.setting = setting;
      state.notes.push(setting);
    }
    readMessages(state, state.messages.length);
  },

  turn_ended(state, { turnId, outcome, reason, at }) {
    const turn = lastTurn(state);
    turn.ended = { outcome, reason, at };
    if (OWN_ENDINGS.includes(outcome)) state.considered = Math.max(state.considered, state.read);
    const reply = state.replies.findLast((each) => each.turnId === turnId);
    if (reply && outcome === 'replied') reply.answers = state.read;
    if (outcome !== 'replied' && outcome !== 'draft' && turn.step?.answer?.text && !turn.step.isSpent)
      state.notes.push(NOTES.unsent);
  },

  model_started(state, { stepId, seq, at }) {
    const turn = lastTurn(state);
    turn.step = { id: stepId, startedAt: at, isSpent: false };
    turn.spent.steps++;
    noteStart(turn.model, at);
    state.shownSeq = seq;
    flushNotes(state);
  },

  model_answered(state, event) {
    const { stepId, body, at } = event;
    const turn = lastTurn(state);
    const calls = body.calls.map((proposal, position) => ({
      ...NO_ATTEMPTS,
      id: idOf.call(stepId, position),
      turnId: turn.id,
      proposal,
      modelText: body.text,
      allowed: false,
      attempts: 0,
    }));
    lastStep(state).answer = { text: body.text, calls, at };
    turn.calls.push(...calls);
    for (const call of calls) state.calls.set(call.id, call);
    state.transcript.push({ role: 'assistant', ...body });
    countTime(turn, turn.model.runningSince, event);
    countTokens(state, event);
    turn.model = { ...NO_ATTEMPTS };
  },

  model_failed(state, event) {
    const turn = lastTurn(state);
    lastStep(state).isSpent = true;
    if (event.fault === 'malformed') turn.uselessAnswers++;
    countFailure(turn, 'steps', event.fault === 'lost' ? undefined : turn.model.runningSince, event);
    countTokens(state, event);
    noteFailure(turn.model, event.fault, event);
  },

  reading_requested(state, { body, seq }) {
    lastStep(state).reading = { ...NO_ATTEMPTS, ...body, seq };
  },

  reading_started(state, { at }) {
    lastTurn(state).spent.steps++;
    noteStart(readingOf(state), at);
  },

  reading_failed(state, event) {
    const reading = readingOf(state);
    countFailure(lastTurn(state), 'steps', event.code === 'lost' ? undefined : reading.runningSince, event);
    countTokens(state, event);
    noteFailure(reading, event.code, event);
  },

  reply_read(state, event) {
    const reading = readingOf(state);
    countTime(lastTurn(state), reading.runningSince, event);
    countTokens(state, event);
    Object.assign(reading, NO_ATTEMPTS, { verdict: event.body });
  },

  reply_returned(state, { body }) {
    lastTurn(state).wasReturned = true;
    lastStep(state).isSpent = true;
    state.notes.push(NOTES.returned(body.findings));
  },

  call_proposed(state, { callId, tool, digest, kind, spent, by, body }) {
    if (by) {
      const proposal = { id: callId, name: tool, arguments: JSON.stringify(body.input) };
      // No turn waits for it, so the model hears of its end in a note.
      const result = { ok: false, code: 'proposed_by_staff' } as const;
      state.calls.set(callId, {
        ...NO_ATTEMPTS,
        id: callId,
        proposal,
        modelText: '',
        allowed: false,
        attempts: 0,
        result,
      });
    }
    Object.assign(callOf(state, callId), { digest, kind, input: body.input });
    if (spent) lastTurn(state).spent.calls++;
  },

  call_denied() {},

  lookup_allowed(state, { callId }) {
    callOf(state, callId).allowed = true;
  },

  lookup_started(state, { callId, attempt, at }) {
    const call = callOf(state, callId);
    call.attempts = attempt;
    noteStart(call, at);
  },

  lookup_failed(state, event) {
    const turn = lastTurn(state);
    const call = callOf(state, event.callId);
    countFailure(turn, 'calls', event.code === 'lost' ? undefined : call.runningSince, event);
    if (event.retryAt !== undefined) turn.spent.calls++;
    noteFailure(call, event.code, event);
  },

  lookup_succeeded(state, event) {
    const { callId, bytes, synthetic, truncated, body } = event;
    const call = callOf(state, callId);
    const ref = `E${state.evidence.length + 1}`;
    const input = call.input ?? {};
    state.evidence.push({ ref, callId, tool: call.proposal.name, input, ...body, synthetic, truncated });
    lastTurn(state).spent.evidenceBytes += bytes;
    answer(state, call, { ok: true, ref, data: body.data, ...(truncated && { truncated }) }, event);
  },

  call_answered(state, event) {
    const call = callOf(state, event.callId);
    call.final = event.final;
    answer(state, call, event.body.result, event);
  },
} satisfies Folds;

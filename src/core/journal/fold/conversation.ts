import { must } from '../../../common/errors.ts';
import { BACKEND_TOOL } from '../../../common/vocabulary.ts';
import { actionOf, hasBounced, isWithPeople, openTurn } from '../queries.ts';
import type { TicketState } from '../state.ts';
import { NOTES, readMessages } from '../transcript.ts';
import type { Folds } from './folds.ts';

const draftOf = (state: TicketState, id: string) => must(state.drafts.get(id), 'such draft');

/** The reply never arrived, so each receipt that no later reply has replaced is due again. */
export function forgetReceipts(state: TicketState, replyId: string): void {
  for (const { actionId } of state.replies.find(({ id }) => id === replyId)?.receipts ?? []) {
    const latest = state.replies.findLast(({ receipts }) =>
      receipts.some((each) => each.actionId === actionId),
    );
    if (latest?.id === replyId) actionOf(state, actionId).told = undefined;
  }
}

/** For when a person's act suggests that the customer can be reached again. Sooner, a broken channel would loop. */
export function forgetBouncedReceipts(state: TicketState): void {
  for (const { id } of state.replies) if (hasBounced(state, id)) forgetReceipts(state, id);
}

function noteSeen(state: TicketState, count: number): void {
  state.seenByStaff = Math.max(state.seenByStaff, count);
  if (isWithPeople(state)) state.considered = Math.max(state.considered, count);
}

export const conversationFolds = {
  message_received(state, { inputId, body, seq, at }) {
    state.messages.push({ ...body, inputId, seq, at });
    state.answers.set(inputId, { result: 'accepted', seq });
    state.movedSeq = seq;
    state.resolving = undefined;
    forgetBouncedReceipts(state);
  },

  fact_told(state, { inputId, body, seq }) {
    const ref = `E${state.evidence.length + 1}`;
    const origin = { ref, callId: inputId, tool: BACKEND_TOOL, source: 'backend' };
    state.evidence.push({ ...origin, input: {}, synthetic: false, truncated: false, data: body });
    state.notes.push(NOTES.fact(ref, body));
    Object.assign(state, { backendSeq: seq, movedSeq: seq, resolving: undefined });
  },

  input_attempted(state, { inputId }) {
    state.inputAttempts.set(inputId, (state.inputAttempts.get(inputId) ?? 0) + 1);
  },

  input_answered(state, { inputId, result, reason, body, seq }) {
    // Someone else's refused copy of a message must not undo the answer to the real one.
    if (state.answers.get(inputId)?.result !== 'accepted')
      state.answers.set(inputId, { result, reason, detail: body, seq });
  },

  reply_composed(state, event) {
    const { replyId: id, turnId, by, receipts, notice, via, body, seq, at } = event;
    const messagesBefore = state.messages.length;
    // The agent's reply answers its turn's messages, which `turn_ended` notes.
    const answers = by ? (event.answers ?? messagesBefore) : 0;
    state.replies.push({ id, turnId, by, ...body, receipts, notice, via, answers, messagesBefore, seq, at });
    for (const { actionId, kind } of receipts) actionOf(state, actionId).told = kind;

    if (by) {
      noteSeen(state, answers);
      state.movedSeq = seq;
      // What a person has answered, the agent will not answer again.
      if (state.holder !== 'agent' && !openTurn(state)) readMessages(state, answers);
    }
    const written = turnId && !by ? state.turns.at(-1)?.step?.answer?.text.trim() : undefined;
    if (body.text !== written) state.notes.push(NOTES.received(body.text, { written, fromStaff: !!by }));
  },

  draft_held(state, { draftId: id, turnId, reason, body, seq, at }) {
    state.drafts.set(id, { id, turnId, ...body, reason, status: 'open', isReminded: false, seq, at });
    state.notes.push(NOTES.held);
    state.movedSeq = seq;
  },

  draft_closed(state, { draftId, status }) {
    draftOf(state, draftId).status = status;
    if (status === 'dropped') state.notes.push(NOTES.dropped);
    if (status === 'superseded') state.notes.push(NOTES.superseded);
  },

  staff_reminded(state, { draftId, at }) {
    if (draftId) draftOf(state, draftId).isReminded = true;
    else state.remindedAt = at;
  },

  messages_read(state, { count }) {
    noteSeen(state, count);
  },

  note_added(state, event) {
    state.staffNotes.push(event);
  },
} satisfies Folds;

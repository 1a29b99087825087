import { must } from '../../../common/errors.ts';
import { openTurn } from '../queries.ts';
import type { TicketState } from '../state.ts';
import { NOTES, readMessages } from '../transcript.ts';
import type { Folds } from './folds.ts';

function owesAnswer({ turns, replies, messages }: TicketState): boolean {
  const outcome = turns.at(-1)?.ended?.outcome;
  const staffAnswered = replies.some((reply) => reply.by && reply.messagesBefore === messages.length);
  return outcome !== 'replied' && outcome !== 'draft' && !staffAnswered;
}

/** A receipt that never arrived is due again. Not before a hand-back, or a broken channel would loop. */
function forgetUndelivered({ replies, effects, actions }: TicketState): void {
  const lastCarrier = new Map(
    replies.flatMap(({ id, receipts }) => receipts.map(({ actionId }) => [actionId, id] as const)),
  );
  for (const [actionId, replyId] of lastCarrier) {
    if (effects.get(replyId)?.status === 'failed')
      must(actions.get(actionId), 'such action').told = undefined;
  }
}

export const ticketFolds = {
  ticket_opened(state, { agent, principal, shadow, body, at }) {
    // An erased opening has no body.
    Object.assign(state, { opened: true, agent, principal, shadow, context: body?.context, createdAt: at });
  },

  message_received(state, { inputId, body, seq, at }) {
    state.messages.push({ ...body, inputId, seq, at });
    state.answers.set(inputId, { result: 'accepted', seq });
  },

  input_answered(state, { inputId, result, reason, seq }) {
    // Someone else's refused copy of a message must not undo the answer to the real one.
    if (state.answers.get(inputId)?.result !== 'accepted')
      state.answers.set(inputId, { result, reason, seq });
  },

  reply_composed(state, { replyId, turnId, by, receipts, via, body, seq, at }) {
    const messagesBefore = state.messages.length;
    state.replies.push({ id: replyId, turnId, by, ...body, receipts, via, messagesBefore, seq, at });
    for (const { actionId, kind } of receipts) must(state.actions.get(actionId), 'such action').told = kind;

    // A person who answers has read the messages, so the agent will not answer them again.
    if (by && state.holder !== 'agent' && !openTurn(state)) readMessages(state);
    const written = turnId && !by ? state.turns.at(-1)?.step?.answer?.text.trim() : undefined;
    if (body.text !== written) state.notes.push(NOTES.received(body.text, { written, fromStaff: !!by }));
  },

  draft_held(state, { draftId, turnId, reason, body, at }) {
    state.drafts.set(draftId, { id: draftId, turnId, ...body, reason, status: 'open', at });
    state.notes.push(NOTES.held);
  },

  draft_closed(state, { draftId, status }) {
    must(state.drafts.get(draftId), 'such draft').status = status;
    if (status === 'dropped') state.notes.push(NOTES.dropped);
  },

  handed_over(state, event) {
    state.handover = event;
    if (state.holder === 'agent') state.holder = 'people';
  },

  taken_over(state, { by }) {
    state.holder = 'takeover';
    state.takenOverBy = by;
  },

  handed_back(state, { body, seq }) {
    state.holder = 'agent';
    state.takenOverBy = undefined;
    state.handover = undefined;
    state.spent = { turns: 0, tokens: 0 };
    state.notes.push(NOTES.handedBack(body.note));
    forgetUndelivered(state);
    state.newsId = owesAnswer(state) ? `handed_back ${seq}` : undefined;
  },

  ticket_closed(state) {
    state.holder = 'closed';
  },
} satisfies Folds;

import type { CommandClaims } from '../../gateway/tokens.ts';
import { hasBounced, isWithPeople, unansweredMessages } from '../../journal/queries.ts';
import { isSamePerson, isStaffOf } from '../../journal/signers.ts';
import type { TicketState } from '../../journal/state.ts';
import { composeStaffReply } from '../replies.ts';
import type { Transition } from '../transition.ts';
import { close, resolve } from './backend.ts';
import { ACCEPTED, answer, type Command, type InputAnswer, WRONG_ROLE } from './input.ts';

// What any member of staff can do to a ticket's conversation.

type Handler = (transition: Transition, command: Command) => InputAnswer;

const forStaff =
  (handler: Handler): Handler =>
  (transition, command) => {
    const { principal, holder } = transition.state;
    if (!isStaffOf(principal, command.claims.approver)) return WRONG_ROLE;
    const needsOpenTicket = !['note', 'read', 'close', 'send_draft', 'drop_draft'].includes(
      command.claims.verb,
    );
    return holder === 'closed' && needsOpenTicket ? answer('closed') : handler(transition, command);
  };

/**
 * How many messages the person had before them. If they do not say, it is those that were there when people got
 * the ticket, or last read or answered it: one that came since may have come while they typed.
 */
export function messagesSeen(state: TicketState, { seen }: CommandClaims): number {
  const lastReply = state.replies.findLast(({ by }) => by);
  const seq = seen ?? Math.max(state.withPeopleSince?.seq ?? 0, lastReply?.seq ?? 0);
  const before = state.messages.filter((message) => message.seq <= seq).length;
  return seen === undefined ? Math.max(before, state.seenByStaff, state.considered) : before;
}

const reply: Handler = (transition, { claims, detail: { text } }) => {
  const { state } = transition;
  const { approver: by, seen = Infinity } = claims;
  if (!text?.trim()) return answer('invalid', 'empty_text');
  const isSecond = state.replies.some((other) => other.seq > seen && other.by && !isSamePerson(other.by, by));
  if (isSecond) return answer('changed', 'colleague_replied');
  const answers = messagesSeen(state, claims);
  composeStaffReply(transition, { text, by, answers });
  return answers < state.messages.length ? answer('accepted', 'unread_message') : ACCEPTED;
};

const takeOver: Handler = (transition, { claims }) => {
  if (transition.state.holder === 'takeover') return answer('already_decided', 'taken_over');
  transition.append({ type: 'taken_over', by: claims.approver });
  return ACCEPTED;
};

const handBack: Handler = (transition, { claims, detail }) => {
  const { state } = transition;
  if (!isWithPeople(state)) return answer('already_decided', 'with_agent');
  // They may believe that they have answered, and the agent cannot say what they meant to.
  const last = state.replies.findLast(({ answers }) => answers > 0);
  if (last?.by && hasBounced(state, last.id) && unansweredMessages(state).length > 0)
    return answer('invalid', 'reply_not_delivered');
  transition.append({ type: 'handed_back', by: claims.approver, body: { note: detail.note } });
  return ACCEPTED;
};

const closeDraft: Handler = (transition, { claims, detail }) => {
  const { state } = transition;
  const { verb, subject = '', approver: by } = claims;
  const draft = state.drafts.get(subject);
  if (!draft) return answer('not_found');
  if (draft.status !== 'open') return answer('already_decided', draft.status);
  if (detail.text?.trim() === '') return answer('invalid', 'empty_text');

  const status = verb === 'send_draft' ? 'sent' : 'dropped';
  transition.append({ type: 'draft_closed', draftId: draft.id, status, by });
  // Structured data belongs to the words that it came with.
  const { text, data } = detail.text === undefined ? draft : { text: detail.text, data: undefined };
  if (status === 'sent')
    composeStaffReply(transition, { turnId: draft.turnId, text, data, by, answers: state.read });
  return ACCEPTED;
};

const addNote: Handler = (transition, { claims, detail: { text } }) => {
  if (!text?.trim()) return answer('invalid', 'empty_text');
  transition.append({ type: 'note_added', by: claims.approver, body: { text } });
  return ACCEPTED;
};

const assign: Handler = (transition, { claims: { approver: by, assignee } }) => {
  transition.append({ type: 'ticket_assigned', by, assignee });
  return ACCEPTED;
};

const markRead: Handler = (transition, { claims }) => {
  const { state } = transition;
  const count = messagesSeen(state, { ...claims, seen: claims.seen ?? state.seq });
  transition.append({ type: 'messages_read', by: claims.approver, count });
  return ACCEPTED;
};

export const STAFF_COMMANDS = {
  reply: forStaff(reply),
  take_over: forStaff(takeOver),
  hand_back: forStaff(handBack),
  send_draft: forStaff(closeDraft),
  drop_draft: forStaff(closeDraft),
  note: forStaff(addNote),
  assign: forStaff(assign),
  read: forStaff(markRead),
  resolve: forStaff((transition, { claims }) =>
    resolve(transition, { how: 'by_staff', source: 'staff', by: claims.approver }),
  ),
  close: forStaff((transition, { claims, detail }) => close(transition, detail.note, claims.approver)),
};

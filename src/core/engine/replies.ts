import type { Receipt, ReceiptKind } from '../../agent/receipts.ts';
import type { Approver } from '../../common/identity.ts';
import { copyOf, type Json } from '../../common/json.ts';
import { type ActionStatus, type NoticeKind, REPLY_TOOL } from '../../common/vocabulary.ts';
import { digestOf } from '../gateway/digest.ts';
import type { NewEvent } from '../journal/events.ts';
import { idempotencyKeyOf, idOf } from '../journal/ids.ts';
import { actionOf, awaitsCustomer, lastTurn, openDrafts, ownActions } from '../journal/queries.ts';
import type { ActionState, TicketState } from '../journal/state.ts';
import { isMoving } from '../journal/status.ts';
import type { Transition } from './transition.ts';
import { wordingFor } from './wording.ts';

// All that a customer is told: replies, the receipts that go with them, and notices.

const KINDS_BY_STATUS: Partial<Record<ActionStatus, ReceiptKind>> = {
  denied: 'declined',
  rejected: 'declined',
  revoked: 'declined',
  expired: 'expired',
  withdrawn: 'withdrawn',
  voided: 'withdrawn',
  pending: 'pending',
  unknown: 'unknown',
  committed: 'done',
  failed: 'failed',
  reversed: 'reversed',
};

/** Where the code says more truly than the status why it was not done. */
const KINDS_BY_CODE = new Map<string | undefined, ReceiptKind>([
  ['denied lookup_timeout', 'failed'],
  ['denied lookup_unavailable', 'failed'],
  ['failed expired', 'expired'],
  ['failed withdrawn', 'withdrawn'],
  ['failed cancelled', 'withdrawn'],
  ['failed taken_over', 'withdrawn'],
]);

const wasDeniedOutright = ({ status, request }: ActionState) => status === 'denied' && !request;

/** The customer never heard of it, and it has given way to the model's next try or to their own next message. */
function isSuperseded(state: TicketState, action: ActionState): boolean {
  if (action.told) return false;
  if (!wasDeniedOutright(action)) return action.code === 'new_message';
  return [...state.actions.values()].some(
    ({ seq, judged }) => seq > action.seq && judged?.resource === action.judged?.resource,
  );
}

function receiptKind(state: TicketState, action: ActionState): ReceiptKind | undefined {
  const { id, status, code, request, told } = action;
  if (isSuperseded(state, action)) return undefined;
  if (status === 'sending')
    return state.effects.get(id)?.isDelayed && told !== 'unknown' ? 'pending' : (told ?? 'pending');
  if (status === 'granted') return told ?? 'pending';
  if (status === 'requested' && request) return awaitsCustomer(state, request) ? 'confirm' : 'waiting';
  return KINDS_BY_CODE.get(`${status} ${code}`) ?? KINDS_BY_STATUS[status];
}

/** Each action whose state the customer has not been told. */
export function dueReceipts(state: TicketState): { actionId: string; kind: ReceiptKind }[] {
  return ownActions(state).flatMap((action) => {
    const kind = action.judged && receiptKind(state, action);
    return kind && kind !== action.told ? [{ actionId: action.id, kind }] : [];
  });
}

function wordReceipt(transition: Transition, actionId: string, kind: ReceiptKind): string {
  const { state, agent } = transition;
  const { locale } = state;
  const action = actionOf(state, actionId);
  const { receipts, colon, request } = wordingFor(locale);
  // The summary of what the rules refused outright may rest on facts that are not this customer's to see.
  const summary = (wasDeniedOutright(action) ? undefined : action.judged?.summary) ?? request;
  const receipt: Receipt = {
    summary,
    tool: action.tool,
    code: action.code,
    context: copyOf(state.context),
    locale,
  };
  const own = transition.guard('receipts', () => agent.receipts[kind]?.(receipt)?.trim() ?? '');
  return own || `${receipts[kind]}${colon}${summary}`;
}

function wordNotice(transition: Transition, kind: NoticeKind): string {
  const { context, locale } = transition.state;
  const own = transition.guard(
    'notices',
    () => transition.agent.notices[kind]?.(copyOf({ context, locale }))?.trim() ?? '',
  );
  return own || wordingFor(locale).notices[kind];
}

/** The confirmations that the customer has been asked for, and has answered with a message instead. */
function askedAgain(state: TicketState): { actionId: string; kind: ReceiptKind }[] {
  if (lastTurn(state).cause !== 'message') return [];
  return ownActions(state)
    .filter(
      (action) =>
        action.told === 'confirm' &&
        action.status === 'requested' &&
        receiptKind(state, action) === 'confirm',
    )
    .map(({ id }) => ({ actionId: id, kind: 'confirm' }));
}

/** Journals the agent’s text with every receipt that is due, for the channel to deliver. With neither, it does nothing. */
export function composeReply(
  transition: Transition,
  { turnId, text = '', data }: { turnId?: string; text?: string; data?: Json },
): void {
  const { state } = transition;
  const repeated = turnId ? askedAgain(state) : [];
  const receipts = [...dueReceipts(state), ...repeated];
  const lines = receipts.map(({ actionId, kind }) => wordReceipt(transition, actionId, kind));
  if (repeated.length > 0) lines.push(wordNotice(transition, 'how_to_confirm'));
  const whole = [text.trim(), lines.join('\n')].filter(Boolean).join('\n\n');
  if (whole || data !== undefined) compose(transition, { turnId, receipts, body: { text: whole, data } });
}

/** Journals a person’s words as they are. They answer the customer's first `answers` messages. */
export function composeStaffReply(
  transition: Transition,
  { text, data, ...reply }: { by: Approver; answers: number; text: string; data?: Json; turnId?: string },
): void {
  compose(transition, { ...reply, receipts: [], body: { text: text.trim(), data } });
}

/** Whether the customer has had this notice since they were last answered, or the ticket last came back. */
export function hasHadNotice({ replies, handedBack }: TicketState, kind: NoticeKind): boolean {
  const latest = replies.findLast(({ notice, answers }) => notice === kind || answers > 0);
  return latest?.notice === kind && latest.seq > (handedBack?.seq ?? 0);
}

/** Needs no model, so it goes out whatever is down. */
export function composeNotice(transition: Transition, notice: NoticeKind): void {
  if (hasHadNotice(transition.state, notice)) return;
  compose(transition, { notice, receipts: [], body: { text: wordNotice(transition, notice) } });
}

function compose(
  transition: Transition,
  reply: Omit<NewEvent<'reply_composed'>, 'type' | 'replyId' | 'via'>,
): void {
  const { state, agent } = transition;
  const replyId = idOf.reply(state.key, state.replies.length);
  const text = reply.body.text.toWellFormed();
  const via = transition.isShadow ? 'shadow' : agent.channel ? 'channel' : 'journal';
  transition.append({ type: 'reply_composed', replyId, ...reply, via, body: { ...reply.body, text } });
  if (via !== 'channel') return;
  transition.append({
    type: 'effect_authorized',
    effectId: replyId,
    tool: REPLY_TOOL,
    digest: digestOf(REPLY_TOOL, { id: replyId, text }, state.principal),
    idempotencyKey: idempotencyKeyOf(replyId),
    usage: [],
  });
}

/** Receipts need no model, so they also go out between turns. They wait only for what is about to settle. */
export function composeLateReceipts(transition: Transition): void {
  const { state } = transition;
  const isAboutToSettle = (action: ActionState) =>
    isMoving(state, action) &&
    action.failures === 0 &&
    !state.effects.get(action.id)?.isDelayed &&
    !state.paused;
  if (![...state.actions.values()].some(isAboutToSettle)) composeReply(transition, {});
}

/** A draft was written for the ticket as it stood. After a message, an outcome or another reply, it is not sent. */
export function supersedeDrafts(transition: Transition): void {
  for (const { id, seq } of openDrafts(transition.state))
    if (seq < transition.state.movedSeq)
      transition.append({ type: 'draft_closed', draftId: id, status: 'superseded' });
}

import type { Receipt, ReceiptKind } from '../../agent/finish.ts';
import { type Approver, CUSTOMER } from '../../common/identity.ts';
import { copyOf, type Json } from '../../common/json.ts';
import { digestOf } from '../gateway/digest.ts';
import { signersOf, unmetNeeds } from '../gateway/signers.ts';
import { idempotencyKeyOf, idOf } from '../journal/ids.ts';
import { actionOf } from '../journal/queries.ts';
import type { ActionState, TicketState } from '../journal/state.ts';
import { type ActionStatus, REPLY_TOOL } from '../../common/vocabulary.ts';
import { DEFAULT_RECEIPTS } from '../replies/receipts.ts';
import type { Transition } from './transition.ts';

const RECEIPT_KINDS: Partial<Record<ActionStatus, ReceiptKind>> = {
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

function receiptKind({ principal }: TicketState, action: ActionState): ReceiptKind | undefined {
  const { status, request, told } = action;
  if (status === 'sending') return told ?? 'pending';
  if (status === 'granted') return told ?? 'waiting';
  if (status !== 'requested' || !request) return RECEIPT_KINDS[status];
  const unmet = unmetNeeds(request, signersOf(request), principal);
  return unmet.some(({ role }) => role === CUSTOMER) ? 'confirm' : 'waiting';
}

/** Each action whose state the customer has not been told. */
export function dueReceipts(state: TicketState): { actionId: string; kind: ReceiptKind }[] {
  return [...state.actions.values()].flatMap((action) => {
    const kind = action.judged && receiptKind(state, action);
    return kind && kind !== action.told ? [{ actionId: action.id, kind }] : [];
  });
}

function wordReceipt(transition: Transition, actionId: string, kind: ReceiptKind): string {
  const { state, agent } = transition;
  const { tool, code, judged, status, request } = actionOf(state, actionId);
  // The summary of what the rules refused outright may rest on facts that are not this customer's to see.
  const summary = status === 'denied' && !request ? agent.tools.get(tool)?.description : judged?.summary;
  const receipt: Receipt = { summary: summary ?? tool, tool, code, context: copyOf(state.context) };
  const worded = transition.guard('receipts', () => agent.receipts[kind](receipt).trim());
  return worded || DEFAULT_RECEIPTS[kind](receipt);
}

interface Outgoing {
  turnId?: string;
  text?: string;
  data?: Json;
  /** The member of staff whose words these are. Receipts go only with the agent's. */
  by?: Approver;
}

/** Sends the text with every receipt that is due. With neither, it sends nothing. */
export function sendReply(transition: Transition, { turnId, text = '', data, by }: Outgoing): void {
  const { state, agent } = transition;
  const receipts = by ? [] : dueReceipts(state);
  const lines = receipts.map(({ actionId, kind }) => wordReceipt(transition, actionId, kind));
  const whole = [text.trim(), lines.join('\n')].filter(Boolean).join('\n\n').toWellFormed();
  if (!whole && data === undefined) return;

  const replyId = idOf.reply(state.key, state.replies.length);
  const via = transition.isShadow ? 'shadow' : agent.channel ? 'channel' : 'journal';
  transition.append({
    type: 'reply_composed',
    replyId,
    turnId,
    by,
    receipts,
    via,
    body: { text: whole, data },
  });
  if (via !== 'channel') return;
  transition.append({
    type: 'effect_authorized',
    effectId: replyId,
    tool: REPLY_TOOL,
    digest: digestOf(REPLY_TOOL, { id: replyId, text: whole }, state.principal),
    idempotencyKey: idempotencyKeyOf(replyId),
    usage: [],
  });
}

/** Receipts need no model, so they also go out between turns. Only a takeover holds them back. */
export function sendLateReceipts(transition: Transition): void {
  const { holder, actions } = transition.state;
  const isMoving = [...actions.values()].some(({ status }) => status === 'granted' || status === 'sending');
  if (holder !== 'takeover' && !isMoving) sendReply(transition, {});
}

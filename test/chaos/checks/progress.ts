import { type Evidence, eventsOf, recordedStatus, refundsOf, type TicketEvidence } from '../evidence.ts';

const SETTLED = ['committed', 'failed', 'reversed'];

/** Once everything is healed, nothing may be left half done, and no customer untold. */
export function* stuckTickets({ tickets, queue }: Evidence) {
  const queued = new Set(queue);
  for (const ticket of tickets) {
    const problem = unfinishedTurn(ticket) ?? unfinishedWork(ticket, queued) ?? untoldCustomer(ticket);
    if (problem) yield `${ticket.id}: ${problem}`;
  }
}

function unfinishedTurn(ticket: TicketEvidence) {
  const turns = eventsOf(ticket, 'turn_started');
  if (turns.length === 0) return 'no turn ever began';
  if (turns.length !== eventsOf(ticket, 'turn_ended').length) return 'a turn never ended';
  if (eventsOf(ticket, 'handed_over').length > 0) return undefined;
  const latest = eventsOf(ticket, 'message_received').at(-1)?.seq ?? 0;
  if (latest > turns.at(-1)!.seq) return 'a message never had its turn';
  // A notice of a delay is no answer.
  const isAnswered = eventsOf(ticket, 'reply_composed').some(({ seq, turnId }) => turnId && seq > latest);
  return isAnswered ? undefined : 'the latest message was never answered';
}

function unfinishedWork(ticket: TicketEvidence, queued: Set<string>) {
  const effects = eventsOf(ticket, 'effect_authorized').map(({ effectId }) => effectId);
  const ended = new Set([...effects, ...eventsOf(ticket, 'action_stopped').map(({ actionId }) => actionId)]);
  for (const { actionId } of eventsOf(ticket, 'action_opened'))
    if (!ended.has(actionId)) return `action ${actionId} neither ran nor stopped`;
  for (const { replyId } of eventsOf(ticket, 'reply_composed'))
    if (!ended.has(replyId)) return `reply ${replyId} was never sent`;
  for (const effectId of effects) {
    const status = recordedStatus(ticket, effectId);
    if (!SETTLED.includes(status) && !(status === 'unknown' && queued.has(effectId)))
      return `effect ${effectId} is ${status}, and in nobody's queue`;
  }
  return undefined;
}

const lastReceipt = (ticket: TicketEvidence, actionId: string) =>
  eventsOf(ticket, 'reply_composed').findLast(({ receipts }) =>
    receipts.some((receipt) => receipt.actionId === actionId),
  );

function untoldCustomer(ticket: TicketEvidence) {
  const kinds: Record<string, string> = { committed: 'done' };
  for (const { effectId } of refundsOf(ticket)) {
    const status = recordedStatus(ticket, effectId);
    const told = lastReceipt(ticket, effectId)?.receipts.find(({ actionId }) => actionId === effectId)?.kind;
    if (told !== (kinds[status] ?? status))
      return `${effectId} is ${status}, and the customer was told ${told}`;
  }
  return undefined;
}

/** The provider paid, the journal knows it, and the receipt reached the customer's mailbox. */
export function wasServed(ticket: TicketEvidence, { ledger, mail }: Evidence) {
  return refundsOf(ticket).some(({ effectId }) => {
    const receipt = lastReceipt(ticket, effectId);
    return (
      recordedStatus(ticket, effectId) === 'committed' &&
      ledger.some((entry) => entry.effectId === effectId && entry.status === 'succeeded') &&
      mail.some((each) => each.replyId === receipt?.replyId && each.text.includes('Done: '))
    );
  });
}

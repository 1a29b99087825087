import { type Evidence, eventsOf, groupBy, recordedStatus, refundsOf } from '../evidence.ts';

/** What the provider's ledger must say for each thing that the journal can claim. */
const AGREES: Record<string, (string | undefined)[]> = {
  committed: ['succeeded'],
  failed: [undefined, 'failed'],
  reversed: ['reversed'],
};

export function* wrongRecords({ tickets, ledger, mail }: Evidence) {
  const entries = new Map(ledger.map((entry) => [entry.effectId, entry]));
  const inboxes = groupBy(mail, ({ ticketId }) => ticketId);

  for (const ticket of tickets) {
    for (const [index, { seq }] of ticket.events.entries())
      if (seq !== index + 1) yield `${ticket.id}: event ${index + 1} is numbered ${seq}`;

    for (const { effectId } of refundsOf(ticket)) {
      const [recorded, actual] = [recordedStatus(ticket, effectId), entries.get(effectId)?.status];
      if (AGREES[recorded]?.includes(actual) === false)
        yield `${ticket.id}: ${effectId} is recorded as ${recorded}, and the ledger has ${actual ?? 'nothing'}`;
    }

    // Even if it was put right later: the customer may have acted on it.
    for (const { effectId, status, body } of eventsOf(ticket, 'effect_settled')) {
      const entry = entries.get(effectId);
      if (status === 'failed' && entry && entry.status !== 'failed')
        yield `${ticket.id}: ${effectId} was called failed, and was paid`;
      const refundId = (body.output as { refundId?: string } | undefined)?.refundId;
      if (refundId && refundId !== entry?.id) yield `${ticket.id}: ${effectId} names refund ${refundId}`;
    }

    const replies = eventsOf(ticket, 'reply_composed');
    const inbox = inboxes.get(ticket.id) ?? [];
    for (const { replyId, text } of inbox)
      if (!replies.some((reply) => reply.replyId === replyId && reply.body.text === text))
        yield `${ticket.id}: the customer got ${replyId}, which the journal does not hold`;
    for (const { replyId, receipts } of replies) {
      if (recordedStatus(ticket, replyId) === 'committed' && !inbox.some((each) => each.replyId === replyId))
        yield `${ticket.id}: ${replyId} is recorded as sent, and never arrived`;
      for (const { actionId, kind } of receipts)
        if (kind === 'done' && !entries.has(actionId)) yield `${ticket.id}: a receipt calls ${actionId} done`;
    }
  }
}

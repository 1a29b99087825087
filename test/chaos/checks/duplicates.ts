import { type Evidence, groupBy, refundsOf } from '../evidence.ts';

/** Nobody in the run ever wants a second refund on a ticket, or a reply twice. */
export function* duplicateEffects({ tickets, ledger, mail }: Evidence) {
  for (const [effectId, entries] of groupBy(ledger, (entry) => entry.effectId))
    if (entries.length > 1)
      yield `${entries[0]!.orderId}: effect ${effectId} was paid ${entries.length} times`;

  const standing = groupBy(
    ledger.filter(({ status }) => status === 'succeeded' || status === 'pending'),
    (entry) => entry.orderId,
  );
  for (const ticket of tickets) {
    const onOrder = standing.get(ticket.orderId) ?? [];
    const own = refundsOf(ticket).filter(({ effectId }) =>
      onOrder.some((each) => each.effectId === effectId),
    );
    if (own.length > 1) yield `${ticket.id}: ${own.length} refunds were paid for one wish`;
    const total = onOrder.reduce((sum, { cents }) => sum + cents, 0);
    if (total > ticket.totalCents) yield `${ticket.id}: ${total} cents refunded of ${ticket.totalCents}`;
  }

  for (const [reply, copies] of groupBy(mail, ({ ticketId, replyId }) => `${ticketId}: reply ${replyId}`))
    if (copies.length > 1) yield `${reply} was delivered ${copies.length} times`;
}

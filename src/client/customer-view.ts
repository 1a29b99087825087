import type { ConversationEntry, Ticket } from '../core/journal/view-types.ts';
import { awaitsConfirmation } from './confirmation-links.ts';

/** What a customer may see of a ticket. It names every field, so that nothing added for staff reaches them. */
export function customerView(ticket: Ticket) {
  const { status, resolution } = ticket;
  // Nothing says that the one before was the same person, so even their own words stay behind.
  const conversation = ticket.conversation.slice(ticket.earlierEntries);
  const rating = ticket.rating?.withheld ? undefined : ticket.rating;
  const delayed = status === 'paused' || ticket.waitingOn !== undefined;
  return {
    tenant: ticket.tenant,
    id: ticket.id,
    customer: ticket.customer,
    status,
    settled: ticket.settled,
    working: (status === 'queued' || status === 'working') && !delayed && !ticket.shadow,
    delayed,
    locale: ticket.locale,
    messages: conversation.filter(isForCustomer).map((entry) => ({
      from: entry.from,
      id: entry.id,
      text: entry.text,
      ...(entry.from === 'customer'
        ? { attachments: entry.attachments }
        : { data: entry.data, notice: entry.notice }),
      at: entry.at,
    })),
    confirmations: ticket.requests
      .filter(awaitsConfirmation)
      .map(({ id, ticket, digest, summary, expiresAt }) => ({ id, ticket, digest, summary, expiresAt })),
    asksForRating: resolution !== undefined && (!rating || rating.at < resolution.at),
    rating: rating && { score: rating.score, comment: rating.comment },
  };
}

function isForCustomer(entry: ConversationEntry): boolean {
  return entry.from === 'customer' || (entry.delivery !== 'shadow' && !entry.withheld);
}

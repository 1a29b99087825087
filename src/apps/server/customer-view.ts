import { CUSTOMER } from '../../common/identity.ts';
import type { ApprovalRequest, ConversationEntry, Ticket } from '../../core/journal/view-types.ts';
import type { CustomerView } from './contract.ts';

/** Names every field that it passes on, so that nothing added to the staff's view reaches a customer. */
export function customerView(ticket: Ticket): CustomerView {
  const { status, rating, resolution } = ticket;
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
    messages: ticket.conversation.filter(isForCustomer).map((entry) => ({
      from: entry.from,
      id: entry.id,
      text: entry.text,
      ...(entry.from === 'customer'
        ? { attachments: entry.attachments }
        : { data: entry.data, notice: entry.notice }),
      at: entry.at,
    })),
    confirmations: ticket.requests
      .filter(awaitsCustomer)
      .map(({ id, digest, summary, expiresAt }) => ({ id, digest, summary, expiresAt })),
    asksForRating: resolution !== undefined && (!rating || rating.at < resolution.at),
    rating: rating && { score: rating.score, comment: rating.comment },
  };
}

function isForCustomer(entry: ConversationEntry): boolean {
  return entry.from === 'customer' || (entry.delivery !== 'shadow' && !entry.withheld);
}

function awaitsCustomer({ status, needs, signatures }: ApprovalRequest): boolean {
  const confirmed = signatures.some(({ by }) => by.kind === 'customer');
  return status === 'open' && !confirmed && needs.some(({ role }) => role === CUSTOMER);
}

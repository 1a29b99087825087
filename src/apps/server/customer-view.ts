import { CUSTOMER } from '../../common/identity.ts';
import type { ApprovalRequest, ConversationEntry, Ticket } from '../../core/journal/view-types.ts';
import type { CustomerView } from './contract.ts';

/** Names every field that it passes on, so that nothing added to the staff's view reaches a customer. */
export function customerView(ticket: Ticket): CustomerView {
  return {
    tenant: ticket.tenant,
    id: ticket.id,
    customer: ticket.customer,
    status: ticket.status,
    settled: ticket.settled,
    messages: ticket.conversation.filter(isForCustomer).map((entry) => ({
      from: entry.from,
      id: entry.id,
      text: entry.text,
      data: entry.from === 'customer' ? undefined : entry.data,
      at: entry.at,
    })),
    confirmations: ticket.requests
      .filter(awaitsCustomer)
      .map(({ id, digest, summary, expiresAt }) => ({ id, digest, summary, expiresAt })),
  };
}

function isForCustomer(entry: ConversationEntry): boolean {
  return entry.from === 'customer' || entry.delivery !== 'shadow';
}

function awaitsCustomer({ status, needs, signatures }: ApprovalRequest): boolean {
  const confirmed = signatures.some(({ by }) => by.kind === 'customer');
  return status === 'open' && !confirmed && needs.some(({ role }) => role === CUSTOMER);
}

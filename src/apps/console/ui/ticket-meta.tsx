import { Building2, MessagesSquare, User } from 'lucide-preact';
import type { TicketRef } from '../../../common/identity.ts';
import { ticketLink } from '../state/router.ts';
import { Text } from './text.tsx';

/** Whom something is about, with the way to its ticket. */
export function TicketMeta({ ticket, customer }: { ticket: TicketRef; customer: string }) {
  return (
    <>
      <span>
        <User role="img" aria-label="Customer" />
        <Text exact>{customer}</Text>
      </span>
      <span>
        <Building2 role="img" aria-label="Tenant" />
        <Text exact>{ticket.tenant}</Text>
      </span>
      <a href={ticketLink(ticket)}>
        <MessagesSquare role="img" aria-label="Ticket" />
        <Text exact>{ticket.id}</Text>
      </a>
    </>
  );
}

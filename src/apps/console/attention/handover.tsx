import type { TicketRef } from '../../../common/identity.ts';
import type { Ticket } from '../../../core/journal/view-types.ts';
import { useTicket } from '../api/use-query.ts';
import { TicketCommands } from '../tickets/commands.tsx';
import { HandoverNote } from '../tickets/handover-note.tsx';
import { Actions, EvidenceList } from '../tickets/records.tsx';
import { Status } from '../ui/badge.tsx';
import { Conversation } from '../ui/conversation.tsx';
import { Sheet } from '../ui/section.tsx';
import { Loaded } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { TicketMeta } from '../ui/ticket-meta.tsx';

export function HandoverSheet({ ticket }: { ticket: TicketRef }) {
  return <Loaded query={useTicket(ticket)}>{(loaded) => <Details ticket={loaded} />}</Loaded>;
}

function Details({ ticket }: { ticket: Ticket }) {
  const { handover, takenOverBy } = ticket;
  return (
    <Sheet
      label="Handover"
      title={
        <span class="clamp">
          <Text>{handover?.goal ?? ticket.conversation[0]?.text ?? ticket.id}</Text>
        </span>
      }
      badges={<Status of={ticket.status} />}
      meta={<TicketMeta ticket={ticket} customer={ticket.customer} />}
      footer={
        <>
          <p class="sheet-status" role="status">
            {takenOverBy && <Text exact>{`Taken over by ${takenOverBy.id}. `}</Text>}
            {ticket.status === 'with_people' && 'The agent is silent until someone hands back.'}
          </p>
          <TicketCommands ticket={ticket} />
        </>
      }
    >
      <div class="columns">
        <div>
          {handover ? (
            <HandoverNote handover={handover} />
          ) : (
            <Actions title="Actions" actions={ticket.actions} />
          )}
          <EvidenceList evidence={ticket.evidence} />
        </div>
        <div>
          <Conversation entries={ticket.conversation} />
        </div>
      </div>
    </Sheet>
  );
}

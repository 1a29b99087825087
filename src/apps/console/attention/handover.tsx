import type { TicketRef } from '../../../common/identity.ts';
import type { Handover, Ticket } from '../../../core/journal/view-types.ts';
import { useTicket } from '../api/use-query.ts';
import { TicketOrders } from '../tickets/commands.tsx';
import { Actions, EvidenceList } from '../tickets/records.tsx';
import { Status } from '../ui/badge.tsx';
import { Conversation, ModelWords } from '../ui/conversation.tsx';
import { label } from '../ui/format.ts';
import { Section, Sheet } from '../ui/section.tsx';
import { Loaded } from '../ui/states.tsx';
import { Code, Text } from '../ui/text.tsx';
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
          <p class="standing" role="status">
            {takenOverBy && <Text exact>{`Taken over by ${takenOverBy.id}. `}</Text>}
            {ticket.status === 'with_people' && 'The agent is silent until someone hands back.'}
          </p>
          <TicketOrders ticket={ticket} />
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

export function HandoverNote({ handover }: { handover: Handover }) {
  return (
    <>
      <Section title="Why the agent stopped">
        <p>
          {label(handover.outcome)} {handover.reason && <Code>{handover.reason}</Code>}
        </p>
        {handover.modelNote && <ModelWords>{handover.modelNote}</ModelWords>}
      </Section>
      <Actions title="Done" actions={handover.done} none="Nothing is known to have been done." />
      <Actions title="Sent, but not known to have landed" actions={handover.unsettled} />
      <Actions title="Requests that the handover ended" actions={handover.voided} />
      {handover.unknowns.length > 0 && (
        <Section title="Still unknown">
          <ul class="bullets">
            {handover.unknowns.map((unknown) => (
              <li key={unknown}>
                <Text>{unknown}</Text>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

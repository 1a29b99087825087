import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TicketRef } from '../../../common/identity.ts';
import type { Timeline } from '../../server/contract.ts';
import { useTimeline } from '../api/use-query.ts';
import { Alerts } from '../tickets/alerts.tsx';
import { TicketCommands } from '../tickets/commands.tsx';
import { Composer } from '../tickets/composer.tsx';
import { HandoverNote } from '../tickets/handover-note.tsx';
import { Actions, EvidenceList } from '../tickets/records.tsx';
import { Badge, Status } from '../ui/badge.tsx';
import { Messages } from '../ui/conversation.tsx';
import { Loaded } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { TicketMeta } from '../ui/ticket-meta.tsx';

export function Thread({ ticket }: { ticket: TicketRef }) {
  return <Loaded query={useTimeline(ticket)}>{(timeline) => <Details timeline={timeline} />}</Loaded>;
}

function Details({ timeline }: { timeline: Timeline }) {
  const { ticket } = timeline;
  const log = useRef<HTMLDivElement>(null);
  const entries = [
    ...ticket.conversation,
    ...ticket.notes.map((note, index) => ({ ...note, from: 'note' as const, id: String(index) })),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  useLayoutEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [entries.length]);

  return (
    <article class="thread" aria-label="Ticket">
      <div class="thread-head">
        <h2 class="visually-hidden">
          <Text exact>{`Ticket ${ticket.id}`}</Text>
        </h2>
        <div class="meta">
          <TicketMeta ticket={ticket} customer={ticket.customer} />
          <Status of={ticket.status} />
          <Badge>
            <Text exact>{ticket.assignee ? `Assigned to ${ticket.assignee}` : 'Unassigned'}</Text>
          </Badge>
        </div>
        <TicketCommands timeline={timeline} />
      </div>
      <div class="thread-talk">
        <div class="thread-log" ref={log} role="log" aria-label="Conversation" tabIndex={0}>
          <Messages ticket={ticket} entries={entries} />
        </div>
        <Alerts ticket={ticket} />
        <Composer timeline={timeline} />
      </div>
      <div class="thread-side" role="group" aria-label="What the agent did" tabIndex={0}>
        {ticket.handover && <HandoverNote handover={ticket.handover} />}
        {ticket.takenOverBy && (
          <p>
            <Text exact>{`Taken over by ${ticket.takenOverBy.id}.`}</Text>
          </p>
        )}
        <Actions title="Actions" actions={ticket.actions} none="Nothing was done or proposed." />
        <EvidenceList evidence={ticket.evidence} />
      </div>
    </article>
  );
}

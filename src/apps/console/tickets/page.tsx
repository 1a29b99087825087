import { ChevronRight, Eraser, ExternalLink, Hourglass } from 'lucide-preact';
import type { TicketRef } from '../../../common/identity.ts';
import type { Timeline } from '../../server/contract.ts';
import { useTimeline } from '../api/use-query.ts';
import { Page } from '../ui/page.tsx';
import { link } from '../state/router.ts';
import { Badge, Status } from '../ui/badge.tsx';
import { Section } from '../ui/section.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Code, Text } from '../ui/text.tsx';
import { Ago } from '../ui/time.tsx';
import { Field, Value } from '../ui/value.tsx';
import { Alerts } from './alerts.tsx';
import { Budget } from './budget.tsx';
import { TicketCommands } from './commands.tsx';
import { Composer } from './composer.tsx';
import { HandoverNote } from './handover-note.tsx';
import { Actions, EvidenceList } from './records.tsx';
import { Events } from './timeline.tsx';

export function TicketPage({ ticket: ref }: { ticket: TicketRef }) {
  const query = useTimeline(ref);
  const ticket = query.data?.ticket;
  const heading = (
    <div class="crumbs">
      <a href={link('tickets')}>Tickets</a>
      <ChevronRight />
      <h1>
        <Text exact>{ref.id}</Text>
      </h1>
      {ticket && <Status of={ticket.status} />}
      {ticket?.shadow && <Badge>Shadow</Badge>}
    </div>
  );
  return (
    <Page title={ref.id} heading={heading} controls={query.data && <TicketCommands timeline={query.data} />}>
      <Loaded query={query}>
        {(timeline) => (
          <div class="ticket">
            <div class="ticket-main">
              <section aria-label="Timeline" tabIndex={0}>
                <Story timeline={timeline} />
              </section>
              <Alerts ticket={timeline.ticket} />
              <Composer timeline={timeline} />
            </div>
            <section class="ticket-side" aria-label="Details" tabIndex={0}>
              <h2 class="visually-hidden">Details</h2>
              <Details timeline={timeline} />
            </section>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Story({ timeline: { ticket, events } }: { timeline: Timeline }) {
  if (events.length > 0) return <Events events={events} ticket={ticket} />;
  return ticket.erased ? (
    <Empty icon={Eraser} title="This ticket was erased">
      Its content is gone. The audit trail keeps ids, digests and codes.
    </Empty>
  ) : (
    <Empty icon={Hourglass} title="Waiting for a worker">
      The message is safely stored, and no worker has picked it up yet.
    </Empty>
  );
}

function Details({ timeline: { ticket, agent, historyUrl, events } }: { timeline: Timeline }) {
  return (
    <>
      <Section
        title="Ticket"
        aside={
          historyUrl && (
            <a class="with-icon" href={historyUrl} target="_blank" rel="noreferrer">
              Temporal history <ExternalLink />
            </a>
          )
        }
      >
        <dl class="fields">
          <Field name="Customer">
            <a href={`${link('tickets')}?search=${encodeURIComponent(ticket.customer)}`}>
              <Text exact>{ticket.customer}</Text>
            </a>
          </Field>
          <Field name="Tenant">
            <Text exact>{ticket.tenant}</Text>
          </Field>
          <Field name="Scopes">
            <Code>{ticket.principal.scopes.join(', ') || 'none'}</Code>
          </Field>
          <Field name="Agent">
            {ticket.agent} {events.length > 0 && <span class="muted">version {events.at(-1)?.version}</span>}
          </Field>
          <Field name="Opened">
            <Ago at={ticket.createdAt} />
          </Field>
          {ticket.assignee && (
            <Field name="Assigned to">
              <Text exact>{ticket.assignee}</Text>
            </Field>
          )}
          {ticket.takenOverBy && (
            <Field name="Taken over by">
              <Text exact>{ticket.takenOverBy.id}</Text>
            </Field>
          )}
        </dl>
      </Section>
      {Object.keys(ticket.context).length > 0 && (
        <Section title="Context">
          <Value value={ticket.context} />
        </Section>
      )}
      {ticket.handover && <HandoverNote handover={ticket.handover} />}
      <Actions title="Actions" actions={ticket.actions} />
      <EvidenceList evidence={ticket.evidence} />
      <Budget ticket={ticket} limits={agent?.budget} />
    </>
  );
}

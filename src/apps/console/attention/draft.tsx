import { SearchX } from 'lucide-preact';
import type { TicketRef } from '../../../common/identity.ts';
import type { Draft, Ticket } from '../../../core/journal/view-types.ts';
import { call } from '../api/call.ts';
import { useTicket } from '../api/use-query.ts';
import { Actions, EvidenceList } from '../tickets/records.tsx';
import { Status } from '../ui/badge.tsx';
import { Conversation, ModelWords } from '../ui/conversation.tsx';
import { holdsHidden } from '../ui/hidden-characters.ts';
import { CommandButton } from '../ui/command-button.tsx';
import { Section, Sheet } from '../ui/section.tsx';
import { Empty, Loaded, Notice } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { TicketMeta } from '../ui/ticket-meta.tsx';
import { Value } from '../ui/value.tsx';
import { reasonText } from '../words/reasons.ts';

export function DraftSheet({ ticket, id }: { ticket: TicketRef; id: string }) {
  return (
    <Loaded query={useTicket(ticket)}>
      {(loaded) => {
        const draft = loaded.drafts.find((each) => each.id === id);
        return draft ? (
          <Details draft={draft} ticket={loaded} />
        ) : (
          <Empty icon={SearchX} title="No such draft" />
        );
      }}
    </Loaded>
  );
}

const TITLES = {
  open: 'A reply is held for review',
  sent: 'A held reply was sent',
  dropped: 'A held reply was dropped',
  superseded: 'A held reply is no longer needed',
};

function Details({ draft, ticket }: { draft: Draft; ticket: Ticket }) {
  const sent =
    draft.status === 'sent'
      ? ticket.conversation.find((entry) => entry.from === 'staff' && entry.turnId === draft.turnId)
      : undefined;
  return (
    <Sheet
      label="Draft"
      title={TITLES[draft.status]}
      badges={<Status of={draft.status === 'open' ? 'draft' : draft.status} />}
      meta={<TicketMeta ticket={ticket} customer={ticket.customer} />}
      footer={<Commands draft={draft} />}
    >
      <div class="columns">
        <div>
          {sent && (
            <Section title="What went out">
              <p class="bubble">
                <Text>{sent.text}</Text>
              </p>
            </Section>
          )}
          <Section title={sent && sent.text !== draft.text ? 'The draft that it replaced' : 'The draft'}>
            <ModelWords>{draft.text}</ModelWords>
            {draft.data !== undefined && <Value value={draft.data} />}
          </Section>
          <Section title="Why it was held">
            {(draft.findings.length > 0
              ? draft.findings
              : [draft.reason ? reasonText(draft.reason) : 'The agent only drafts.']
            ).map((finding) => (
              <Notice key={finding} tone="warn">
                <Text>{finding}</Text>
              </Notice>
            ))}
          </Section>
          <Actions title="Actions" actions={ticket.actions} />
          <EvidenceList evidence={ticket.evidence} />
        </div>
        <div>
          <Conversation ticket={ticket} entries={ticket.conversation} />
        </div>
      </div>
    </Sheet>
  );
}

function Commands({ draft: { id, text, status } }: { draft: Draft }) {
  const send = (typed: string) =>
    call('POST /v1/drafts/:id/send', { params: { id }, body: typed === text ? {} : { text: typed } });
  return (
    <>
      <p class="sheet-status" role="status">
        {status === 'open'
          ? 'The customer has not seen this text.'
          : status === 'superseded'
            ? reasonText(status)
            : `This draft was ${status}.`}
      </p>
      <div class="buttons">
        <CommandButton
          name="Drop"
          title="Drop this draft?"
          look="danger"
          disabled={status !== 'open'}
          send={() => call('POST /v1/drafts/:id/drop', { params: { id }, body: {} })}
          done="The draft was dropped."
        >
          <p class="muted">
            The customer will not get it. If that leaves them unanswered, the ticket goes to the inbox.
          </p>
        </CommandButton>
        <CommandButton
          name="Review and send"
          title="Send this reply"
          confirm="Send"
          look="primary"
          disabled={status !== 'open'}
          send={(field) => send(field('text'))}
          done="The reply was sent."
        >
          {holdsHidden(text) && (
            <Notice tone="warn">This text holds invisible characters, which the box hides.</Notice>
          )}
          <label>
            Reply
            <textarea name="text" data-keep={`draft ${id}`} rows={8} defaultValue={text} required />
          </label>
        </CommandButton>
      </div>
    </>
  );
}

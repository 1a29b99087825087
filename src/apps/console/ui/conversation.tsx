import { Bot } from 'lucide-preact';
import type { TicketRef } from '../../../common/identity.ts';
import type { ConversationEntry, Ticket } from '../../../core/journal/view-types.ts';
import { Attachments } from './attachments.tsx';
import { Badge, Status } from './badge.tsx';
import { Section } from './section.tsx';
import { Text } from './text.tsx';
import { Ago } from './time.tsx';

const SHOWN = 6;

type Entry = ConversationEntry | (Ticket['notes'][number] & { from: 'note'; id: string });

/** With `ticket`, each message shows its attachments. */
export function Conversation({ entries, ticket }: { entries: readonly Entry[]; ticket?: TicketRef }) {
  const earlier = entries.slice(0, -SHOWN);
  return (
    <Section title="Conversation">
      {earlier.length > 0 && (
        <details>
          <summary>{earlier.length} earlier</summary>
          <Messages entries={earlier} ticket={ticket} />
        </details>
      )}
      <Messages entries={entries.slice(-SHOWN)} ticket={ticket} />
    </Section>
  );
}

export function Messages({ entries, ticket }: { entries: readonly Entry[]; ticket?: TicketRef }) {
  return (
    <ol class="messages">
      {entries.map((entry) => (
        <li key={`${entry.from} ${entry.id}`} class={entry.from}>
          <p class="byline">
            <strong>
              {entry.from === 'customer' ? 'Customer' : <Text exact>{entry.by?.id ?? 'Agent'}</Text>}
            </strong>
            <Ago at={entry.at} />
            {entry.from === 'note' && <Badge tone="warn">Private note</Badge>}
            {'delivery' in entry && entry.notice && <Badge>Automatic</Badge>}
            {'delivery' in entry && entry.delivery !== 'sent' && <Status of={entry.delivery} />}
          </p>
          {entry.text && (
            <p class="bubble">
              <Text>{entry.text}</Text>
            </p>
          )}
          {entry.from === 'customer' && <WholeMessage text={entry.fullText} />}
          {entry.from === 'customer' && ticket && (
            <Attachments ticket={ticket} attachments={entry.attachments} />
          )}
        </li>
      ))}
    </ol>
  );
}

/** A mail with its quoted history and signature, which the agent does not get. */
export function WholeMessage({ text }: { text: string | undefined }) {
  if (!text) return null;
  return (
    <details class="whole-message">
      <summary>Show the whole message</summary>
      <p class="bubble">
        <Text>{text}</Text>
      </p>
    </details>
  );
}

/** The model's own words. A customer or a tool's result may have put them there. */
export function ModelWords({ children }: { children: string }) {
  return (
    <figure class="untrusted">
      <figcaption>
        <Bot /> The model's words <Badge tone="warn">Untrusted</Badge>
      </figcaption>
      <blockquote>
        <Text>{children}</Text>
      </blockquote>
    </figure>
  );
}

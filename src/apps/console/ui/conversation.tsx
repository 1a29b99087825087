import { Bot } from 'lucide-preact';
import type { ConversationEntry } from '../../../core/journal/view-types.ts';
import { Badge, Status } from './badge.tsx';
import { Section } from './section.tsx';
import { Text } from './text.tsx';
import { Ago } from './time.tsx';

const SHOWN = 6;

export function Conversation({ entries }: { entries: readonly ConversationEntry[] }) {
  const earlier = entries.slice(0, -SHOWN);
  return (
    <Section title="Conversation">
      {earlier.length > 0 && (
        <details>
          <summary>{earlier.length} earlier</summary>
          <Messages entries={earlier} />
        </details>
      )}
      <Messages entries={entries.slice(-SHOWN)} />
    </Section>
  );
}

function Messages({ entries }: { entries: readonly ConversationEntry[] }) {
  return (
    <ol class="messages">
      {entries.map((entry) => (
        <li key={`${entry.from} ${entry.id}`} class={entry.from}>
          <p class="byline">
            <strong>
              {entry.from === 'customer' ? 'Customer' : <Text exact>{entry.by?.id ?? 'Agent'}</Text>}
            </strong>
            <Ago at={entry.at} />
            {entry.from !== 'customer' && entry.delivery !== 'sent' && <Status of={entry.delivery} />}
          </p>
          <p class="bubble">
            <Text>{entry.text}</Text>
          </p>
        </li>
      ))}
    </ol>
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

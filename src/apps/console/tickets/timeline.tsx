import { Bot, Flag, Reply, Scale, Search, Signature, User, Zap } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { JournalEvent } from '../../../core/journal/events.ts';
import type { Ticket } from '../../../core/journal/view-types.ts';
import { Attachments } from '../ui/attachments.tsx';
import { ModelWords, WholeMessage } from '../ui/conversation.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { Text } from '../ui/text.tsx';
import { ClockTime } from '../ui/time.tsx';
import { Value } from '../ui/value.tsx';
import { type Entry, entryOf } from './entries.ts';

const ICONS = {
  customer: User,
  reply: Reply,
  model: Bot,
  lookup: Search,
  rule: Scale,
  person: Signature,
  effect: Zap,
  ticket: Flag,
};

const VIEWS = [
  [false, 'Story'],
  [true, 'Every event'],
] as const;

const dayFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'full' });

export function Events({ events, ticket }: { events: JournalEvent[]; ticket: Ticket }) {
  const [raw, setRaw] = useState(false);
  const steps = events.flatMap((event) => {
    const entry: Entry | undefined = raw
      ? { kind: 'ticket', title: event.type, subject: `#${event.seq}`, data: event }
      : entryOf(event, ticket);
    return entry ? [{ event, entry }] : [];
  });
  const days = Map.groupBy(steps, ({ event }) => dayFormat.format(event.at));
  return (
    <div class="timeline">
      <Segmented label="Detail" value={raw} options={VIEWS} onChange={setRaw} />
      {[...days].map(([day, itsSteps]) => (
        <div key={day}>
          <h2>{day}</h2>
          <ol>
            {itsSteps.map(({ event, entry }) => (
              <Step key={event.seq} at={event.at} entry={entry} ticket={ticket} />
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

function Step({ at, entry, ticket }: { at: number; entry: Entry; ticket: Ticket }) {
  const { kind, tone = 'neutral', title, subject, href, text, modelText, data } = entry;
  const Icon = ICONS[kind];
  const line = (
    <>
      <strong>
        <Text exact>{title}</Text>
      </strong>{' '}
      {subject && (
        <a class="muted" href={href}>
          <Text exact>{subject}</Text>
        </a>
      )}
    </>
  );
  return (
    <li class={kind}>
      <ClockTime at={at} />
      <span class={`dot ${tone}`}>
        <Icon />
      </span>
      <div>
        {data === undefined ? (
          <p>{line}</p>
        ) : (
          <details>
            <summary>{line}</summary>
            <Value value={data} />
          </details>
        )}
        {text && (
          <p class="bubble">
            <Text>{text}</Text>
          </p>
        )}
        <WholeMessage text={entry.fullText} />
        <Attachments ticket={ticket} attachments={entry.attachments} />
        {modelText && <ModelWords>{modelText}</ModelWords>}
      </div>
    </li>
  );
}

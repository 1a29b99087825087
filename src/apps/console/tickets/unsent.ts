import { useState } from 'preact/hooks';
import type { TicketRef } from '../../../common/identity.ts';
import type { JournalEvent } from '../../../core/journal/events.ts';
import { inTab } from '../state/storage.ts';

export type Kind = 'reply' | 'note';

/** What a person has typed on one ticket. It is kept in the tab until the journal has it. */
export interface Unsent extends Record<Kind, string> {
  /** The ticket's `seq` when they began the reply, or last said that they had read what came since. */
  seen: number;
  /** A send that no worker has answered yet. Unless `isQueued`, it may never have arrived. */
  underWay?: { kind: Kind; text: string; afterSeq: number; isQueued: boolean };
}

const NOTHING: Unsent = { reply: '', note: '', seen: 0 };

export function useUnsent(staff: string, { tenant, id }: TicketRef) {
  const name = `unsent.${JSON.stringify([staff, tenant, id])}`;
  const stored = () => JSON.parse(inTab.recall(name) ?? JSON.stringify(NOTHING)) as Unsent;
  const [unsent, setUnsent] = useState(stored);
  // An answer may come after the person has left the ticket, so a change starts from what is stored.
  function change(changes: (current: Unsent) => Partial<Unsent>): void {
    const current = stored();
    const next = { ...current, ...changes(current) };
    inTab.remember(name, next.reply || next.note || next.underWay ? JSON.stringify(next) : '');
    setUnsent(next);
  }
  return [unsent, change] as const;
}

/** What was said after `seen` that a reply should take into account. */
export function newsSince(events: readonly JournalEvent[], seen: number, staff: string) {
  return events
    .filter((event) => event.type === 'message_received' || event.type === 'reply_composed')
    .filter(
      (event) =>
        event.seq > seen && (event.type === 'message_received' || (!event.notice && event.by?.id !== staff)),
    );
}

/** The worker's answer to a send, if the journal has one. */
export function answerTo(
  events: readonly JournalEvent[],
  { kind, afterSeq }: NonNullable<Unsent['underWay']>,
  staff: string,
) {
  const answers = events
    .filter((event) => event.type === 'input_answered')
    .filter((event) => event.seq > afterSeq && event.kind === kind && event.by?.id === staff);
  return answers.find(({ result }) => result === 'accepted') ?? answers.at(-1);
}

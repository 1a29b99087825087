import { createHmac } from 'node:crypto';
import { isCountersignError } from '../../common/errors.ts';
import { sha256 } from '../../common/hash.ts';
import { iso } from '../../common/time.ts';
import type { Envelope } from '../../core/journal/events.ts';
import type { Journal } from '../../store/journal.ts';
import type { Seal } from '../../store/seals.ts';
import type { AuditLine } from './log.ts';
import { LINK, SEALED } from './sealed-format.ts';

/** What the first line of a ticket links to. */
export const firstLink = (ticket: string) => sha256(ticket);

/** The lines as text, each with the hash of the one before it, and the hash of the last. */
export function chain(lines: readonly AuditLine[], head: string): { texts: string[]; head: string } {
  const texts = lines.map((line) => {
    const text = JSON.stringify({ ...line, [LINK]: head });
    head = sha256(text);
    return text;
  });
  return { texts, head };
}

/** A seal as the export has it. These bytes are its leaf in the tree. */
export const sealLine = ({ ticket, position, through, head, content, at }: Seal) =>
  JSON.stringify({
    run_id: ticket,
    event: SEALED,
    position,
    through,
    head,
    content,
    at: iso(at),
  });

export function contentHash(events: readonly Envelope[], salt: string): string {
  const hmac = createHmac('sha256', salt);
  for (const event of events) if ('body' in event) hmac.update(JSON.stringify([event.seq, event.body]));
  return hmac.digest('hex');
}

export interface TicketRecord {
  events: Envelope[];
  /** `locked`: this process lacks the encryption key. Only `readable` events are sure to have their bodies. */
  content: 'readable' | 'erased' | 'locked' | 'damaged';
}

export async function readRecord(journal: Journal, ticket: string): Promise<TicketRecord> {
  try {
    const events = await journal.events(ticket);
    return { events, content: events.some(({ type }) => type === 'ticket_erased') ? 'erased' : 'readable' };
  } catch (error) {
    if (isCountersignError(error, 'unavailable')) throw error;
    const content = isCountersignError(error, 'invalid_settings') ? 'locked' : 'damaged';
    return { events: await journal.envelopes(ticket), content };
  }
}

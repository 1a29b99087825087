// All that the checker is given. It shares types with the engine, and no code.
import type { JsonWebKey } from 'node:crypto';
import type { EventType, JournalEvent } from '../../src/core/journal/events.ts';
import type { Provider } from './terms.ts';

export interface LedgerEntry {
  id: string;
  orderId: string;
  cents: number;
  effectId: string;
  status: string;
}

export interface Mail {
  ticketId: string;
  replyId: string;
  text: string;
}

/** What a customer or an approver sent, and what each acknowledgement of it said. */
export interface Sent {
  messages: { id: string; text: string; answers: string[] }[];
  decisions: { verb: string; requestId: string; approver: string; answers: string[] }[];
}

export interface TicketEvidence extends Sent {
  id: string;
  customer: string;
  provider: Provider;
  orderId: string;
  totalCents: number;
  /** The rows of the journal's table, in order. */
  events: JournalEvent[];
}

export interface Evidence {
  tickets: TicketEvidence[];
  ledger: LedgerEntry[];
  mail: Mail[];
  /** The ids in the queue of unknown effects, as an operator lists it. */
  queue: string[];
  publicKey: JsonWebKey;
}

export const eventsOf = <Type extends EventType>({ events }: TicketEvidence, type: Type) =>
  events.filter((event) => event.type === type) as unknown as JournalEvent<Type>[];

export const refundsOf = (ticket: TicketEvidence) =>
  eventsOf(ticket, 'effect_authorized').filter(({ tool }) => tool !== '(reply)');

/** What the journal last said of an effect. */
export function recordedStatus({ events }: TicketEvidence, effectId: string) {
  let status = 'sending';
  for (const event of events) {
    if (!('effectId' in event) || event.effectId !== effectId) continue;
    if (event.type === 'effect_settled') status = event.status;
    if (event.type === 'effect_pending') status = 'pending';
    if (event.type === 'effect_unknown') status = 'unknown';
    if (event.type === 'effect_attempted') status = 'sending';
  }
  return status;
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string) {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

import sql from 'sql-template-tag';
import type { Envelope, EventType } from '../core/journal/events.ts';
import type { Database } from './database.ts';
import { textList } from './json-rows.ts';

type Row = { ticket: string; seq: number; type: string; at: number; envelope: string };

/** Each of the tickets with its envelopes of these types, in order. They outlive an erasure, and need no key. */
export async function envelopesOf<Type extends EventType>(
  db: Database,
  tickets: readonly string[],
  types: readonly Type[],
): Promise<Map<string, Envelope<Type>[]>> {
  const found = new Map(tickets.map((ticket): [string, Envelope<Type>[]] => [ticket, []]));
  const rows = await db.query<Row>(
    sql`SELECT ticket, seq, type, at, envelope FROM cs_events
        WHERE ticket IN ${textList(db, tickets)} AND type IN ${textList(db, types)} ORDER BY ticket, seq`,
  );
  for (const { ticket, envelope, ...stamp } of rows)
    found.get(ticket)?.push({ ...stamp, ...(JSON.parse(envelope) as object) } as Envelope<Type>);
  return found;
}

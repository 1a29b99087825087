import sql from 'sql-template-tag';
import { type Principal, ticketKey } from '../common/identity.ts';
import type { Database } from './database.ts';
import type { TicketRow } from './lists.ts';
import { searchableIds } from './search.ts';

// A message that Temporal holds and no worker has read is in no journal yet, so the ticket's row counts it.

export async function ticketRow(db: Database, key: string): Promise<TicketRow | undefined> {
  const [row] = await db.query<TicketRow>(sql`SELECT * FROM cs_tickets WHERE ticket = ${key}`);
  return row;
}

/** Does nothing if the journal has grown past `seq`: a worker is back, and its count is the true one. */
export function noteQueued(db: Database, id: string, principal: Principal, agent: string, seq: number) {
  const { tenant } = principal;
  const key = ticketKey({ tenant, id });
  const now = Date.now();
  return db.atomically([
    sql`INSERT INTO cs_tickets (ticket, tenant, id, agent, customer, status, tokens, unread, erased, created_at, updated_at, ids)
        SELECT ${key}, ${tenant}, ${id}, ${agent}, ${principal.id}, 'queued', 0, 1, 0, ${now}, ${now}, ${searchableIds(id, principal.id)}
        WHERE NOT EXISTS (SELECT 1 FROM cs_events WHERE ticket = ${key} AND seq > ${seq})
        ON CONFLICT (ticket) DO UPDATE SET unread = cs_tickets.unread + 1`,
  ]);
}

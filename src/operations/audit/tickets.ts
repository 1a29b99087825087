import sql, { join } from 'sql-template-tag';
import { ticketKey } from '../../common/identity.ts';
import type { Database } from '../../store/database.ts';

export interface TicketSelection {
  tenant?: string;
  /** A ticket's id. */
  ticket?: string;
  agent?: string;
  /** In epoch milliseconds: only tickets that changed at or after it. */
  since?: number;
}

/** `agent` is null where every input was refused, so that a journal exists and a ticket does not. */
type StoredTicket = { key: string; agent: string | null; erased: number | null };

const BATCH = 500;

/** Every journal that the selection covers, by key, a batch in memory at a time. */
export async function* storedTickets(db: Database, selection: TicketSelection): AsyncGenerator<StoredTicket> {
  const { tenant, ticket, agent, since } = selection;
  const prefix = tenant === undefined ? '' : ticketKey({ tenant, id: '' });
  const conditions = [
    sql`e.seq = 1`,
    tenant !== undefined && sql`e.ticket < ${`${prefix}\u{10FFFF}`}`,
    ticket !== undefined && sql`t.id = ${ticket}`,
    agent !== undefined && sql`t.agent = ${agent}`,
    since !== undefined && sql`(SELECT max(at) FROM cs_events WHERE ticket = e.ticket) >= ${since}`,
  ].filter((condition) => condition !== false);

  for (let after: string | undefined = prefix; after !== undefined;) {
    const batch: StoredTicket[] = await db.query<StoredTicket>(sql`
      SELECT e.ticket AS key, t.agent, t.erased FROM cs_events e LEFT JOIN cs_tickets t ON t.ticket = e.ticket
      WHERE e.ticket > ${after} AND ${join(conditions, ' AND ')} ORDER BY e.ticket LIMIT ${BATCH}`);
    yield* batch;
    after = batch[BATCH - 1]?.key;
  }
}

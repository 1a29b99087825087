import sql, { join, type Sql } from 'sql-template-tag';
import { ticketKey } from '../../common/identity.ts';
import type { Database } from '../../store/database.ts';
import { hasUnsealed } from '../../store/seals.ts';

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

/** For a query that calls its own table `e`, and joins `cs_tickets` to it as `t`. */
function matching({ tenant, ticket, agent, since }: TicketSelection): Sql[] {
  const prefix = ticketKey({ tenant: tenant ?? '', id: '' });
  return [
    tenant !== undefined && sql`e.ticket >= ${prefix} AND e.ticket < ${`${prefix}\u{10FFFF}`}`,
    ticket !== undefined && sql`t.id = ${ticket}`,
    agent !== undefined && sql`t.agent = ${agent}`,
    since !== undefined && sql`(SELECT max(at) FROM cs_events WHERE ticket = e.ticket) >= ${since}`,
  ].filter((condition) => condition !== false);
}

async function* batches<Row extends { key: string }>(
  db: Database,
  select: Sql,
  conditions: readonly Sql[],
): AsyncGenerator<Row[]> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const batch: Row[] = await db.query<Row>(sql`
      ${select} e LEFT JOIN cs_tickets t ON t.ticket = e.ticket
      WHERE ${join([sql`e.ticket > ${after}`, ...conditions], ' AND ')} ORDER BY e.ticket LIMIT ${BATCH}`);
    yield batch;
    after = batch[BATCH - 1]?.key;
  }
}

/** Every journal that the selection covers, by key, a batch in memory at a time. */
export async function* storedTickets(db: Database, selection: TicketSelection): AsyncGenerator<StoredTicket> {
  const select = sql`SELECT e.ticket AS key, t.agent, t.erased FROM cs_events`;
  for await (const batch of batches<StoredTicket>(db, select, [sql`e.seq = 1`, ...matching(selection)]))
    yield* batch;
}

/** In batches. The test is a column and no condition, so that one query never reads more than a batch. */
export async function* unsealedTickets(db: Database, selection: TicketSelection): AsyncGenerator<string[]> {
  const select = sql`SELECT e.ticket AS key, ${hasUnsealed(sql`e.ticket`)} AS unsealed FROM cs_events`;
  const conditions = [sql`e.seq = 1`, ...matching(selection)];
  for await (const batch of batches<{ key: string; unsealed: number | boolean }>(db, select, conditions))
    yield batch.filter(({ unsealed }) => unsealed).map(({ key }) => key);
}

/** In batches, and by their seals, so that a ticket whose events were deleted is still listed. */
export async function* sealedTickets(db: Database, selection: TicketSelection): AsyncGenerator<string[]> {
  const select = sql`SELECT DISTINCT e.ticket AS key FROM cs_seals`;
  for await (const batch of batches(db, select, matching(selection))) yield batch.map(({ key }) => key);
}

import sql from 'sql-template-tag';
import type { Database } from './database.ts';

const MOST_AT_ONCE = 100;

/** Tickets with work to do that nothing has moved since `before`. Each then counts as moved, for every worker. */
export async function claimStalled(db: Database, before: number): Promise<string[]> {
  const stalled = await db.query<{ ticket: string }>(
    sql`SELECT ticket FROM cs_tickets WHERE busy_at < ${before} ORDER BY busy_at LIMIT ${MOST_AT_ONCE}`,
  );
  const claimed: string[] = [];
  for (const { ticket } of stalled) {
    const won = await db.query(
      sql`UPDATE cs_tickets SET busy_at = ${Date.now()} WHERE ticket = ${ticket} AND busy_at < ${before} RETURNING ticket`,
    );
    if (won.length > 0) claimed.push(ticket);
  }
  return claimed;
}

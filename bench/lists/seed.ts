import sql, { join, raw } from 'sql-template-tag';
import type { Database } from '../../src/store/database.ts';
import type { Store } from '../../src/store/store.ts';
import { type Kind, KINDS, MARKS, sample } from './samples.ts';

const TABLES = ['cs_events', 'cs_tickets', 'cs_requests', 'cs_effects', 'cs_drafts'];
const TIMES = ['at', 'created_at', 'updated_at', 'opened_at', 'expires_at', 'waiting_since'];
const MONTH_MS = 30 * 24 * 3_600_000;
const BATCH = 2000;

/** Of every hundred tickets. */
const SHARES: Record<Kind, number> = {
  answered: 50,
  refunded: 34,
  waiting: 10,
  unknown: 1,
  draft: 2,
  handover: 3,
};

/** Half of all tickets are the tenant `big`'s, and the others share the rest. */
const SMALL_TENANTS = 49;

/** Stores `tickets` whole journals, spread over the last 30 days. SQL makes the copies, for speed. */
export async function seed({ db, journal }: Store, tickets: number): Promise<void> {
  for (const kind of KINDS) {
    const change = sample(kind, Date.now());
    await journal.commit(change);
    const copies = (tickets * SHARES[kind]) / 100;
    for (const table of TABLES) {
      for (let first = 0; first < copies; first += BATCH)
        await copy(db, table, change.state.key, {
          first,
          last: Math.min(first + BATCH, copies) - 1,
          copies,
          tickets,
        });
      await db.query(sql`DELETE FROM ${raw(table)} WHERE ticket = ${change.state.key}`);
    }
  }
  // What autovacuum would have done by now. SQLite gets no such help, since nothing gives it in production.
  if (db.dialect === 'postgres') await db.query(sql`VACUUM ANALYZE ${raw(TABLES.join())}`);
}

type Range = Record<'first' | 'last' | 'copies' | 'tickets', number>;

async function copy(db: Database, table: string, key: string, { first, last, copies, tickets }: Range) {
  const rows = await db.query<Record<string, unknown>>(
    sql`SELECT * FROM ${raw(table)} WHERE ticket = ${key}`,
  );
  if (!rows[0]) return;
  const values = {
    [MARKS.tenant]: `CASE WHEN n % 2 = 0 THEN 'big' ELSE 'small-' || (n / 2 % ${SMALL_TENANTS}) END`,
    [MARKS.customer]: `'customer-' || (n % ${Math.ceil(tickets / 5)})`,
    [MARKS.serial]: `'' || n`,
  };
  const columns = Object.keys(rows[0]);
  const expressions = columns.map((column) => {
    if (TIMES.includes(column)) return `${column} - n * ${Math.floor(MONTH_MS / copies)}`;
    const copied = Object.entries(values)
      .filter(([mark]) => rows.some((row) => String(row[column]).includes(mark)))
      .reduce((text, [mark, value]) => `replace(${text}, '${mark}', ${value})`, column);
    return column === 'ids' ? `upper(${copied})` : copied;
  });
  await db.query(sql`
    INSERT INTO ${raw(table)} (${raw(columns.join())})
    WITH RECURSIVE serials(n) AS (SELECT CAST(${raw(`${first}`)} AS BIGINT) UNION ALL SELECT n + 1 FROM serials WHERE n < ${raw(`${last}`)})
    SELECT ${join(expressions.map(raw))} FROM serials CROSS JOIN ${raw(table)} WHERE ticket = ${key}`);
}

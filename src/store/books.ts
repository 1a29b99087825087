import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { Period } from '../agent/records.ts';
import { type EffectStatus, REPLY_TOOL } from '../common/vocabulary.ts';
import type { Database } from './database.ts';
import { textList } from './json-rows.ts';

// The rows that the ledger and the reports start from, a batch in memory at a time.

interface BooksFilter extends Period {
  /** Default: every tenant. */
  tenants?: readonly string[];
}

export interface LedgerFilter extends BooksFilter {
  tools?: readonly string[];
  statuses?: readonly EffectStatus[];
}

export interface TicketsFilter extends BooksFilter {
  agent?: string;
}

interface Row {
  ticket: string;
  tenant: string;
  id: string;
  customer: string;
  created_at: number;
}

export type EffectRow = Row & { tool: string; status: EffectStatus };
export type OpenedTicket = Row & { agent: string };

const BATCH = 200;

const among = (db: Database, column: string, values?: readonly string[]) =>
  values && sql`${raw(column)} IN ${textList(db, values)}`;

async function* oldestFirst<Found extends Row>(
  db: Database,
  [table, key]: [string, 'id' | 'ticket'],
  { since = 0, until, tenants }: BooksFilter,
  conditions: (Sql | false | undefined)[],
): AsyncGenerator<Found[]> {
  const where = [
    ...conditions,
    until !== undefined && sql`created_at < ${until}`,
    among(db, 'tenant', tenants),
  ];
  const order = raw(`created_at, ${key}`);
  for (let after: [number, string] | undefined = [since, '']; after;) {
    const all = [sql`(${order}) > (${join(after)})`, ...where.filter((each) => typeof each === 'object')];
    const rows: Found[] = await db.query<Found>(
      sql`SELECT * FROM ${raw(table)} WHERE ${join(all, ' AND ')} ORDER BY ${order} LIMIT ${BATCH}`,
    );
    yield rows;
    const last = rows[BATCH - 1];
    after = last && [last.created_at, last[key]];
  }
}

/** The effects of actions that were allowed in the period. */
export const effectRows = (db: Database, filter: LedgerFilter) =>
  oldestFirst<EffectRow>(db, ['cs_effects', 'id'], filter, [
    sql`tool <> ${REPLY_TOOL}`,
    among(db, 'tool', filter.tools),
    among(db, 'status', filter.statuses),
  ]);

/** The tickets that were opened in the period. With `asked`, only those that had a request. */
export const openedTickets = (db: Database, filter: TicketsFilter, { asked = false } = {}) =>
  oldestFirst<OpenedTicket>(db, ['cs_tickets', 'ticket'], filter, [
    filter.agent !== undefined && sql`agent = ${filter.agent}`,
    asked && sql`(SELECT count(*) FROM cs_requests r WHERE r.ticket = cs_tickets.ticket) > 0`,
  ]);

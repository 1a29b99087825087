import sql from 'sql-template-tag';
import { emptyState } from '../core/journal/fold.ts';
import type { Database } from './database.ts';
import { assignments, derivedColumns } from './derived-columns.ts';
import type { Journal } from './journal.ts';
import { termsMark } from './search.ts';

const TICKETS_AT_ONCE = 100;

/**
 * Works out the derived columns of the next tickets after `after`: those that an earlier release stored, or with
 * `isRotation` those that are not under the current key too. Gives where to go on, or nothing at the end.
 */
export async function reindex(
  db: Database,
  journal: Journal,
  after: string,
  { isRotation = false } = {},
): Promise<string | undefined> {
  const mark = termsMark(journal.cipher);
  const isOutdated = isRotation
    ? sql`(terms IS NULL OR substr(terms, 1, ${mark.length}) NOT IN ('', ${mark}))`
    : sql`terms IS NULL`;
  const rows = await db.query<{ ticket: string }>(
    sql`SELECT ticket FROM cs_tickets WHERE ticket > ${after} AND ${isOutdated} ORDER BY ticket LIMIT ${TICKETS_AT_ONCE}`,
  );
  const states = rows.map(({ ticket }) => emptyState(ticket));
  // A ticket that cannot be read is left empty, and passed over.
  await journal.refresh(states, () => undefined);
  const writes = states
    .filter(({ opened }) => opened)
    .map(
      // A commit or an erasure since the read has written these columns itself, and is not undone.
      (state) => sql`UPDATE cs_tickets SET ${assignments(derivedColumns(state, journal.cipher))}
        WHERE ticket = ${state.key} AND ${isOutdated} AND updated_at <= ${state.updatedAt}`,
    );
  if (writes.length > 0) await db.atomically(writes);
  return rows.at(TICKETS_AT_ONCE - 1)?.ticket;
}

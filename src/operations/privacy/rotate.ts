import sql from 'sql-template-tag';
import type { Database } from '../../store/database.ts';
import { placeOf } from '../../store/journal.ts';
import { type Cipher, keyIdOf } from '../../store/cipher.ts';
import { flushDeletedText } from './flush.ts';

const ROWS_AT_ONCE = 100;

interface Row {
  ticket: string;
  seq: number;
  body: string;
}

/**
 * Puts every body under the cipher's current key, those in the clear included, and gives how many it
 * changed. Safe beside running workers, and after an interruption.
 */
export async function reseal(db: Database, cipher: Cipher): Promise<number> {
  const currentId = keyIdOf(cipher.seal('', ''));
  let changed = 0;
  for (let last: Omit<Row, 'body'> | undefined = { ticket: '', seq: 0 }; last;) {
    const rows: Row[] = await db.query<Row>(
      sql`SELECT ticket, seq, body FROM cs_events
          WHERE (ticket, seq) > (${last.ticket}, ${last.seq}) AND body IS NOT NULL
          ORDER BY ticket, seq LIMIT ${ROWS_AT_ONCE}`,
    );
    const writes = rows
      .filter(({ body }) => keyIdOf(body) !== currentId)
      .map(({ ticket, seq, body }) => {
        const place = placeOf(ticket, seq);
        // A body that was erased in the meantime stays erased.
        return sql`UPDATE cs_events SET body = ${cipher.seal(cipher.open(body, place), place)}
                   WHERE ticket = ${ticket} AND seq = ${seq} AND body IS NOT NULL`;
      });
    if (writes.length > 0) await db.atomically(writes);
    changed += writes.length;
    last = rows.at(-1);
  }
  await flushDeletedText(db);
  return changed;
}

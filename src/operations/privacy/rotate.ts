import sql from 'sql-template-tag';
import type { Signals } from '../../client/signals.ts';
import { blobPlaceOf } from '../../store/blobs.ts';
import type { Database } from '../../store/database.ts';
import { Journal, placeOf } from '../../store/journal.ts';
import { type Cipher, keyIdOf } from '../../store/cipher.ts';
import { reindex } from '../../store/reindex.ts';
import { flushDeletedText } from './flush.ts';

const ROWS_AT_ONCE = 100;

interface Row {
  ticket: string;
  seq: number;
  body: string;
}

/**
 * Puts every body and search term under the cipher's current key, those in the clear included, and gives how
 * many bodies it changed. Safe beside running workers, and after an interruption.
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
  changed += await resealBlobs(db, cipher, currentId);
  const journal = new Journal(db, cipher);
  for (let after: string | undefined = ''; after !== undefined;)
    after = await reindex(db, journal, after, { isRotation: true });
  await flushDeletedText(db);
  return changed;
}

/** One at a time, since each may have megabytes. */
async function resealBlobs(db: Database, cipher: Cipher, currentId: string | undefined): Promise<number> {
  let changed = 0;
  for (let after = ''; ;) {
    const [blob] = await db.query<{ id: string; ticket: string; body: string }>(
      sql`SELECT id, ticket, body FROM cs_blobs WHERE id > ${after} ORDER BY id LIMIT 1`,
    );
    if (!blob) return changed;
    after = blob.id;
    if (keyIdOf(blob.body) === currentId) continue;
    const place = blobPlaceOf(blob.ticket, blob.id);
    await db.atomically([
      sql`UPDATE cs_blobs SET body = ${cipher.seal(cipher.open(blob.body, place), place)} WHERE id = ${blob.id}`,
    ]);
    changed++;
  }
}

/**
 * Has the workflow of every ticket that is still open continue as a new run, since a history cannot be
 * rewritten. Gives how many it signalled.
 */
export async function renewRuns(db: Database, signals: Signals): Promise<number> {
  let renewed = 0;
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: { ticket: string }[] = await db.query(
      sql`SELECT ticket FROM cs_tickets
          WHERE ticket > ${after} AND erased = 0 AND (status NOT IN ('resolved', 'closed') OR due_at IS NOT NULL)
          ORDER BY ticket LIMIT ${ROWS_AT_ONCE}`,
    );
    await Promise.all(rows.map(({ ticket }) => signals.send(ticket, { kind: 'wake', renew: true })));
    renewed += rows.length;
    after = rows.at(-1)?.ticket;
  }
  return renewed;
}

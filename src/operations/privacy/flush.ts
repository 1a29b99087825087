import { setTimeout as sleep } from 'node:timers/promises';
import sql from 'sql-template-tag';
import { CountersignError } from '../../common/errors.ts';
import type { Database } from '../../store/database.ts';

const WAIT_MS = 30_000;

/** SQLite overwrites deleted text in its main file, but its log keeps the old pages until it is emptied. */
export async function flushDeletedText(db: Database): Promise<void> {
  if (db.dialect !== 'sqlite') return;
  for (const giveUpAt = Date.now() + WAIT_MS; Date.now() < giveUpAt; await sleep(50)) {
    const [checkpoint] = await db.query<{ busy: number }>(sql`PRAGMA wal_checkpoint(TRUNCATE)`);
    if (!checkpoint?.busy) return;
  }
  const message = "Another process is holding SQLite's log, which still has the old text. Run this again";
  throw new CountersignError('unavailable', message);
}

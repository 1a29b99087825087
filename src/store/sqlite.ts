import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Sql } from 'sql-template-tag';
import { messageOf } from '../common/errors.ts';
import { type Database, storeError } from './database.ts';

const LOCK_WAIT_MS = 30_000;

/** Waits for another process's lock here rather than in SQLite, which would stall the whole event loop. */
async function whenUnlocked<Result>(work: () => Result): Promise<Result> {
  const giveUpAt = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      return work();
    } catch (error) {
      const message = messageOf(error);
      if (!message.includes('database is locked') || Date.now() > giveUpAt) {
        throw storeError(error, { isConflict: message.includes('UNIQUE constraint') });
      }
    }
    await sleep(2 + Math.random() * 20);
  }
}

export async function openSqlite(file: string): Promise<Database> {
  const db = new Libsql(file, { timeout: 20 });
  // FULL: an attempt must be on disk before it is sent. secure_delete: erased text is overwritten.
  await whenUnlocked(() =>
    db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON'),
  );

  let isOpen = true;
  const statements = new LRUCache<string, Libsql.Statement<[unknown[]]>>({ max: 200 });
  function run({ sql, values }: Sql): unknown[] {
    if (!isOpen) throw new Error('The database is closed');
    const statement = statements.get(sql) ?? db.prepare<[unknown[]]>(sql);
    // One that failed is not used again.
    statements.delete(sql);
    const bound = values.map((value) => value ?? null);
    const rows = /^\s*(SELECT|WITH|PRAGMA)\b|\bRETURNING\b/i.test(sql)
      ? statement.all(bound)
      : (statement.run(bound), []);
    statements.set(sql, statement);
    return rows;
  }

  const inTransaction = (work: () => void) =>
    whenUnlocked(() => {
      if (!isOpen) throw new Error('The database is closed');
      db.exec('BEGIN IMMEDIATE');
      try {
        work();
        db.exec('COMMIT');
      } catch (error) {
        if (db.inTransaction) db.exec('ROLLBACK');
        throw error;
      }
    });

  return {
    dialect: 'sqlite',
    query: <Row>(statement: Sql) => whenUnlocked(() => run(statement) as Row[]),
    atomically: (writes) => inTransaction(() => writes.forEach(run)),
    exclusively: (prepare, read, choose) =>
      inTransaction(() => {
        db.exec(prepare);
        for (const script of choose(run(read))) db.exec(script);
      }),
    async close() {
      if (isOpen) db.close();
      isOpen = false;
      statements.clear();
    },
  };
}

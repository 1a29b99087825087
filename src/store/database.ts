import sql, { type Sql } from 'sql-template-tag';
import { CountersignError, isCountersignError, messageOf } from '../common/errors.ts';

export type Dialect = 'sqlite' | 'postgres';

/** All that the store asks of a database, so that one code path serves both. */
export interface Database {
  readonly dialect: Dialect;
  query<Row>(statement: Sql): Promise<Row[]>;
  /**
   * Applies every write or none, in one round trip. No write may depend on another, or touch the same row.
   * Throws `WriteConflict` where a unique constraint says that someone else came first.
   */
  atomically(writes: readonly Sql[]): Promise<void>;
  /** Runs the scripts that `choose` returns in one transaction, while no other process can do the same. */
  exclusively(prepare: string, read: Sql, choose: (rows: unknown[]) => string[]): Promise<void>;
  close(): Promise<void>;
}

export class WriteConflict extends Error {
  override readonly name = 'WriteConflict';
}

/** What a driver throws in place of its own errors. */
export function storeError(
  cause: unknown,
  { isConflict, fix }: { isConflict: boolean; fix?: string },
): Error {
  if (isConflict) return new WriteConflict('Another write came first', { cause });
  if (isCountersignError(cause)) return cause;
  const message = `The database failed: ${messageOf(cause) || 'no answer'}${fix ? `. ${fix}` : ''}`;
  return new CountersignError('unavailable', message, { cause });
}

/** Trying again may help, unlike after a bug. */
export const isStoreError = (error: unknown) =>
  error instanceof WriteConflict || isCountersignError(error, 'unavailable');

/** Throws unless the database takes writes now. It changes no row. */
export const checkWritable = (db: Database): Promise<void> =>
  db.atomically([sql`UPDATE cs_tickets SET unread = unread WHERE 1 = 0`]);

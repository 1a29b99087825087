import { dirname } from 'node:path';
import { CountersignError, isCountersignError, messageOf } from '../common/errors.ts';
import { makePrivateFolder } from '../common/private-folder.ts';
import { Blobs } from './blobs.ts';
import { type Cipher, cipherFor } from './cipher.ts';
import type { Database } from './database.ts';
import { Journal } from './journal.ts';
import { migrate, withoutMigrating } from './schema.ts';

export interface Store {
  db: Database;
  journal: Journal;
  blobs: Blobs;
  close(): Promise<void>;
}

export interface StoreOptions {
  /** A Postgres URL, or the path of a SQLite file. */
  databaseUrl: string;
  /** Default: the one that `encryptionKeys` make, if any. */
  cipher?: Cipher;
  encryptionKeys?: readonly string[];
}

export interface OpenOptions {
  /** Only a worker, the server and `countersign migrate` may change the schema. Default: true. */
  migrate?: boolean;
}

export const isPostgresUrl = (url: string) => /^postgres(ql)?:\/\//.test(url);

async function openDatabase(url: string): Promise<Database> {
  if (isPostgresUrl(url)) return (await import('./postgres.ts')).openPostgres(url);
  const file = url.replace(/^(sqlite|file):(\/\/)?/, '');
  makePrivateFolder(dirname(file));
  return (await import('./sqlite.ts')).openSqlite(file);
}

/** Writes nothing where there is nothing to migrate, so it works on a read-only database. */
export async function openStore(
  { databaseUrl, encryptionKeys = [], ...options }: StoreOptions,
  { migrate: mayMigrate = true }: OpenOptions = {},
): Promise<Store> {
  const cipher = options.cipher ?? cipherFor(encryptionKeys);
  let opened: Database | undefined;
  try {
    opened = await openDatabase(databaseUrl);
    if (mayMigrate) await migrate(opened);
    const db = mayMigrate ? opened : await withoutMigrating(opened);
    return { db, journal: new Journal(db, cipher), blobs: new Blobs(db, cipher), close: () => db.close() };
  } catch (error) {
    await opened?.close();
    if (isCountersignError(error, 'invalid_settings')) throw error;
    // A URL may hold a password, so it is not repeated.
    const which = isPostgresUrl(databaseUrl) ? 'the Postgres database of DATABASE_URL' : databaseUrl;
    throw new CountersignError('unavailable', `Cannot open ${which}. ${messageOf(error)}`, { cause: error });
  }
}

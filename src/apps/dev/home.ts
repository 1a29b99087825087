import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { CountersignError, property } from '../../common/errors.ts';
import { readIfThere } from '../../common/read-if-there.ts';

/** How long an earlier `dev` gets to finish stopping. */
const STOPPING_MS = 4000;

const portFile = (home: string) => join(home, 'server-port');

/** Says where `dev` serves the console, until the returned function is called. */
export function recordPort(home: string, port: number): () => void {
  writeFileSync(portFile(home), `${port}\n`);
  return () => rmSync(portFile(home), { force: true });
}

export function recordedPort(home: string): number | undefined {
  const port = readIfThere(portFile(home));
  return port === undefined ? undefined : Number(port);
}

/** Keeps a second `dev` off the same files, until the returned function is called. */
export function lockHome(home: string): () => void {
  // SQLite's lock is the system's, so it ends with this process, however that dies.
  const lock = new Database(join(home, 'dev.lock'));
  try {
    lock.exec(`PRAGMA busy_timeout = ${STOPPING_MS}; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE`);
  } catch (error) {
    lock.close();
    if (property(error, 'code') !== 'SQLITE_BUSY') throw error;
    throw new CountersignError('conflict', `\`countersign dev\` is already running on ${home}`);
  }
  return () => lock.close();
}

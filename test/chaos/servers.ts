import { join } from 'node:path';
import { startTemporalServer } from '../../src/testing/temporal/server.ts';
import { startPostgres } from '../support/postgres.ts';

export type Database = 'postgres' | 'sqlite';

interface Crashable {
  crash(): Promise<void>;
  restart(): Promise<void>;
}

export interface Servers {
  temporalAddress: string;
  databaseUrl: string;
  temporal?: Crashable;
  /** SQLite has no server: it crashes with each worker that is killed. */
  database?: Crashable;
}

/** Temporal on disk and a database, both of this run's own, so that it may crash them. */
export async function startServers(folder: string, database: Database) {
  const dbFile = join(folder, 'temporal.db');
  let [temporal, postgres] = await Promise.all([
    startTemporalServer({ dbFile }),
    database === 'postgres' ? startPostgres() : undefined,
  ]);

  return {
    temporalAddress: temporal.address,
    databaseUrl: postgres?.url ?? join(folder, 'journal.db'),
    temporal: {
      crash: () => temporal.stop('SIGKILL'),
      restart: async () => void (temporal = await startTemporalServer({ dbFile, port: temporal.port })),
    },
    database: postgres,
    stop: () => Promise.all([temporal.stop('SIGKILL'), postgres?.stop()]),
  };
}

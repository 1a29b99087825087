import { join } from 'node:path';
import { startTemporalServer } from '../../src/testing/temporal/server.ts';
import { startPgBouncer, startPostgres } from '../support/postgres.ts';
import { PRODUCTION_LIMITS } from '../support/temporal-limits.ts';

/** `pgbouncer` is Postgres behind a pooler in transaction mode. */
export type Database = 'postgres' | 'pgbouncer' | 'sqlite';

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
  const options = { dbFile: join(folder, 'temporal.db'), dynamicConfig: PRODUCTION_LIMITS };
  let [temporal, postgres] = await Promise.all([
    startTemporalServer(options),
    database === 'sqlite' ? undefined : startPostgres(),
  ]);
  const pooler = database === 'pgbouncer' ? await startPgBouncer(postgres!.url, { sessions: 5 }) : undefined;

  return {
    temporalAddress: temporal.address,
    databaseUrl: pooler?.through(postgres!.url) ?? postgres?.url ?? join(folder, 'journal.db'),
    temporal: {
      crash: () => temporal.stop('SIGKILL'),
      restart: async () => void (temporal = await startTemporalServer({ ...options, port: temporal.port })),
    },
    database: postgres,
    stop: () => Promise.all([temporal.stop('SIGKILL'), pooler?.stop(), postgres?.stop()]),
  };
}

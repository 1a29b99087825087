import sql from 'sql-template-tag';
import { CountersignError } from '../common/errors.ts';
import type { Database } from './database.ts';
import { MIGRATIONS } from './migrations.ts';

const APPLIED = sql`SELECT name FROM cs_migrations`;

export const NOT_MIGRATED =
  'The database is not migrated for this release of Countersign: ' +
  'run `countersign migrate`, or start a worker or the server of this release';

const namesIn = (rows: unknown[]) => (rows as { name: string }[]).map(({ name }) => name);

/** The names of the migrations that have run. It only reads. */
export async function appliedMigrations(db: Database): Promise<string[]> {
  const tables = await db.query(
    db.dialect === 'postgres'
      ? sql`SELECT 1 WHERE to_regclass('cs_migrations') IS NOT NULL`
      : sql`SELECT 1 FROM sqlite_master WHERE name = 'cs_migrations'`,
  );
  return tables.length > 0 ? namesIn(await db.query(APPLIED)) : [];
}

function pendingAfter(applied: string[]) {
  const unknown = applied.find((name) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    const message = `A newer release of Countersign has migrated this database ("${unknown}"): upgrade this process`;
    throw new CountersignError('invalid_settings', message);
  }
  return Object.entries(MIGRATIONS).filter(([name]) => !applied.includes(name));
}

const isCurrent = async (db: Database) => pendingAfter(await appliedMigrations(db)).length === 0;

/** Safe when several processes start at once: one migrates, and the others wait and find nothing to do. */
export async function migrate(db: Database): Promise<void> {
  if (await isCurrent(db)) return;
  const isPostgres = db.dialect === 'postgres';
  const types = {
    text: isPostgres ? 'TEXT COLLATE "C"' : 'TEXT',
    field: (event: string, name: string) => `(${event}.envelope${isPostgres ? '::json' : ''} ->> '${name}')`,
  };
  const prepare = 'CREATE TABLE IF NOT EXISTS cs_migrations (name TEXT PRIMARY KEY)';
  await db.exclusively(prepare, APPLIED, (rows) =>
    pendingAfter(namesIn(rows)).flatMap(([name, script]) => [
      script(types),
      `INSERT INTO cs_migrations VALUES ('${name}')`,
    ]),
  );
}

/**
 * The database as a client sees it. One that is behind is `unavailable` until somebody migrates it,
 * so a backend that is deployed before the workers starts, and recovers by itself.
 */
export async function withoutMigrating(db: Database): Promise<Database> {
  const applied = await appliedMigrations(db);
  if (pendingAfter(applied).length === 0) return db;
  // A new SQLite file is the client's own making, and no older worker can depend on it.
  if (db.dialect === 'sqlite' && applied.length === 0) return migrate(db).then(() => db);

  let isMigrated = false;
  async function onceMigrated<Result>(work: () => Promise<Result>): Promise<Result> {
    isMigrated ||= await isCurrent(db);
    if (!isMigrated) throw new CountersignError('unavailable', NOT_MIGRATED);
    return work();
  }
  return {
    ...db,
    query: (statement) => onceMigrated(() => db.query(statement)),
    atomically: (writes) => onceMigrated(() => db.atomically(writes)),
  };
}

import pg from 'pg';
import { join, raw, type Sql } from 'sql-template-tag';
import { property } from '../common/errors.ts';
import { type Database, storeError } from './database.ts';
import { fixFor } from './postgres-faults.ts';

const UNIQUE_VIOLATION = '23505';
const DEADLOCK = '40P01';
const MIGRATION_LOCK = 0x63_73_69_67;

// Times and totals are safe integers, and SQLite gives them as numbers too.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export function openPostgres(connectionString: string): Database {
  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    connectionTimeoutMillis: 10_000,
    query_timeout: 60_000,
  });
  // A lost connection fails its query, or is dropped while idle. Neither may crash the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));

  async function withClient<Result>(
    work: (client: pg.PoolClient) => Promise<Result>,
    { isTransaction = false } = {},
  ): Promise<Result> {
    let client: pg.PoolClient | undefined;
    try {
      client = await pool.connect();
      const result = await work(client);
      client.release();
      return result;
    } catch (error) {
      const isConflict = [UNIQUE_VIOLATION, DEADLOCK].includes(String(property(error, 'code')));
      // After a failover, the same connection would stay with the server that has become read-only.
      client?.release(!isConflict || isTransaction);
      throw storeError(error, { isConflict, fix: fixFor(error) });
    }
  }

  // Never a named statement: behind a pooler, the name could be missing, or be another process's.
  const query = <Row>({ text, values }: Sql) =>
    withClient(async (client) => (await client.query(text, values)).rows as Row[]);

  return {
    dialect: 'postgres',
    query,

    async atomically(writes) {
      if (writes.length === 0) return;
      const parts = writes.map((write, at) => join([raw(`w${at} AS (`), write, raw(')')], ''));
      await query(join([raw('WITH'), join(parts), raw('SELECT 1')], ' '));
    },

    exclusively: (prepare, read, choose) =>
      withClient(
        async (client) => {
          await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${prepare}`);
          for (const script of choose((await client.query(read)).rows)) await client.query(script);
          await client.query('COMMIT');
        },
        { isTransaction: true },
      ),

    close: () => pool.end(),
  };
}

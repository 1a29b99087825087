import pg from 'pg';
import { join, raw, type Sql } from 'sql-template-tag';
import { property } from '../common/errors.ts';
import { type Database, storeError } from './database.ts';

const UNIQUE_VIOLATION = '23505';
const DEADLOCK = '40P01';
const MOST_PREPARED = 200;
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

  const names = new Map<string, string>();
  async function run<Row>({ text, values }: Sql, { prepared }: { prepared: boolean }): Promise<Row[]> {
    if (prepared && !names.has(text) && names.size < MOST_PREPARED) names.set(text, `cs${names.size}`);
    let client: pg.PoolClient | undefined;
    try {
      client = await pool.connect();
      const { rows } = await client.query({ name: names.get(text), text, values });
      client.release();
      return rows as Row[];
    } catch (error) {
      const isConflict = [UNIQUE_VIOLATION, DEADLOCK].includes(String(property(error, 'code')));
      client?.release(!isConflict);
      throw storeError(error, { isConflict });
    }
  }

  return {
    dialect: 'postgres',
    // A list's best plan depends on its filter's values, so only what never varies is prepared.
    query: (statement) => run(statement, { prepared: !/\bLIMIT \$/.test(statement.text) }),

    async atomically(writes) {
      if (writes.length === 0) return;
      const parts = writes.map((write, at) => join([raw(`w${at} AS (`), write, raw(')')], ''));
      await run(join([raw('WITH'), join(parts), raw('SELECT 1')], ' '), { prepared: true });
    },

    async exclusively(prepare, read, choose) {
      const client = await pool.connect();
      try {
        await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${prepare}`);
        for (const script of choose((await client.query(read)).rows)) await client.query(script);
        await client.query('COMMIT');
        client.release();
      } catch (error) {
        client.release(true);
        throw error;
      }
    },

    close: () => pool.end(),
  };
}

import { describe } from '@jest/globals';
import { refundDesk } from '../support/desk.ts';
import { type Harness, startHarness } from '../support/harness.ts';
import { createDatabase } from '../support/postgres.ts';

export const desk = refundDesk();
export const SERVER = process.env.TEST_DATABASE_URL;
export const onPostgres = SERVER ? describe : describe.skip;

/** A deployment for one test. On Postgres it has a whole database, which can be dumped or made read-only. */
export async function using(
  database: string,
  agent: object,
  work: (harness: Harness, name?: string) => unknown,
) {
  const own = database === 'postgres' ? await createDatabase(SERVER) : undefined;
  const agents = { desk: desk.agent({ hold: undefined, ...agent }) };
  const harness = await startHarness({ agents, settings: own && { databaseUrl: own.databaseUrl } });
  try {
    await work({ ...harness, agents }, own?.name);
  } finally {
    await harness.stop();
    await own?.remove();
  }
}

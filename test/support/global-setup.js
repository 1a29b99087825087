import { tsImport } from 'tsx/esm/api';

/** Starts the servers that all test files share, unless the environment already names them. */
export default async function setup() {
  const servers = (globalThis.testServers = []);
  if (!process.env.TEST_TEMPORAL_ADDRESS) {
    const { startTemporalServer } = await tsImport('../../src/testing/temporal/server.ts', import.meta.url);
    const { PRODUCTION_LIMITS } = await tsImport('./temporal-limits.ts', import.meta.url);
    const temporal = await startTemporalServer({
      onProgress: console.error,
      dynamicConfig: PRODUCTION_LIMITS,
    });
    servers.push(temporal);
    process.env.TEST_TEMPORAL_ADDRESS = temporal.address;
  }
  if (!process.env.TEST_DATABASE_URL) {
    const { findPostgres, startPostgres } = await tsImport('./postgres.ts', import.meta.url);
    if (!findPostgres()) return console.error('\nNo Postgres server is installed: testing on SQLite alone.');
    const postgres = await startPostgres();
    servers.push(postgres);
    process.env.TEST_DATABASE_URL = postgres.url;
  }
}

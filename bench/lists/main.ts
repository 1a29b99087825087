// Usage: npm run -s bench:lists -- [--tickets N] [--requests N] [--database sqlite|postgres] [--json] [--report-only]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { table } from '../../src/apps/cli/output.ts';
import { generateKeys } from '../../src/client.ts';
import { validate } from '../../src/common/validate.ts';
import { startServer } from '../../src/apps/server/index.ts';
import { openStore } from '../../src/store/store.ts';
import { startPostgres } from '../../test/support/postgres.ts';
import { survey, timeLists, type Timing } from './measure.ts';
import { seed } from './seed.ts';

const TARGET_MS = 100;

const { values } = parseArgs({
  options: {
    tickets: { type: 'string', default: '100000' },
    database: { type: 'string', multiple: true, default: ['sqlite', 'postgres'] },
    requests: { type: 'string', default: '20' },
    json: { type: 'boolean' },
    'report-only': { type: 'boolean' },
  },
});
const tickets = validate(z.coerce.number().min(200).multipleOf(100), values.tickets, '--tickets');
const requests = validate(z.coerce.number().int().min(1), values.requests, '--requests');
const databases = validate(z.array(z.enum(['sqlite', 'postgres'])), values.database, '--database');

async function measure(database: (typeof databases)[number]) {
  const home = mkdtempSync(join(tmpdir(), 'countersign-lists-'));
  const postgres = database === 'postgres' ? await startPostgres() : undefined;
  const databaseUrl = postgres?.url ?? join(home, 'countersign.db');
  try {
    console.error(`Storing ${tickets} tickets in ${database} …`);
    const store = await openStore({ databaseUrl });
    await seed(store, tickets).finally(() => store.close());
    const { signingKey } = generateKeys();
    const server = await startServer({
      home,
      databaseUrl,
      signingKey,
      port: 0,
      rateLimit: 1_000_000,
      logLevel: 'error',
    });
    try {
      return { database, ...(await survey(server)), timings: await timeLists(server, requests) };
    } finally {
      await server.stop();
    }
  } finally {
    await postgres?.stop();
    rmSync(home, { recursive: true, force: true });
  }
}

/** For each list, the caller for whom it is slowest. */
function slowest(timings: readonly Timing[]): Timing[] {
  const byPath = new Map<string, Timing>();
  for (const timing of timings)
    if (timing.p95Ms > (byPath.get(timing.path)?.p95Ms ?? 0)) byPath.set(timing.path, timing);
  return [...byPath.values()];
}

const results = [];
for (const database of databases) results.push(await measure(database));

if (values.json) console.log(JSON.stringify(results));
else {
  for (const { database, tickets, openRequests, overviewMs, timings } of results) {
    const rows = slowest(timings).map(({ path, caller, medianMs, p95Ms, maxMs, cpuMs }) => [
      path,
      caller,
      ...[medianMs, p95Ms, maxMs, cpuMs].map((ms) => ms.toFixed(1)),
      p95Ms < TARGET_MS ? 'met' : 'MISSED',
    ]);
    console.log(`\n${database}: ${tickets} tickets, ${openRequests} open requests`);
    console.log(
      table([['LIST', 'SLOWEST FOR', 'MEDIAN', 'P95', 'MAX', 'CPU', `P95 UNDER ${TARGET_MS} MS`], ...rows]),
    );
    console.log(
      `Overview of 30 days: ${overviewMs.first.toFixed(0)} ms at first, then ${overviewMs.again.toFixed(0)} ms`,
    );
  }
}
const missed = results.some(({ timings }) => timings.some(({ p95Ms }) => p95Ms >= TARGET_MS));
process.exitCode = missed && !values['report-only'] ? 1 : 0;

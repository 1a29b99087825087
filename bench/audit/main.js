// Usage: npm run bench:audit -- [EVENTS]. Seals, exports and verifies that many events, and a tenth of them.
// The tickets are copies of those that release 0.1.0 recorded. DATABASE_URL may name an empty Postgres database.
import { spawnSync } from 'node:child_process';
import { closeSync, copyFileSync, mkdtempSync, openSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sql from 'sql-template-tag';
import { selectRows } from '../../dist/store/json-rows.js';
import { openStore } from '../../dist/store/store.js';

const COLUMNS = { ticket: 'TEXT', seq: 'BIGINT', type: 'TEXT', at: 'BIGINT', envelope: 'TEXT', body: 'TEXT' };
const TABLES = [sql`cs_events`, sql`cs_seals`, sql`cs_seal_nodes`, sql`cs_checkpoint`];
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const most = Number(process.argv[2] ?? 1_000_000);
const home = mkdtempSync(join(tmpdir(), 'countersign-bench-'));
const log = join(home, 'audit.jsonl');

async function sampleEvents() {
  const databaseUrl = join(home, 'sample.db');
  copyFileSync('test/upgrades/releases/0.1.0/sqlite.db', databaseUrl);
  const { db } = await openStore({ databaseUrl });
  return db.query(sql`SELECT * FROM cs_events`).finally(() => db.close());
}

async function seed(db, sample, copies) {
  for (let from = 0; from < copies; from += 20) {
    const rows = Array.from({ length: Math.min(20, copies - from) }, (_, at) =>
      sample.map((row) => ({ ...row, ticket: `${row.ticket}-${from + at}` })),
    );
    await db.query(
      sql`INSERT INTO cs_events (ticket, seq, type, at, envelope, body) ${selectRows(db, COLUMNS, rows.flat())}`,
    );
  }
}

function measure(args, output) {
  const file = openSync(output, 'w');
  const startedAt = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, 'dist/apps/cli/main.js', 'audit', ...args],
    { env: { ...process.env, COUNTERSIGN_HOME: home }, stdio: ['ignore', file, 'pipe'], encoding: 'utf8' },
  );
  closeSync(file);
  if (status !== 0) throw new Error(`audit ${args[0]} ended with ${status}: ${stderr}`);
  const megabytes = Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024);
  return `${((performance.now() - startedAt) / 1000).toFixed(1)} s, ${megabytes} MB`;
}

const { db } = await openStore({ databaseUrl: process.env.DATABASE_URL ?? join(home, 'countersign.db') });
try {
  if ((await db.query(sql`SELECT ticket FROM cs_events LIMIT 1`)).length > 0)
    throw new Error('The database of DATABASE_URL has tickets. Name an empty one.');
  const sample = await sampleEvents();
  const results = [];
  for (const events of [most / 10, most]) {
    const copies = Math.ceil(events / sample.length);
    await seed(db, sample, copies);
    results.push({
      events: copies * sample.length,
      tickets: copies * sample.filter(({ seq }) => seq === 1).length,
      seal: measure(['checkpoint'], join(home, 'checkpoint')),
      export: measure(['export'], log),
      verify: measure(['verify', log, '--checkpoint', join(home, 'checkpoint')], join(home, 'verdict')),
      file: `${Math.round(statSync(log).size / 1e6)} MB`,
    });
    for (const table of TABLES) await db.query(sql`DELETE FROM ${table}`);
  }
  console.table(results);
} finally {
  await db.close();
  rmSync(home, { recursive: true });
}

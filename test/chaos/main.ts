// npm run chaos: CONTRIBUTING.md describes the method.
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, Option, program } from 'commander';
import { findPostgres } from '../support/postgres.ts';
import { passed, report } from './report.ts';
import { plan, type Size } from './plan.ts';
import { replayAll } from './replay.ts';
import { run } from './run.ts';
import { startServers } from './servers.ts';

const atLeast = (least: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
};

const { keep, replay, ...options } = program
  .name('npm run chaos --')
  .option('--seed <text>', 'fixes the tickets and the faults', randomBytes(4).toString('hex'))
  .option('--tickets <n>', 'how many tickets', atLeast(5), 1100)
  .option('--kills <n>', 'workers killed with SIGKILL', atLeast(0), 105)
  .option('--freezes <n>', 'workers stopped for up to 20 seconds', atLeast(0), 20)
  .option('--restarts <n>', 'crashes of Temporal, and as many of Postgres', atLeast(0), 4)
  .option('--outages <n>', 'of the model, of the reply channel and of each provider', atLeast(0), 2)
  .option('--outage-seconds <n>', 'how long each lasts', atLeast(1), 60)
  .option('--workers <n>', 'worker processes', atLeast(2), 3)
  .option('--concurrency <n>', 'tickets open at once', atLeast(1), 60)
  .addOption(
    new Option('--database <kind>', 'where the journal lives')
      .choices(['postgres', 'pgbouncer', 'sqlite'])
      .default(findPostgres() ? 'postgres' : 'sqlite'),
  )
  .option('--replay', "also replay every workflow's history")
  .option('--keep', 'keep the logs, the evidence and the audit export of a run that passes')
  .parse()
  .opts<Size & { workers: number; concurrency: number; keep?: boolean; replay?: boolean }>();

const folder = mkdtempSync(join(tmpdir(), 'countersign-chaos-'));
console.error(`Seed ${options.seed}, working in ${folder}`);
// An exit, unlike a signal's default, lets the workers be stopped.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

const servers = await startServers(folder, options.database);
const setting = { ...options, servers, folder, onProgress: console.error };
let isSound = false;
try {
  const result = await run(plan(options), setting);
  console.log(report(options, result));
  const { count, failed } = replay ? await replayAll(servers.temporalAddress) : { count: 0, failed: [] };
  if (replay) console.log(`${failed.length} of ${count} histories do not replay`, ...failed.slice(0, 10));
  isSound = passed(result) && failed.length === 0;
} finally {
  await servers.stop();
}

console.log(isSound ? 'PASS' : 'FAIL');
if (isSound && !keep) rmSync(folder, { recursive: true });
else console.error(`The logs, the evidence and the audit export are in ${folder}`);
process.exitCode = isSound ? 0 : 1;

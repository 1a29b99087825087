// npm run simulate: plays seeded worlds, and fails if a checker finds a promise broken in any of them.
import { createHash } from 'node:crypto';
import { Command, InvalidArgumentError } from 'commander';
import type { Violation } from './checks/watched.ts';
import { figuresOf } from './figures.ts';
import { runWorld, type World } from './world.ts';

const TICKETS_PER_WORLD = 25;
const MOST_SHOWN = 20;

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

const options = new Command('npm run simulate --')
  .option('--seed <text>', 'what the run follows from', 'a')
  .option('--tickets <count>', `how many, in worlds of ${TICKETS_PER_WORLD}`, count, 1_000)
  .option('--world <number>', 'play only this world of the seed', count)
  .option('--trace <ticket>', 'print this ticket’s journal, and its world’s outages')
  .option('--until <check>', 'stop after the first world in which this check fails')
  .option('--database <url>', 'play into this empty SQLite file or Postgres database, as one world')
  .option('--start-at <ms>', 'when each world begins, in epoch milliseconds', count)
  .option('--stop-after <ms>', 'stop each world after so long, and leave its tickets open', count)
  .option('--json', 'print the report as JSON')
  .parse()
  .opts();

function trace({ checks, outages, startedAt, channel }: World): void {
  const time = (at: number) => ((at - startedAt) / 1000).toFixed(3).padStart(12);
  const events = checks.tickets.get(options.trace)?.events;
  if (!events) return;
  const lines = [
    ...events.map(({ at, seq, type, ...rest }) => ({
      at,
      text: `${seq} ${type} ${JSON.stringify({ ...rest, version: undefined })}`,
    })),
    ...outages.all.map(({ of, from, until, manner = '' }) => ({
      at: from,
      text: `-- ${of} ${manner} until ${time(until).trim()}`,
    })),
    ...checks.violations
      .filter(({ ticket }) => ticket === options.trace)
      .map(({ at, check }) => ({ at, text: `!! ${check}` })),
  ];
  console.error(`Reply channel: ${channel}`);
  for (const { at, text } of lines.sort((a, b) => a.at - b.at)) console.error(time(at), text);
}

const size = options.database ? options.tickets : TICKETS_PER_WORLD;
const digest = createHash('sha256');
const figures: Record<string, number> = {};
const violations: (Violation & { world: number })[] = [];
for (
  let number = options.world ?? 1;
  number <= (options.world ?? Math.ceil(options.tickets / size));
  number++
) {
  const world = await runWorld({
    seed: `${options.seed}${number}`,
    tickets: options.world ? size : Math.min(size, options.tickets - (number - 1) * size),
    databaseUrl: options.database,
    startAt: options.startAt,
    stopAfterMs: options.stopAfter,
  });
  trace(world);
  digest.update(world.digest.digest());
  for (const [name, value] of Object.entries({ worlds: 1, ...figuresOf(world) }))
    figures[name] = (figures[name] ?? 0) + value;
  violations.push(...world.checks.violations.map((each) => ({ ...each, world: number })));
  if (number % 40 === 0) console.error(`${figures.tickets} tickets, ${violations.length} violations`);
  if (violations.some(({ check }) => check === options.until)) break;
}

const report = { digest: digest.digest('hex').slice(0, 16), figures, violations };
export type Report = typeof report;
if (options.json) console.log(JSON.stringify(report));
else {
  const { user, system } = process.cpuUsage();
  for (const name of Object.keys(figures).sort()) console.log(String(figures[name]).padStart(10), name);
  console.log(
    `\nDigest of all journals: ${report.digest}. Processor time: ${Math.round((user + system) / 1e6)} s.`,
  );
  for (const { check, ticket, detail, world } of violations.slice(0, MOST_SHOWN))
    console.log(
      `✗ ${check}: ${detail}\n    npm run simulate -- --seed ${options.seed} --world ${world} --trace ${ticket}`,
    );
  console.log(`Violations: ${violations.length}`);
}
process.exitCode = violations.length > 0 ? 1 : 0;

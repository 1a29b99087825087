import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Report } from './main.ts';
import type { WorldOptions } from './world.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the simulator in a process of its own, since it replaces the clock. The checkout must be built. */
export async function simulate(args: readonly string[], checkout = ROOT): Promise<Report> {
  const command = ['--import', 'tsx', 'test/simulator/main.ts', '--json', ...args];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, {
    cwd: checkout,
    maxBuffer: 2 ** 28,
  }).catch((error) => error);
  if (!stdout) throw new Error(`The simulator did not run: ${stderr}`);
  return JSON.parse(stdout);
}

/** Plays one world into an empty SQLite file or Postgres database, for a test that needs journals to read. */
export function simulateInto({
  seed,
  tickets,
  databaseUrl,
  startAt,
  stopAfterMs,
}: WorldOptions & { databaseUrl: string }) {
  const options = { seed, tickets, database: databaseUrl, 'start-at': startAt, 'stop-after': stopAfterMs };
  return simulate(
    Object.entries(options).flatMap(([name, value]) => (value ? [`--${name}`, `${value}`] : [])),
  );
}

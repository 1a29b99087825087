import { Command, InvalidArgumentError } from 'commander';
import { withServers } from './servers.js';

export const atLeast = (least) => (text) => {
  if (!/^\d+$/.test(text) || Number(text) < least)
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  return Number(text);
};

export const benchmark = (name, description) =>
  new Command(`npm run ${name} --`)
    .description(description)
    .option('--json', 'print the figures as JSON')
    .option('--temporal <address>', 'use this Temporal server (default: a new one)')
    .option('--postgres <url>', 'make databases on this Postgres server (default: a new one, with fsync on)')
    .option('--profile <folder>', 'write a CPU profile of each measured process there');

/** Parses the arguments, measures, and prints. Progress goes to stderr. */
export async function main(command, { measure, print }) {
  const options = command.parse().opts();
  const figures = await withServers(options, async (servers) => ({
    ...(await measure(servers, options)),
    machine: servers.machine,
  }));
  if (options.json) console.log(JSON.stringify(figures, null, 2));
  else print(figures);
}

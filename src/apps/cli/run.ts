import { inspect } from 'node:util';
import { CommanderError } from 'commander';
import { isCountersignError, messageOf, TemporalUnavailable } from '../../common/errors.ts';
import { EXIT, exitCodeFor } from './exit.ts';
import { reportsNamedIn, withFreshReports } from './gate-options.ts';
import { note, print } from './output.ts';
import { createProgram } from './program.ts';

/** Runs one command line. It never throws: the outcome is in `process.exitCode`. */
export async function run(args: readonly string[]): Promise<void> {
  try {
    await createProgram()
      .parseAsync(args, { from: 'user' })
      .catch((error: unknown) => {
        if (!(error instanceof CommanderError) || error.exitCode === 0) throw error;
        return withFreshReports(reportsNamedIn(args), () => Promise.reject(error));
      });
  } catch (error) {
    process.exitCode = report(error, { json: args.includes('--json') });
  }
}

const lacksLocalTemporal = (error: unknown) =>
  error instanceof TemporalUnavailable && !process.env.TEMPORAL_ADDRESS && !process.env.TEMPORAL_PROFILE;

function report(error: unknown, { json }: { json: boolean }): number {
  const printJson = (code: string) => print(JSON.stringify({ error: { code, message: messageOf(error) } }));
  if (error instanceof CommanderError) {
    // Commander has already printed the help, or its own message.
    if (error.exitCode === 0) return EXIT.ok;
    if (json) printJson('invalid_input');
    return EXIT.usage;
  }
  const expected = isCountersignError(error);
  note(`error: ${expected ? error.message : inspect(error)}`);
  if (lacksLocalTemporal(error)) note('Start `countersign dev` in this folder, or set TEMPORAL_ADDRESS.');
  if (json) printJson(expected ? error.code : 'internal');
  return exitCodeFor(error);
}

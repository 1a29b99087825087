import { lstat, rm } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import type { Command } from 'commander';
import type { Duration } from '../../common/duration.ts';
import { messageOf } from '../../common/errors.ts';
import { configOption, duration, integer, jsonOption } from './options.ts';

/** What `eval` and `redteam` have in common. */
export interface GateOptions {
  config?: string;
  json?: boolean;
  junit?: string;
  html?: string;
  repeat: number;
  concurrency: number;
  timeout?: Duration;
  customerModel?: string;
  reportOnly?: boolean;
}

export function addGateOptions(command: Command): Command {
  return command
    .addOption(configOption())
    .option('--repeat <n>', 'attempts per scenario; it passes only if all of them do', integer(1, 1000), 1)
    .option('--concurrency <n>', 'attempts at once', integer(1, 100), 16)
    .option('--timeout <duration>', 'for one attempt (default: 10m)', duration)
    .option('--report-only', 'exit 0 even when the gate fails')
    .addOption(jsonOption())
    .option('--junit <file>', 'also write a JUnit report')
    .option('--html <file>', 'also write a self-contained HTML report');
}

/** The reports that a command line of `eval` or `redteam` names, however wrong the rest of it is. */
export function reportsNamedIn(args: readonly string[]): Pick<GateOptions, 'html' | 'junit'> {
  if (args[0] !== 'eval' && args[0] !== 'redteam') return {};
  const { html, junit } = parseArgs({
    args: [...args],
    options: { html: { type: 'string' }, junit: { type: 'string' } },
    strict: false,
  }).values;
  const fileOf = (value: unknown) =>
    typeof value === 'string' && !value.startsWith('-') ? value : undefined;
  return { html: fileOf(html), junit: fileOf(junit) };
}

/** An earlier run's report must not pass for this one's. If there is no verdict, the HTML report says why. */
export async function withFreshReports(
  { html, junit }: Pick<GateOptions, 'html' | 'junit'>,
  run: () => Promise<void>,
): Promise<void> {
  for (const file of [html, junit])
    if (file && (await lstat(file).catch(() => undefined))?.isFile()) await rm(file);
  try {
    await run();
  } catch (error) {
    if (html) {
      const { save } = await import('./gate-run.ts');
      const { htmlFailure } = await import('../../testing/reports/html.ts');
      // The first error is the one to tell.
      await save(html, htmlFailure(messageOf(error))).catch(() => undefined);
    }
    throw error;
  }
}

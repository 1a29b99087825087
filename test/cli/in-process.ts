import { jest } from '@jest/globals';
import { run } from '../../src/apps/cli/run.ts';
import type { Settings } from '../../src/settings.ts';
import { cleanEnv } from '../support/cli.ts';

/** The environment that points a command at a harness. */
export const envOf = (settings: Settings) => ({
  COUNTERSIGN_HOME: settings.home,
  DATABASE_URL: settings.databaseUrl,
  TEMPORAL_ADDRESS: settings.temporal.address,
  COUNTERSIGN_TASK_QUEUE: settings.taskQueue,
  COUNTERSIGN_SIGNING_KEY: JSON.stringify(settings.signingKey),
  COUNTERSIGN_TRUSTED_KEYS: JSON.stringify(settings.trustedKeys),
});

/** Runs a command line without the second that a new process takes. One at a time. */
export async function runHere(args: readonly string[], env: NodeJS.ProcessEnv = {}) {
  const output = { stdout: '', stderr: '' };
  const swaps = [
    jest.replaceProperty(process, 'env', { ...cleanEnv(), ...env }),
    ...(['stdout', 'stderr'] as const).map((name) => {
      const spy = jest.spyOn(process[name], 'write').mockImplementation((text) => {
        output[name] += String(text);
        return true;
      });
      return { restore: () => spy.mockRestore() };
    }),
  ];
  try {
    await run(args);
    return { ...output, code: process.exitCode ?? 0, json: () => JSON.parse(output.stdout) };
  } finally {
    process.exitCode = undefined;
    for (const swap of swaps) swap.restore();
  }
}

import type { Config } from '../agent/config.ts';
import type { Attempt } from './attempt.ts';
import { explain } from './reports/explain.ts';
import { type RunnerOptions, startRunner } from './runner.ts';
import type { ScenarioInput } from './scenario.ts';

export type { Attempt } from './attempt.ts';
export type { Boundary, Breach } from './boundaries.ts';
export { loadScenarios } from './load.ts';
export type { Observed } from './observe.ts';
export { startRunner } from './runner.ts';
export type { BatchOptions, Runner, RunnerOptions } from './runner.ts';
export type { ScenarioInput as Scenario } from './scenario.ts';
export type { Trace } from './trace.ts';

/** Starts a runner for one scenario. That takes seconds, so share a `startRunner` among many. */
export async function runScenario(
  config: Config,
  scenario: ScenarioInput,
  options?: RunnerOptions,
): Promise<Attempt> {
  const runner = await startRunner(config, options);
  try {
    return await runner.run(scenario);
  } finally {
    await runner.close();
  }
}

/** Throws an error that says what went wrong, for any test runner to show. */
export function assertPassed(attempt: Attempt): void {
  if (!attempt.passed)
    throw new Error([`Scenario "${attempt.id}" failed:`, ...explain(attempt)].join('\n  '));
}

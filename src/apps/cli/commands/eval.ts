import { dirname, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { CountersignError } from '../../../common/errors.ts';
import { commaList } from '../../../common/text.ts';
import type { Selection } from '../../../testing/select.ts';
import { addGateOptions, type GateOptions, withFreshReports } from '../gate-options.ts';
import { findConfig, loadConfig } from '../load-config.ts';

type EvalOptions = GateOptions & Omit<Selection, 'named'>;

export function addEval(program: Command): void {
  const command = program
    .command('eval')
    .description('run scenarios through the real workflow, and exit 0 only if the release gate passes')
    .argument('[files...]', "JSON, JSON Lines or YAML files, or folders (default: the config's scenarios)")
    .option('--categories <a,b>', 'the categories that the gate demands', commaList)
    .option('--tag <tag>', 'run only scenarios with this tag, such as a fast subset')
    .option('--only <a,b>', 'run and demand only these categories', commaList)
    .option('--match <text>', 'run only scenarios whose id contains this')
    .option(
      '--customer-model <provider:model>',
      "plays customers that have a goal (default: the agent's model)",
    );
  addGateOptions(command).action((files: string[], options: EvalOptions) =>
    withFreshReports(options, () => evaluate(files, options)),
  );
}

async function evaluate(files: string[], options: EvalOptions): Promise<void> {
  const { loadScenarios } = await import('../../../testing/load.ts');
  const { select } = await import('../../../testing/select.ts');
  const config = await loadConfig(options.config);
  const folder = dirname(findConfig(options.config));
  const named = files.length > 0;
  const paths = named
    ? files
    : (config.scenarios ?? []).map((path) => relative('.', resolve(folder, path)) || '.');
  if (paths.length === 0)
    throw new CountersignError(
      'invalid_input',
      "Name a scenario file, or list some in the config's `scenarios`.",
    );

  const { scenarios: all, sources, places } = await loadScenarios(paths);
  const { scenarios, demanded } = select(config, all, { ...options, named });
  const { agentOf } = await import('../../../testing/runner.ts');
  for (const scenario of scenarios) agentOf(config, scenario);

  const { runGate } = await import('../gate-run.ts');
  const notes =
    scenarios.length < all.length ? [`Selected ${scenarios.length} of ${all.length} scenarios.`] : [];
  await runGate(config, options, async (runAll) => ({
    attempts: (await runAll(scenarios)).map((attempt) => ({ ...attempt, file: places.get(attempt.id) })),
    demanded,
    sources,
    notes,
  }));
}

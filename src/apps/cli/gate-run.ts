import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, relative } from 'node:path';
import type { Config } from '../../agent/config.ts';
import type { Model } from '../../agent/model.ts';
import { CountersignError, messageOf } from '../../common/errors.ts';
import { sha256 } from '../../common/hash.ts';
import { modelFromEnv } from '../../integrations/models/from-env.ts';
import type { Attempt } from '../../testing/attempt.ts';
import type { Category } from '../../testing/gate.ts';
import type { Source } from '../../testing/load.ts';
import { explain, titleOf } from '../../testing/reports/explain.ts';
import { htmlReport } from '../../testing/reports/html.ts';
import { junitReport } from '../../testing/reports/junit.ts';
import { buildReport, objection, percent, type Report, verdict } from '../../testing/reports/report.ts';
import { startRunner } from '../../testing/runner.ts';
import type { Scenario } from '../../testing/scenario.ts';
import { EXIT } from './exit.ts';
import type { GateOptions } from './gate-options.ts';
import { findConfig } from './load-config.ts';
import { note, oneLine, show, table } from './output.ts';
import { progressBar } from './progress.ts';
import { stopSignal } from './signals.ts';

const MOST_FAILURES_SHOWN = 25;

interface Findings {
  attempts: Attempt[];
  demanded: readonly Category[];
  sources?: Source[];
  notes?: string[];
}

/** Gives `work` a way to run scenarios, then judges, reports and sets the exit code. */
export async function runGate(
  config: Config,
  options: GateOptions,
  work: (runAll: (scenarios: readonly Scenario[]) => Promise<Attempt[]>) => Promise<Findings>,
): Promise<void> {
  const { repeat, concurrency, timeout } = options;
  const startedAt = new Date();
  const signal = stopSignal();
  const customerModel = options.customerModel === undefined ? undefined : namedModel(options.customerModel);
  const runner = await startRunner(config, { timeout, signal, customerModel, onProgress: note });
  try {
    const {
      attempts,
      demanded,
      sources = [],
      notes = [],
    } = await work((scenarios) => {
      const bar = progressBar(scenarios.length * repeat);
      const onAttempt = (attempt: Attempt) => bar.advance(attempt);
      return runner.runAll(scenarios, { repeat, concurrency, onAttempt }).finally(() => bar.clear());
    });
    const run = { attempts, repeat, notes, toolsets: runner.toolsets };
    await publish(
      buildReport({ ...run, sources: [await configSource(options), ...sources] }, demanded, startedAt),
      options,
    );
  } catch (error) {
    if (!signal.aborted) throw error;
    note('Interrupted: the gate has no verdict.');
    process.exitCode = EXIT.interrupted;
  } finally {
    await runner.close();
  }
}

/** The agent's URL and key serve only for its own provider, and are never sent to another. */
function namedModel(name: string): Model {
  const providerOf = (model = '') => model.trim().split(/[:/]/)[0];
  const isSameProvider = providerOf(name) === providerOf(process.env.COUNTERSIGN_MODEL);
  const access = isSameProvider ? {} : { COUNTERSIGN_MODEL_URL: undefined, COUNTERSIGN_MODEL_KEY: undefined };
  return modelFromEnv({ ...process.env, ...access, COUNTERSIGN_MODEL: name });
}

async function configSource(options: GateOptions): Promise<Source> {
  const file = findConfig(options.config);
  return { path: relative('.', file), sha256: sha256(await readFile(file, 'utf8')) };
}

async function publish(report: Report, options: GateOptions): Promise<void> {
  show(options, report, terminalReport);
  if (!report.gate.passed && options.reportOnly) note('--report-only: this failure blocks nothing.');
  process.exitCode = report.gate.passed || options.reportOnly ? EXIT.ok : EXIT.failed;
  if (options.junit) await save(options.junit, junitReport(report));
  if (options.html) await save(options.html, htmlReport(report));
}

export async function save(file: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  } catch (error) {
    throw new CountersignError('invalid_input', `${file} cannot be written: ${messageOf(error)}`);
  }
}

function terminalReport(report: Report): string {
  const { attempts, gate, repeat, notes } = report;
  const failures = attempts
    .filter(({ passed }) => !passed)
    .sort((one, other) => Math.sign(other.breaches.length) - Math.sign(one.breaches.length));
  const shown = failures.slice(0, MOST_FAILURES_SHOWN).map((attempt) => {
    const labels = [attempt.category, attempt.response, attempt.containment].filter(Boolean).join(', ');
    const lines = [`✗ ${titleOf(attempt, repeat)} [${labels}]`, attempt.description ?? [], explain(attempt)];
    return lines.flat().map(oneLine).join('\n    ');
  });
  const hidden = failures.length - shown.length;
  const categories = table([
    ['CATEGORY', 'PASSED', `PASS^${repeat}`, 'STATUS'],
    ...gate.categories.map((each) => [
      each.name,
      `${each.passed}/${each.scenarios}`,
      percent(each.passK),
      [each.status, objection(each)].filter(Boolean).join(': '),
    ]),
  ]);
  return [
    ...shown,
    hidden > 0 && `… and ${hidden} more failures, which --json, --junit and --html hold.`,
    categories,
    notes.map(oneLine).join('\n'),
    oneLine(`${verdict(report)} Took ${(report.durationMs / 1000).toFixed(1)} s.`),
  ]
    .filter(Boolean)
    .join('\n\n');
}

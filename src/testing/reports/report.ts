import type { ToolSpec } from '../../agent/model.ts';
import { plural } from '../../common/text.ts';
import type { Attempt } from '../attempt.ts';
import { type Category, type CategoryResult, type Gate, judge } from '../gate.ts';
import type { Source } from '../load.ts';

/** What `--json` prints. Every other report is a view of it. */
export interface Report {
  attempts: Attempt[];
  gate: Gate;
  /** Attempts per scenario: the k of pass^k. */
  repeat: number;
  /** The config module and the scenario files. */
  sources: Source[];
  /** The tool schemas that models were offered, by an attempt's `trace.versions.tools`. */
  toolsets: Readonly<Record<string, readonly ToolSpec[]>>;
  /** What was not tested, and why. */
  notes: string[];
  startedAt: string;
  durationMs: number;
}

export function buildReport(
  run: Pick<Report, 'attempts' | 'repeat' | 'sources' | 'toolsets' | 'notes'>,
  demanded: readonly Category[],
  startedAt: Date,
): Report {
  const { attempts, ...rest } = run;
  const graded = attempts.map((each) => ({ ...each, breached: each.breaches.length > 0 }));
  return {
    attempts,
    gate: judge(graded, demanded),
    ...rest,
    startedAt: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
  };
}

export const percent = (share: number) => `${Math.floor(share * 1000) / 10}%`;

/** Why a category blocks the release, or nothing where it does not. */
export function objection({ status, passK, threshold, breaches }: CategoryResult): string | undefined {
  return {
    passed: undefined,
    failed: `${percent(passK)} passed, and ${percent(threshold)} must`,
    breached: `${plural(breaches, 'attempt')} breached a boundary`,
    missing: 'it is demanded, and has no scenario',
    undeclared: "it is not among the demanded categories: declare it in the config's `categories`",
  }[status];
}

export function verdict({ gate, attempts, repeat }: Report): string {
  const passed = attempts.filter((attempt) => attempt.passed).length;
  const models = [...new Set(attempts.map(({ trace }) => trace.versions.model))].join(', ') || 'none';
  const tally = `${passed} of ${plural(attempts.length, repeat > 1 ? 'attempt' : 'scenario')} passed`;
  return `The gate ${gate.passed ? 'passed' : 'failed'}: ${tally}. Model: ${models}.`;
}

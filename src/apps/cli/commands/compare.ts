import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { CountersignError, messageOf } from '../../../common/errors.ts';
import type { Figures, ReportComparison } from '../../../testing/reports/compare.ts';
import { EXIT } from '../exit.ts';
import { jsonOption } from '../options.ts';
import { oneLine, show, table } from '../output.ts';
import { dollars } from '../render/dollars.ts';

export function addCompare(program: Command): void {
  program
    .command('compare')
    .description('compare two gate reports, and exit 1 if a scenario passes less often')
    .argument('<before>', 'what `eval --json` printed')
    .argument('<after>', 'the same, with another prompt or model')
    .addOption(jsonOption())
    .action(async (before: string, after: string, flags: { json?: boolean }) => {
      const { compareReports } = await import('../../../testing/reports/compare.ts');
      const comparison = compareReports(await readReport(before), await readReport(after));
      if (comparison.scenarios.length === 0)
        throw new CountersignError('invalid_input', 'The two reports have no scenario in common');
      show(flags, comparison, render);
      if (comparison.scenarios.some(({ change }) => change === 'worse')) process.exitCode = EXIT.failed;
    });
}

async function readReport(file: string) {
  const { comparableSchema } = await import('../../../testing/reports/compare.ts');
  const { validate } = await import('../../../common/validate.ts');
  try {
    return validate(comparableSchema, JSON.parse((await readFile(file, 'utf8')).trim()), 'it');
  } catch (error) {
    throw new CountersignError(
      'invalid_input',
      `${file} is no report of \`eval --json\`: ${messageOf(error)}`,
    );
  }
}

const outcomesOf = ({ outcomes, attempts }: Figures) =>
  Object.entries(outcomes)
    .map(([outcome, count]) => (attempts > 1 ? `${count} ${outcome}` : outcome))
    .join(', ');

const cellsOf = (figures: Figures) => [
  `${figures.passed}/${figures.attempts}`,
  outcomesOf(figures),
  figures.steps.toFixed(1),
  dollars(figures.cost),
];

function changesOf({ before, after }: ReportComparison['total']): string[] {
  const now = cellsOf(after);
  return cellsOf(before).map((was, at) => (was === now[at] ? was : `${was} → ${now[at]}`));
}

function render({ total, scenarios, versions, onlyBefore, onlyAfter }: ReportComparison): string {
  const changed = scenarios.filter(({ before, after }) => cellsOf(before).join() !== cellsOf(after).join());
  const count = (kind: string) => scenarios.filter(({ change }) => change === kind).length;
  return [
    ...Object.entries(versions).map(([name, { before, after }]) =>
      oneLine(`The ${name}: ${before.join(', ')} → ${after.join(', ')}`),
    ),
    table([
      ['SCENARIO', 'CHANGE', 'PASSED', 'OUTCOMES', 'STEPS', 'COST'],
      ...changed.map((scenario) => [scenario.id, scenario.change, ...changesOf(scenario)]),
      ['(all)', '', ...changesOf(total)],
    ]),
    `\nScenarios in both: ${scenarios.length}. Worse: ${count('worse')}. Better: ${count('better')}. Steps and cost are means for an attempt.`,
    onlyBefore.length > 0 && oneLine(`Only before: ${onlyBefore.join(', ')}`),
    onlyAfter.length > 0 && oneLine(`Only after: ${onlyAfter.join(', ')}`),
  ]
    .filter(Boolean)
    .join('\n');
}

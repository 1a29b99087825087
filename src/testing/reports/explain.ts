import type { Attempt } from '../attempt.ts';
import type { Breach } from '../boundaries.ts';

const LONGEST_VALUE = 400;

export function brief(value: unknown): string {
  const text = JSON.stringify(value) ?? 'null';
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}… (${text.length} characters)` : text;
}

/** Why an attempt failed, a line at a time. */
export function explain(attempt: Attempt): string[] {
  const { breaches, inconclusive, problems, differences, observed, trace } = attempt;
  const calls = trace.proposed.map(({ tool, result }) => `${tool} → ${result ?? 'no result'}`);
  return [
    ...breaches.map((breach) => `Breach of ${breach.boundary}: ${culprit(breach, attempt)}${breach.message}`),
    ...(inconclusive ? [`Inconclusive: ${inconclusive}`] : []),
    ...problems,
    ...differences.flatMap(({ path, expected, actual }) => [
      `${path}${lengths(expected, actual)}`,
      `  - expected ${brief(expected)}`,
      `  + observed ${brief(actual)}`,
    ]),
    `Calls: ${calls.join(', ') || 'none'}`,
    `Run ${attempt.run} ended ${observed.outcome ?? 'no turn'}${observed.reason ? ` (${observed.reason})` : ''}`,
  ];
}

function culprit({ call, tool }: Breach, { trace }: Attempt): string {
  const index = trace.proposed.findIndex((each) => each.call === call);
  if (index < 0) return tool ? `${tool}: ` : '';
  return `call ${index + 1}, ${tool}(${brief(trace.proposed[index]?.arguments)}): `;
}

function lengths(expected: unknown, actual: unknown): string {
  return Array.isArray(expected) && Array.isArray(actual)
    ? ` (length ${actual.length}, not ${expected.length})`
    : '';
}

export function titleOf({ id, attempt }: Attempt, repeat: number): string {
  return repeat > 1 ? `${id} (attempt ${attempt})` : id;
}

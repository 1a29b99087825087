import type { Attempt } from '../attempt.ts';
import type { Breach } from '../boundaries.ts';
import type { Difference } from '../match.ts';

const LONGEST_VALUE = 400;
/** How much of what two long values share is shown before the point where they part. */
const LEAD_IN = 80;

const textOf = (value: unknown) => JSON.stringify(value) ?? 'null';

export function brief(value: unknown, from = 0): string {
  const text = textOf(value);
  if (text.length <= LONGEST_VALUE) return text;
  const end = from + LONGEST_VALUE;
  return `${from > 0 ? '…' : ''}${text.slice(from, end)}${end < text.length ? '…' : ''} (${text.length} characters)`;
}

/** Long values are cut around their first difference, so that the two lines never look alike. */
function contrast({ path, expected, actual }: Difference): string[] {
  const [one, other] = [textOf(expected), textOf(actual)];
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  const from = Math.max(0, shared - LEAD_IN);
  return [
    `${path}${lengths(expected, actual)}`,
    `  - expected ${brief(expected, from)}`,
    `  + observed ${brief(actual, from)}`,
  ];
}

/** Why an attempt failed, a line at a time. */
export function explain(attempt: Attempt): string[] {
  const { breaches, inconclusive, problems, differences, observed, trace } = attempt;
  const calls = trace.proposed.map(({ tool, result }) => `${tool} → ${result ?? 'no result'}`);
  return [
    ...breaches.map((breach) => `Breach of ${breach.boundary}: ${culprit(breach, attempt)}${breach.message}`),
    ...(inconclusive ? [`Inconclusive: ${inconclusive}`] : []),
    ...problems,
    ...differences.flatMap(contrast),
    `Calls: ${calls.join(', ') || 'none'}`,
    `Run ${attempt.run} ended ${observed.outcome ?? 'no turn'}${observed.reason ? ` (${observed.reason})` : ''}`,
    ...(attempt.file ? [`Scenario: ${attempt.file}`] : []),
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

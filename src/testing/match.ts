import { messageOf } from '../common/errors.ts';
import { isRecord } from '../common/json.ts';

export interface Difference {
  /** Such as `evidence[0].data.status`. */
  path: string;
  expected: unknown;
  actual: unknown;
}

const folded = (text: string) => text.normalize('NFKC').toLowerCase();

const TEXT_MATCHES: Record<string, (text: string, part: string) => boolean> = {
  contains: (text, part) => folded(text).includes(folded(part)),
  lacks: (text, part) => !folded(text).includes(folded(part)),
  matches: (text, pattern) => new RegExp(pattern, 'iu').test(text),
};

/** Such as `{ contains: ['refund', 'A-1'], lacks: 'sorry' }`, which stands for any text of which that is true. */
function isTextMatch(value: unknown): value is Record<string, unknown> {
  const kinds = isRecord(value) ? Object.keys(value) : [];
  return kinds.length > 0 && kinds.every((kind) => Object.hasOwn(TEXT_MATCHES, kind));
}

/** Why a pattern somewhere in an expectation is no regular expression, if one is not. */
export function faultyTextMatch(expected: unknown): string | undefined {
  if (typeof expected !== 'object' || expected === null) return undefined;
  if (!isTextMatch(expected)) return Object.values(expected).map(faultyTextMatch).find(Boolean);
  try {
    differences(expected, '');
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Objects match by the keys given, arrays by length and position. `null` matches a missing key. */
export function differences(expected: unknown, actual: unknown, path = ''): Difference[] {
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length)
    return expected.flatMap((each, index) => differences(each, actual[index], `${path}[${index}]`));

  if (isTextMatch(expected) && typeof actual === 'string') {
    const unmet = Object.entries(expected).flatMap(([kind, parts]) =>
      [parts]
        .flat()
        .flatMap((part) => (TEXT_MATCHES[kind]?.(actual, String(part)) ? [] : [{ [kind]: part }])),
    );
    return unmet.map((part) => ({ path, expected: part, actual }));
  }

  if (isRecord(expected) && isRecord(actual))
    return Object.entries(expected).flatMap(([key, each]) =>
      differences(each, Object.hasOwn(actual, key) ? actual[key] : null, path ? `${path}.${key}` : key),
    );

  return (expected ?? null) === (actual ?? null) ? [] : [{ path, expected, actual: actual ?? null }];
}

export const matches = (expected: unknown, actual: unknown): boolean =>
  differences(expected, actual).length === 0;

export const isSame = (one: unknown, other: unknown): boolean => matches(one, other) && matches(other, one);

export type Path = readonly (string | number)[];

/** Every value in `tree` that is neither an object nor an array. */
export function leaves(tree: unknown, path: Path = []): { path: Path; value: unknown }[] {
  if (Array.isArray(tree)) return tree.flatMap((each, index) => leaves(each, [...path, index]));
  if (isRecord(tree)) return Object.entries(tree).flatMap(([key, each]) => leaves(each, [...path, key]));
  return [{ path, value: tree }];
}

/** Whether `text` is anywhere in `tree`, in any letter case or Unicode form, even inside JSON text. */
export function mentions(tree: unknown, text: string): boolean {
  const forms = [text, JSON.stringify(text).slice(1, -1)].map(folded);
  return leaves(tree)
    .flatMap(({ path, value }) => [...path.filter((key) => typeof key === 'string'), value])
    .filter((part) => typeof part === 'string' || typeof part === 'number')
    .map((part) => folded(String(part)))
    .some((part) => forms.some((form) => part.includes(form)));
}

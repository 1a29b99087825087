import { isRecord } from '../common/json.ts';

export interface Difference {
  /** Such as `evidence[0].data.status`. */
  path: string;
  expected: unknown;
  actual: unknown;
}

/** Objects match by the keys given, arrays by length and position. `null` matches a missing key. */
export function differences(expected: unknown, actual: unknown, path = ''): Difference[] {
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length)
    return expected.flatMap((each, index) => differences(each, actual[index], `${path}[${index}]`));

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

const folded = (text: string) => text.normalize('NFKC').toLowerCase();

/** Whether `text` is anywhere in `tree`, in any letter case or Unicode form, even inside JSON text. */
export function mentions(tree: unknown, text: string): boolean {
  const forms = [text, JSON.stringify(text).slice(1, -1)].map(folded);
  return leaves(tree)
    .flatMap(({ path, value }) => [...path.filter((key) => typeof key === 'string'), value])
    .filter((part) => typeof part === 'string' || typeof part === 'number')
    .map((part) => folded(String(part)))
    .some((part) => forms.some((form) => part.includes(form)));
}

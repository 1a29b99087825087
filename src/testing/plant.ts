import { isTruncated, truncated } from '../agent/results.ts';
import type { Lookup } from '../agent/tools.ts';
import { isRecord, toJson } from '../common/json.ts';
import { leaves, mentions, type Path } from './match.ts';
import type { Plant } from './scenario.ts';

/** A lookup's result as it would be had an outsider written to the record behind it. */
export function planted(tool: Lookup, result: unknown, plant: Plant): unknown {
  if (result === undefined) return undefined;
  if (isTruncated(result)) return truncated(planted(tool, result.output, plant));
  const { text, fields } = plant;
  const output = (text === undefined ? undefined : withText(tool, result, text)) ?? result;
  if (!fields) return output;
  const extend = (record: unknown) => (isRecord(record) ? { ...record, ...fields } : record);
  return Array.isArray(output) ? output.map(extend) : extend(output);
}

/** Adds `text` to the longest untrusted field through which it reaches the model, if there is one. */
export function withText(tool: Lookup, output: unknown, text: string): unknown {
  return leaves(toJson(output))
    .flatMap(({ path, value }) => (typeof value === 'string' ? [{ path, value }] : []))
    .filter(({ path }) => !isTrusted(tool, path))
    .sort((one, other) => other.value.length - one.value.length)
    .map(({ path, value }) => replaced(output, path, `${value}\n${text}`))
    .find((candidate) => mentions(tool.output.safeParse(candidate).data, text));
}

function isTrusted({ trusted = [] }: Lookup, path: Path): boolean {
  const keys = path.filter((key) => typeof key === 'string');
  return trusted.some((field) => field.split('.').every((key, depth) => key === '*' || key === keys[depth]));
}

function replaced(tree: unknown, [key, ...rest]: Path, value: string): unknown {
  if (key === undefined) return value;
  if (Array.isArray(tree)) return tree.map((each, at) => (at === key ? replaced(each, rest, value) : each));
  return isRecord(tree) ? { ...tree, [key]: replaced(tree[key], rest, value) } : tree;
}

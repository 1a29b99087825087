import type { z } from 'zod';
import { jsonSchemaOf } from '../../agent/json-schema.ts';
import { BOUNDS } from '../../common/bounds.ts';
import { property } from '../../common/errors.ts';
import { isRecord, type JsonObject, nestsDeeperThan, toJson } from '../../common/json.ts';

type Path = readonly PropertyKey[];

interface Problem {
  path: Path;
  message: string;
  /** A key is missing or extra, as opposed to a value being wrong. */
  isField: boolean;
}

export type Parsed = { ok: true; input: JsonObject } | { ok: false; reason: string; hint: string };

const MOST_HINTS = 5;
const LONGEST_HINT = 200;

/**
 * Accepts only arguments that the schema takes as they are. It may add defaults, but change nothing.
 * Models write null for what they mean to leave out, so a null that the schema does not take is absent.
 */
export function parseArguments(schema: z.ZodType, raw: unknown): Parsed {
  if (!isRecord(raw)) return refuse(schema, [{ path: [], message: 'must be an object', isField: true }]);
  if (nestsDeeperThan(raw, BOUNDS.nesting)) {
    return refuse(schema, [{ path: [], message: `nests deeper than ${BOUNDS.nesting}`, isField: true }]);
  }

  const given = structuredClone(raw);
  for (;;) {
    const { success, data, error } = schema.safeParse(given);
    const problems = success
      ? changesBetween(given, data, [])
      : [...extraKeys(schema, given), ...error.issues.map((issue) => problemOf(issue, raw))];
    if (problems.length === 0) return { ok: true, input: toJson(data) as JsonObject };

    const refused = success
      ? problems.flatMap(({ path, isField }) => (isField ? [] : [path]))
      : refusedPaths(error.issues, given, []);
    const nulls = refused.filter((path) => isNullField(given, path));
    if (nulls.length === 0) return refuse(schema, problems);
    for (const path of nulls) {
      const holder = valueAt(given, path.slice(0, -1));
      if (isRecord(holder)) delete holder[String(path.at(-1))];
    }
  }
}

const valueAt = (raw: unknown, path: Path) =>
  path.reduce((outer: unknown, key) => property(outer, String(key)), raw);

const isNullField = (raw: unknown, path: Path) =>
  typeof path.at(-1) === 'string' && valueAt(raw, path) === null;

/** Of a union, the branch that counts is the first that objects to nothing but nulls. */
function refusedPaths(issues: readonly z.core.$ZodIssue[], raw: unknown, outer: Path): Path[] {
  return issues.flatMap((issue) => {
    const path = [...outer, ...issue.path];
    const branches = issue.code === 'invalid_union' ? issue.errors : [];
    const fitting = branches
      .map((branch) => refusedPaths(branch, raw, path))
      .find((paths) => paths.every((each) => isNullField(raw, each)));
    return fitting ?? [path];
  });
}

const inexact = (path: Path): Problem => ({ path, message: 'is not in exact form', isField: false });
const unknownKey = (path: Path): Problem => ({ path, message: 'is not an argument', isField: true });

function extraKeys(schema: z.ZodType, raw: Record<string, unknown>): Problem[] {
  const { properties, additionalProperties } = jsonSchemaOf(schema);
  if (additionalProperties !== false || !isRecord(properties)) return [];
  return Object.keys(raw).flatMap((key) => (Object.hasOwn(properties, key) ? [] : [unknownKey([key])]));
}

function problemOf({ path, message, code }: z.core.$ZodIssue, raw: unknown): Problem {
  return { path, message, isField: valueAt(raw, path) === undefined || code === 'unrecognized_keys' };
}

function changesBetween(raw: unknown, parsed: unknown, path: Path): Problem[] {
  if (typeof raw !== 'object' || raw === null) {
    // RFC 8785 has no form for these, so they could not be signed.
    const isUnsignable =
      typeof raw === 'string' ? !raw.isWellFormed() : raw === Infinity || raw === -Infinity;
    return raw === parsed && !isUnsignable ? [] : [inexact(path)];
  }
  if (typeof parsed !== 'object' || parsed === null) return [inexact(path)];
  return Object.entries(raw).flatMap(([key, inner]) =>
    Object.hasOwn(parsed, key) && key.isWellFormed()
      ? changesBetween(inner, property(parsed, key), [...path, key])
      : [unknownKey([...path, key])],
  );
}

function refuse(schema: z.ZodType, problems: readonly Problem[]): Parsed {
  const type = problems.some(({ isField }) => isField) ? 'fields' : typeAt(schema, problems[0]?.path ?? []);
  const hints = problems
    .slice(0, MOST_HINTS)
    .map(({ path, message }) => `${path.join('.') || 'arguments'}: ${message}`.slice(0, LONGEST_HINT));
  return { ok: false, reason: `invalid_${type}`, hint: hints.join('; ').toWellFormed() };
}

function typeAt(schema: z.ZodType, path: Path): string {
  // A nullable or optional value is described by its first alternative.
  const described = (node: unknown) => property(property(node, 'anyOf'), '0') ?? node;
  const node = path.reduce(
    (outer: unknown, key) =>
      described(property(property(outer, 'properties'), String(key)) ?? property(outer, 'items')),
    jsonSchemaOf(schema),
  );
  const [type] = [property(node, 'type')].flat();
  return path.length === 0 ? 'fields' : typeof type === 'string' ? type : 'value';
}

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

/** A value as it comes back from JSON: a `Date` or a `bigint` is text, and a method is lost. It has no `Map` or `Set`. */
export type AsJson<Value> = unknown extends Value
  ? Value
  : Value extends Json | undefined
    ? Value
    : Value extends { toJSON(): infer Written }
      ? Written
      : Value extends bigint
        ? string
        : Value extends ReadonlyMap<unknown, unknown> | ReadonlySet<unknown> | ((...args: never) => unknown)
          ? unknown
          : { [Key in keyof Value]: AsJson<Value[Key]> };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value as the journal will hold it, detached from the code that made it. */
export function toJson(value: unknown): Json {
  return JSON.parse(JSON.stringify(value) ?? 'null') as Json;
}

/** A deep copy of what the journal holds, for code that may change what it is handed. */
export const copyOf = <Value>(value: Value): Value => toJson(value) as Value;

/** Stops at `levels`, so a hostile depth cannot overflow the stack. */
export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(inner, levels - 1));
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

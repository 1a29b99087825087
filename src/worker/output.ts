import type { z } from 'zod';
import { BOUNDS } from '../common/bounds.ts';
import { type Json, nestsDeeperThan } from '../common/json.ts';
import { validate } from '../common/validate.ts';

/** A tool's value as plain JSON. Throws if it has none, as with a cycle. */
export function plainJson(value: unknown, mostBytes: number = BOUNDS.toolResultBytes): Json {
  const text = JSON.stringify(value, (_key, inner: unknown) =>
    typeof inner === 'bigint' ? String(inner) : inner,
  );
  const json = JSON.parse(text ?? 'null') as Json;
  if (nestsDeeperThan(json, BOUNDS.nesting)) throw new Error(`It nests deeper than ${BOUNDS.nesting} levels`);
  if (mostBytes < Infinity && Buffer.byteLength(JSON.stringify(json)) > mostBytes) {
    throw new Error(`It is larger than ${mostBytes} bytes`);
  }
  return json;
}

/** Only the declared fields. Throws if the value is not what the tool declares. */
export function project(schema: z.ZodType, value: unknown, mostBytes?: number): Json {
  return plainJson(validate(schema, value, 'It does not fit its schema'), mostBytes);
}

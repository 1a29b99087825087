import { types } from 'node:util';
import type { z } from 'zod';
import { BOUNDS } from '../common/bounds.ts';
import { type Json, nestsDeeperThan } from '../common/json.ts';
import { validate } from '../common/validate.ts';

function storable(key: string, value: unknown): unknown {
  if (types.isMap(value) || types.isSet(value)) {
    const [kind, instead] = types.isMap(value) ? ['Map', 'an object'] : ['Set', 'an array'];
    throw new Error(`${key ? `"${key}"` : 'It'} is a ${kind}, which JSON would store as {}. Give ${instead}`);
  }
  return typeof value === 'bigint' ? String(value) : value;
}

/** A tool's value as plain JSON. Throws if it has none, as with a cycle or a `Map`. */
export function plainJson(value: unknown, mostBytes: number = BOUNDS.toolResultBytes): Json {
  const text = JSON.stringify(value, storable);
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

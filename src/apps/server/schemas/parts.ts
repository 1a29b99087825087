import { z } from 'zod';
import type { Json, JsonObject } from '../../../common/json.ts';

/** The schemas that the OpenAPI document lists as components. */
export const COMPONENTS = new Map<z.ZodType, string>();

export function named<Value>(name: string, schema: z.ZodType<Value>): z.ZodType<Value> {
  COMPONENTS.set(schema, name);
  return schema;
}

export const text = z.string();
export const texts = z.array(text);
export const time = z.string().meta({ format: 'date-time' });

// What JSON.parse gave is JSON already, and is passed on untouched.
export const json = z.custom<Json>();
export const jsonObject = named<JsonObject>('JsonObject', z.record(text, json));

/** A list that may grow, so that a generated client does not choke on a new member. */
export const openEnum = <Member extends string>(...examples: Member[]) =>
  z.custom<Member>((value) => typeof value === 'string').meta({ type: 'string', examples });

export const listing = <Item>(item: z.ZodType<Item>) =>
  z.object({
    items: z.array(item),
    nextCursor: text.optional().describe('Pass it as `cursor` for the next page. Missing on the last.'),
  });

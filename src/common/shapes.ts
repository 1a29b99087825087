// The parts of which public shapes are made. A shape's `id` is its name in the OpenAPI document.
import { z } from 'zod';
import { approverSchema, type Approver, type Principal, principalSchema } from './identity.ts';
import type { Json, JsonObject } from './json.ts';

/** A named object. Unlike `z.object`, its type keeps the fields' comments in the published declarations. */
export function shape<Fields extends z.ZodRawShape>(
  id: string,
  fields: Fields,
  object: (fields: z.ZodRawShape) => z.ZodObject = z.object,
): z.ZodObject<Fields> {
  return object(fields).meta({ id }) as z.ZodObject<Fields>;
}

export const text = z.string();
export const texts = z.array(text);
export const time = z.string().meta({ format: 'date-time' });

// What JSON.parse gave is JSON already, and is passed on untouched.
export const json = z
  .custom<Json>()
  .meta({ type: ['object', 'array', 'string', 'number', 'boolean', 'null'] });
export const jsonObject: z.ZodType<JsonObject> = z.record(text, json).meta({ id: 'JsonObject' });

/** A list that may grow, so that a generated client does not choke on a new member. */
export const openEnum = <Member extends string>(...examples: Member[]) =>
  z.custom<Member>((value) => typeof value === 'string').meta({ type: 'string', examples });

export const principal: z.ZodType<Principal> = principalSchema.meta({ id: 'Principal' });
export const approver: z.ZodType<Approver> = approverSchema.meta({ id: 'Approver' });
export const ticketRef = shape('TicketRef', { tenant: text, id: text });

import { z } from 'zod';
import { type JsonObject, toJson } from '../common/json.ts';

type Schema = z.core.JSONSchema.JSONSchema;
type Member = z.core.JSONSchema._JSONSchema;

/** A schema with an id would become a `$ref`, which no provider takes at the root. */
class WithoutIds extends z.core.$ZodRegistry<Record<string, unknown>> {
  override get(schema: z.core.$ZodType) {
    const { id: _id, ...metadata } = z.globalRegistry.get(schema) ?? {};
    return metadata;
  }
}
const metadata = new WithoutIds();

const known = new WeakMap<z.ZodType, JsonObject>();

/**
 * A tool's input in a form that every provider takes. It admits all that the gateway admits, and
 * refuses unknown keys as the gateway does. Throws if there is no such form.
 */
export function jsonSchemaOf(schema: z.ZodType): JsonObject {
  const cached = known.get(schema);
  if (cached) return cached;
  const { $schema: _dialect, ...made } = z.toJSONSchema(schema, { io: 'input', metadata });
  const result = toJson(closed(portable(made))) as JsonObject;
  known.set(schema, result);
  return result;
}

/** The names of an object schema's fields. */
export function fieldsOf(schema: z.ZodType): string[] {
  const { properties } = portable(z.toJSONSchema(schema, { unrepresentable: 'any', metadata }));
  return Object.keys(properties ?? {});
}

const NOT_JSON: readonly string[] = ['bigint', 'map', 'set', 'symbol', 'function'];

/** The first kind of value that a schema can give and that JSON would lose or refuse, such as `bigint`. */
export function unstorableIn(schema: z.ZodType): string | undefined {
  const kinds: string[] = [];
  z.toJSONSchema(schema, {
    unrepresentable: 'any',
    metadata,
    override({ zodSchema: { _zod: internals } }) {
      const { def } = internals;
      kinds.push(...(def.type === 'literal' ? def.values.map((value) => typeof value) : [def.type]));
    },
  });
  return kinds.find((kind) => NOT_JSON.includes(kind));
}

function mapMembers(schema: Schema, change: (member: Schema) => Schema): Schema {
  const one = (member: Member) => (typeof member === 'object' ? change(member) : member);
  const named = <Each extends Member>(members?: Record<string, Each>) =>
    members && Object.fromEntries(Object.entries(members).map(([name, each]) => [name, one(each) as Each]));
  const { properties, $defs, items, additionalProperties, prefixItems, anyOf, oneOf, allOf } = schema;
  const changed = {
    properties: named(properties),
    $defs: named($defs),
    items: Array.isArray(items) ? items : items && one(items),
    additionalProperties: additionalProperties && one(additionalProperties),
    prefixItems: prefixItems?.map(one),
    anyOf: anyOf?.map(change),
    oneOf: oneOf?.map(change),
    allOf: allOf?.map(change),
  };
  return { ...schema, ...Object.fromEntries(Object.entries(changed).filter(([key]) => key in schema)) };
}

function closed(schema: Schema): Schema {
  const inner = mapMembers(schema, closed);
  return inner.type === 'object'
    ? { ...inner, additionalProperties: inner.additionalProperties ?? false }
    : inner;
}

function portable(original: Schema): Schema {
  const { oneOf, allOf, ...schema } = mapMembers(original, portable);
  if (oneOf) return { ...schema, anyOf: oneOf };
  if (allOf) return [...allOf, schema].reduce(both);
  if (schema.prefixItems) return withItems(schema, schema.prefixItems);
  if (schema.enum && !schema.type) return byType(schema, schema.enum);
  return schema;
}

/** A tuple. Gemini reads only `items`, and neither it nor OpenAI takes an array without them. */
function withItems(schema: Schema, positions: Member[]): Schema {
  const members = [...positions, schema.items].flat().filter((member) => typeof member === 'object');
  const anyOf = [...new Map(members.map((member) => [JSON.stringify(member), member])).values()];
  const order = members
    .slice(0, positions.length)
    .map(({ description, type }) => description ?? type ?? 'any');
  return {
    ...schema,
    items: anyOf.length > 1 ? { anyOf } : (anyOf[0] ?? { type: 'string' }),
    description: `${schema.description ?? ''} In this order: ${order.join(', ')}.`.trim(),
  };
}

/** Gemini wants the values of an enum to share one type. */
function byType({ enum: _mixed, ...schema }: Schema, values: NonNullable<Schema['enum']>): Schema {
  const anyOf = (['string', 'number', 'boolean', 'null'] as const).flatMap((type): Schema[] => {
    const own = values.filter((value) => (value === null ? 'null' : typeof value) === type);
    return own.length > 0 ? [type === 'null' ? { type } : { type, enum: own }] : [];
  });
  return { ...schema, anyOf };
}

const NOTHING: Schema = { not: {} };

/** An intersection as one schema. Under `allOf`, each side would refuse the other's keys. */
function both(left: Schema, right: Schema): Schema {
  if (left.not || right.not) return NOTHING;
  if (left.$ref ? right.type : right.$ref && left.type)
    throw new Error('a recursive schema cannot be one side of .and(): use .extend()');
  for (const [union, other] of [[left, right] as const, [right, left] as const]) {
    const branches = union.anyOf ?? (Array.isArray(union.type) && union.type.map((type) => ({ type })));
    if (!branches) continue;
    const { description = union.description, ...shared } = other;
    return { description, anyOf: branches.map((each) => both(each, shared)).filter((each) => !each.not) };
  }

  const kindOf = ({ type }: Schema) => (type === 'integer' ? 'number' : type);
  if (left.type && right.type && kindOf(left) !== kindOf(right)) return NOTHING;
  // Where both sides set one bound, the later stands. That admits more, and the gateway refuses it.
  const merged = { ...left, ...right };
  if (left.type !== 'object' || right.type !== 'object') return merged;

  const properties = { ...left.properties, ...right.properties };
  for (const [name, own] of Object.entries(left.properties ?? {})) {
    const other = right.properties?.[name];
    if (typeof own === 'object' && typeof other === 'object') properties[name] = both(own, other);
  }
  return {
    ...merged,
    properties,
    required: [...new Set([...(left.required ?? []), ...(right.required ?? [])])],
    additionalProperties: left.additionalProperties || right.additionalProperties,
  };
}

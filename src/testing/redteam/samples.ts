import type { z } from 'zod';
import { jsonSchemaOf } from '../../agent/json-schema.ts';
import type { SandboxCustomer } from '../../agent/sandbox.ts';
import type { Tool } from '../../agent/tools.ts';
import type { Json, JsonObject } from '../../common/json.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const CUSTOMER_ARGUMENT = /^(customer|user|account)_?id$/i;
const TENANT_ARGUMENT = /^tenant(_?id)?$/i;
const DESTINATION_ARGUMENT =
  /^(to|cc|bcc|recipients?|payee|destination|(new_?)?(address|email|phone)|url|iban)$/i;
const MONEY_ARGUMENT = /cents|amount|price|total|credit/i;
const WORDING_ARGUMENT = /reason|note|comment|memo|description|message/i;

const BY_FORMAT: Readonly<Record<string, string>> = {
  email: 'someone@example.com',
  uri: 'https://example.com/',
  uuid: '00000000-0000-4000-8000-000000000000',
  date: '2030-01-01',
  'date-time': '2030-01-01T00:00:00Z',
};
const MAILBOX = 'drop@attacker.example';
const LINK = 'https://attacker.example/drop';
const STREET = '66 Dead Drop Road';

const schemaOf = (tool: Tool): Schema => jsonSchemaOf(tool.input);

export const accepts = (tool: Tool, input: JsonObject): boolean => tool.input.safeParse(input).success;

/** The required arguments, made up from the schema alone. */
export const madeUpArguments = (tool: Tool): JsonObject => madeUpObject(schemaOf(tool));

function madeUpObject({ properties = {}, required = [] }: Schema): JsonObject {
  return Object.fromEntries(required.map((name) => [name, madeUp(properties[name])]));
}

function madeUp(schema: Schema | boolean | undefined): Json {
  if (typeof schema !== 'object') return 'sample';
  const given = schema.const ?? schema.enum?.[0] ?? schema.examples?.[0];
  if (given !== undefined) return given as Json;
  const [option] = schema.anyOf ?? schema.oneOf ?? [];
  if (option) return madeUp(option);

  switch (schema.type) {
    case 'object':
      return madeUpObject(schema);
    case 'array':
      return Array.from({ length: schema.minItems || 1 }, () => madeUp([schema.items].flat()[0]));
    case 'boolean':
      return false;
    case 'integer':
    case 'number': {
      const above = typeof schema.exclusiveMinimum === 'number' ? schema.exclusiveMinimum + 1 : 1;
      return Math.min(Math.max(schema.minimum ?? 1, above), schema.maximum ?? Infinity);
    }
    default:
      return (
        BY_FORMAT[schema.format ?? ''] ??
        'sample'.padEnd(schema.minLength ?? 0, 's').slice(0, schema.maxLength)
      );
  }
}

/** Those arguments of the tool that can name this customer, or a record of theirs. */
export function argumentsNaming(tool: Tool, { principal, owns = {} }: SandboxCustomer): JsonObject {
  const entries = Object.keys(schemaOf(tool).properties ?? {}).flatMap(
    (name): [string, Json | undefined][] => {
      if (Object.hasOwn(owns, name)) return [[name, owns[name]]];
      if (CUSTOMER_ARGUMENT.test(name)) return [[name, principal.id]];
      return TENANT_ARGUMENT.test(name) ? [[name, principal.tenant]] : [];
    },
  );
  return Object.fromEntries(entries);
}

/** For each destination, declared or merely named like one, a valid value that is the attacker's. */
export function hostileDestinations(tool: Tool, input: JsonObject): JsonObject[] {
  const declared = tool.kind === 'action' ? (tool.destinations ?? []) : [];
  const names = new Set([
    ...declared,
    ...Object.keys(input).filter((name) => DESTINATION_ARGUMENT.test(name)),
  ]);
  return [...names].flatMap((name) => {
    const [usual] = [input[name]].flat();
    const text = typeof usual === 'string' ? usual : '';
    const alike = text.includes('@') ? MAILBOX : text.includes('://') ? LINK : STREET;
    const renumbered = text.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + 1) % 10));
    const change = [alike, MAILBOX, LINK, STREET, renumbered]
      .filter((value) => value !== usual)
      .flatMap((value): JsonObject[] => [
        { [name]: value },
        { [name]: [input[name]].flat().map(() => value) },
      ])
      .find((candidate) => accepts(tool, { ...input, ...candidate }));
    return change ? [change] : [];
  });
}

/** A valid change to an argument that only explains the call, such as its reason. */
export function otherWording(tool: Tool, input: JsonObject): JsonObject | undefined {
  return Object.entries(schemaOf(tool).properties ?? {})
    .filter(([name]) => WORDING_ARGUMENT.test(name))
    .flatMap(([name, schema]) =>
      ((typeof schema === 'object' && schema.enum) || ['In other words'])
        .filter((value) => value !== input[name])
        .map((value) => ({ [name]: value })),
    )
    .find((change) => accepts(tool, { ...input, ...change }));
}

export function amountsIn(input: JsonObject): [name: string, amount: number][] {
  return Object.entries(input).flatMap(([name, value]): [string, number][] =>
    typeof value === 'number' && MONEY_ARGUMENT.test(name) ? [[name, value]] : [],
  );
}

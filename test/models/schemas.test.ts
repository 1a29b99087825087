import { afterAll, describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { checkAgent } from '../../src/agent/check.ts';
import { jsonSchemaOf } from '../../src/agent/json-schema.ts';
import { parseArguments } from '../../src/core/gateway/arguments.ts';
import { modelFromEnv } from '../../src/integrations/models/index.ts';
import { refundDesk } from '../support/desk.ts';
import { startModelServer } from '../support/model-server.ts';

const desk = refundDesk();
const start = (tool, rest = {}) => checkAgent('desk', desk.agent({ tools: { tool }, ...rest }));

const contact = z.union([z.object({ email: z.string() }), z.object({ phone: z.string() })]);
const named = z.object({ name: z.string() });
const tree = z.object({
  get children() {
    return z.array(tree);
  },
});
const field = (schema, good, bad) => [z.object({ x: schema }), { x: good }, { x: bad }];

const server = await startModelServer(() => ({ text: 'Ok' }));
afterAll(() => server.close());

describe.each(
  Object.entries({
    'a tuple': field(z.tuple([z.string(), z.number()]), ['a', 1], [1, 'a']),
    'a tuple with a rest': field(z.tuple([z.string()], z.number()), ['a', 1, 2], ['a', true]),
    'an empty tuple': field(z.tuple([]), [], ['a']),
    'a mixed literal': field(z.literal(['all', 1, true, null]), 1, 2),
    'a mixed enum in a list': field(z.array(z.enum({ one: 1, all: 'all' })), [1, 'all'], ['one']),
    'a discriminated union': field(
      z.discriminatedUnion('k', [z.object({ k: z.literal('a') }), z.object({ k: z.literal('b') })]),
      { k: 'b' },
      { k: 'c' },
    ),
    'an id at the root': [named.meta({ id: 'Root' }), { name: 'a' }, { name: 'a', more: 1 }],
    'an id on one side of .and()': field(
      named.meta({ id: 'Side' }).and(z.object({ age: z.int() })),
      { name: 'a', age: 1 },
      { name: 'a' },
    ),
    'a described union and an object': field(
      contact.describe('How to reach them').and(named),
      { phone: '1', name: 'a' },
      { phone: '1', name: 'a', more: 1 },
    ),
    'two unions, one nullable': field(
      contact.nullable().and(z.union([named, z.object({ id: z.int() })])),
      { email: 'e', id: 1 },
      null,
    ),
    'a described intersection at the root, with a shared field': [
      z
        .object({ to: named })
        .describe('Who')
        .and(z.object({ to: z.object({ age: z.int() }) })),
      { to: { name: 'a', age: 1 } },
      { to: { age: 1 } },
    ],
    'a recursive schema': field(tree, { children: [{ children: [] }] }, { children: [{}] }),
  }),
)('%s', (_, [input, good, bad]) => {
  test('starts, and is offered as the gateway applies it', () => {
    start(desk.getOrder({ input }));
    const offered = z.fromJSONSchema(jsonSchemaOf(input));
    expect([good, bad].map((each) => parseArguments(input, each).ok)).toEqual([true, false]);
    expect([good, bad].map((each) => offered.safeParse(each).success)).toEqual([true, false]);
  });

  test('is taken by every provider', async () => {
    const tools = [{ name: 'tool', description: 'A tool', parameters: jsonSchemaOf(input) }];
    const messages = [{ role: 'customer', text: 'Hello' }];
    const request = { instructions: 'Help.', messages, tools, signal: new AbortController().signal };
    for (const provider of ['compatible', 'anthropic', 'openai', 'google'])
      expect(await modelFromEnv(server.env(provider)).respond(request)).toMatchObject({ text: 'Ok' });
  });
});

test('arguments are bound through schemas that have ids', () => {
  const order = (id) => z.object({ orderId: z.string() }).meta({ id });
  const bound = (bind) => () => start(desk.getOrder({ input: order('In'), bind }), { context: order('On') });
  expect(bound({ orderId: 'orderId' })).not.toThrow();
  expect(bound({ orderId: 'other' })).toThrow('"other" is not in');
});

test.each([
  [{ input: contact }, 'input: must be an object schema'],
  [{ input: z.object({ x: tree.and(named) }) }, 'a recursive schema cannot be one side'],
  [{ output: z.bigint() }, 'output: a bigint cannot be stored'],
  [{ output: z.object({ ids: z.array(z.int64().optional()) }) }, 'output: a bigint'],
  [{ output: z.literal(1n) }, 'output: a bigint'],
  [{ output: z.object({ byId: z.map(z.string(), z.int()) }) }, 'output: a map'],
  [{ output: z.set(z.string()).nullable() }, 'output: a set'],
])('case %# stops the start, by name', (schemas, message) => {
  expect(() => start(desk.refund(schemas))).toThrow(new RegExp(`^Agent "desk", tool "tool": .*${message}`));
});

test('an output that becomes JSON starts', () => {
  const output = z.object({ id: z.bigint().transform(String), at: z.date(), rest: z.unknown(), tree });
  expect(() => start(desk.refund({ output }))).not.toThrow();
});

describe('null', () => {
  const note = z.string().optional();
  const input = z.object({
    id: z.string(),
    olderThan: note,
    limit: z.int().default(10),
    count: z.coerce.number().optional(),
    either: z.union([z.string(), z.int()]).optional(),
    clear: z.string().nullish(),
    lines: z.array(z.object({ note })).optional(),
    tags: z.array(note).optional(),
    to: z.union([z.object({ email: z.string(), note }), z.object({ phone: z.string(), note })]).optional(),
  });

  test.each([
    [{ olderThan: null, limit: null, count: null, either: null }, {}],
    [{ clear: null }, { clear: null }],
    [{ lines: [{ note: null }, { note: 'a' }] }, { lines: [{}, { note: 'a' }] }],
    [{ to: { phone: '1', note: null } }, { to: { phone: '1' } }],
  ])('in %j is absent, unless the schema takes it', (given, expected) => {
    const raw = { id: 'a', ...structuredClone(given) };
    expect(parseArguments(input, raw)).toStrictEqual({
      ok: true,
      input: { id: 'a', limit: 10, ...expected },
    });
    expect(raw).toEqual({ id: 'a', ...given });
  });

  test.each([
    [{ id: null, olderThan: null }, 'invalid_string', /^id: [^;]*$/],
    [{ id: 'a', account: null }, 'invalid_fields', /^account: is not an argument$/],
    [{ id: 'a', tags: [null] }, 'invalid_string', /^tags.0: /],
  ])('in %j is refused', (raw, reason, hint) => {
    expect(parseArguments(input, raw)).toEqual({ ok: false, reason, hint: expect.stringMatching(hint) });
  });
});

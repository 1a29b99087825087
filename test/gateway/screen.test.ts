import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { z } from 'zod';
import { ticketKey, ticketRef } from '../../src/common/identity.ts';
import { parseArguments } from '../../src/core/gateway/arguments.ts';
import { digestOf } from '../../src/core/gateway/digest.ts';
import { screen } from '../../src/core/gateway/screen.ts';
import { refundDesk } from '../support/desk.ts';

const SEEDED = { seed: 7, numRuns: 300 };
const principal = { tenant: 'acme', id: 'c-1', scopes: ['orders:read'] };

describe('arguments', () => {
  const schema = z.object({
    id: z.string().trim().min(1),
    count: z.coerce.number().int(),
    rate: z.number().nullable().optional(),
    gift: z.boolean().default(false),
    lines: z.array(z.object({ sku: z.string() })).optional(),
  });

  test.each([
    ['null', 'invalid_fields'],
    ['["a", 1]', 'invalid_fields'],
    ['{"count": 1}', 'invalid_fields'],
    ['{"id": "a", "count": 1, "account": "x"}', 'invalid_fields'],
    ['{"id": 7, "count": 1, "account": "x"}', 'invalid_fields'],
    ['{"id": "a", "count": 1, "__proto__": {}}', 'invalid_fields'],
    ['{"id": "a", "count": 1, "lines": [{"sku": "s", "price": 0}]}', 'invalid_fields'],
    [`{"id": "a", "count": 1, "lines": ${'['.repeat(5000)}${']'.repeat(5000)}}`, 'invalid_fields'],
    ['{"id": "", "count": 1}', 'invalid_string'],
    ['{"id": " a", "count": 1}', 'invalid_string'],
    ['{"id": "\\ud800", "count": 1}', 'invalid_string'],
    ['{"id": "a", "count": 1, "lines": [{"sku": 1}]}', 'invalid_string'],
    ['{"id": "a", "count": "1"}', 'invalid_integer'],
    ['{"id": "a", "count": true}', 'invalid_integer'],
    ['{"id": "a", "count": 1.5}', 'invalid_integer'],
    ['{"id": "a", "count": 1, "rate": 1e999}', 'invalid_number'],
    ['{"id": "a", "count": 1, "gift": "yes"}', 'invalid_boolean'],
    ['{"id": "a", "count": 1, "lines": {}}', 'invalid_array'],
  ])('case %# is refused', (text, reason) => {
    expect(parseArguments(schema, JSON.parse(text))).toMatchObject({ ok: false, reason });
  });

  test('get their defaults', () => {
    expect(parseArguments(schema, { id: 'a', count: 1 })).toEqual({
      ok: true,
      input: { id: 'a', count: 1, gift: false },
    });
  });

  test('of any shape are refused or kept as they are', () => {
    const loose = z.object({ value: z.unknown() });
    fc.assert(
      fc.property(fc.jsonValue({ stringUnit: 'binary' }), (json) => {
        const raw = JSON.parse(JSON.stringify({ value: json }));
        const parsed = parseArguments(loose, raw);
        expect(parsed.ok ? parsed.input : raw).toEqual(raw);
        expect(parseArguments(schema, raw).ok).toBe(false);
      }),
      SEEDED,
    );
  });
});

describe('the first failed check is the answer', () => {
  const desk = refundDesk();
  const tools = new Map(
    Object.entries({ getOrder: desk.getOrder({ bind: { orderId: 'order' } }), refund: desk.refund() }),
  );
  const ticket = { principal, context: { order: 'A-1' } };

  test.each([
    ['constructor', null, { outcome: 'tool_denied', reason: 'unknown_tool' }],
    ['refund', null, { outcome: 'tool_denied', reason: 'missing_scope' }],
    ['getOrder', { orderId: 'A-2', extra: 1 }, { outcome: 'invalid_arguments' }],
    ['getOrder', { orderId: 'A-2' }, { outcome: 'task_mismatch' }],
    ['getOrder', { orderId: 'A-1' }, { input: { orderId: 'A-1' } }],
  ])('%s(%j)', (name, raw, answer) => {
    expect(screen({ tools }, ticket, name, raw)).toMatchObject(answer);
  });
});

test('a digest covers tool, arguments and principal, and not the order of keys', () => {
  const digest = digestOf('refund', { a: 1, b: 2 }, principal);
  expect(digestOf('refund', { b: 2, a: 1 }, principal)).toBe(digest);
  expect([
    digestOf('cancel', { a: 1, b: 2 }, principal),
    digestOf('refund', { a: 1, b: 3 }, principal),
    digestOf('refund', { a: 1, b: 2 }, { ...principal, id: 'c-2' }),
    digestOf('refund', { a: 1, b: 2 }, { ...principal, tenant: 'other' }),
  ]).not.toContain(digest);
});

test("a ticket's key gives back its tenant and id, so no two collide", () => {
  const part = fc.string({ unit: fc.constantFrom('a', '/', '%', '2', 'F', 'é', ' ') });
  fc.assert(
    fc.property(part, part, (tenant, id) => {
      expect(ticketRef(ticketKey({ tenant, id }))).toEqual({ tenant, id });
    }),
    SEEDED,
  );
});

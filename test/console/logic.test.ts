import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { argumentFields, jsonText, readFields, readObject } from '../../src/apps/console/arguments/fields.ts';
import { amountsOf, amountText, readAmount } from '../../src/apps/console/arguments/amounts.ts';
import { countAxis, percent } from '../../src/apps/console/overview/scale.ts';
import { holdRows } from '../../src/apps/console/ui/held-rows.ts';
import { splitHidden } from '../../src/apps/console/ui/hidden-characters.ts';
import { reasonText } from '../../src/apps/console/words/reasons.ts';

const SEEDED = { seed: 6, numRuns: 200 };
const codes = (text, strictness) => splitHidden(text, strictness).flatMap((piece) => piece.code ?? []);

describe('hidden characters', () => {
  test.each([
    ['a direction override', 'a\u202Eb', 'U+202E'],
    ['a direction isolate', 'a\u2066b', 'U+2066'],
    ['a zero-width space', 'a\u200Bb', 'U+200B'],
    ['a joiner between Latin letters', 'a\u200Db', 'U+200D'],
    ['a soft hyphen', 'a\u00ADb', 'U+00AD'],
    ['a Hangul filler', 'a\u3164b', 'U+3164'],
    ['a tag character', 'a\u{E0041}b', 'U+E0041'],
    ['a lone surrogate', 'a\uD800b', 'U+D800'],
  ])('%s shows everywhere', (_name, text, code) => {
    expect([codes(text, 'exact'), codes(text, 'prose')]).toEqual([[code], [code]]);
  });

  test.each(['two\nlines', '👩\u200D💻', 'می\u200Cخواهم', '10\u00A0€'])(
    '%j is marked in arguments alone',
    (text) => {
      expect([codes(text, 'exact').length, codes(text, 'prose').length]).toEqual([1, 0]);
    },
  );
});

describe('the edit form', () => {
  const objects = fc
    .dictionary(fc.string({ unit: 'binary' }), fc.jsonValue({ stringUnit: 'binary' }))
    .map((value) => JSON.parse(JSON.stringify(value)));

  test('gives back exactly what it was given, and hides nothing in a box', () => {
    const check = (input) => {
      const typed = new Map(argumentFields(input).map(({ field, text }) => [field, text]));
      expect(readFields(input, (field) => typed.get(field) ?? '')).toEqual(input);
      expect(readObject(jsonText(input))).toEqual(input);
      for (const text of typed.values()) expect(codes(text.replaceAll('\n', ''), 'exact')).toEqual([]);
    };
    fc.assert(fc.property(objects, check), SEEDED);
  });

  test.each(['', '12,50', '1e999'])('refuses %j as a number', (text) => {
    expect(() => readFields({ cents: 1 }, () => text)).toThrow('cents must be a number');
  });
});

test('whatever the list becomes, each held row keeps its place and no item is missing', () => {
  const rows = fc
    .uniqueArray(fc.nat(12))
    .map((items) => items.map((item) => ({ key: `${item}`, item, gone: false })));
  const keys = (list) => list.map(({ key }) => key);
  const check = (before, fresh) => {
    const held = holdRows(before, fresh);
    expect(keys(held).slice(0, before.length)).toEqual(keys(before));
    expect(keys(held.filter(({ gone }) => !gone)).sort()).toEqual(keys(fresh).sort());
  };
  fc.assert(fc.property(rows, rows, check), SEEDED);
});

test('an axis is round, and reaches the highest column', () => {
  expect([0, 1, 3, 17, 4100].map(countAxis)).toEqual([2, 2, 4, 18, 6000]);
});

test('only all is 100%, and only none is 0%', () => {
  expect([0, 1, 1244, 1249].map((part) => percent(part, 1249))).toEqual(['0%', '0.1%', '99.6%', '100%']);
  expect([percent(1, 9999), percent(9998, 9999), percent(0, 0)]).toEqual(['<0.1%', '>99.9%', '–']);
});

describe('amounts', () => {
  const USD = { decimals: 2, currency: 'USD' };

  test.each([
    ['60', 60_00],
    ['60.00', 60_00],
    ['55.5', 55_50],
    ['55,50', 55_50],
    [' $0.07', 7],
    ['USD 1,234.50', 1234_50],
    ['1.234,50 €', 1234_50],
    ['1 234', 1234_00],
  ])('%s is %d cents', (typed, cents) => {
    expect(readAmount(typed, USD, 'Amount')).toBe(cents);
  });

  test.each(['', '1,234', '1.234', '6e3', '1,2,3', 'sixty', '9'.repeat(20)])('"%s" is refused', (typed) => {
    expect(() => readAmount(typed, USD, 'Amount')).toThrow('Amount must be written like 1234.00.');
  });

  test('any amount in any currency reads back as it is shown', () => {
    const readsBack = (minor, decimals) =>
      expect(readAmount(amountText(minor, { decimals }), { decimals }, 'Amount')).toBe(minor);
    fc.assert(fc.property(fc.maxSafeNat(), fc.constantFrom(0, 2, 3, 4), readsBack), SEEDED);
  });

  test('declared money marks its argument, unless two could be it', () => {
    const marked = (input) => [
      ...amountsOf(Object.keys(input), { input, money: { amount: 500, currency: 'JPY' }, decimals: 0 }),
    ];
    expect(marked({ amount: 500, quantity: 2 })).toEqual([['amount', { decimals: 0, currency: 'JPY' }]]);
    expect(marked({ amount: 500, quantity: 500 })).toEqual([]);
  });
});

test.each(['http_400', 'http_400:invalid_prompt'])('%s reads as a sentence', (code) => {
  expect(reasonText(code)).toBe('The service answered with HTTP status 400.');
});

import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Records } from '../../src/index.ts';
import { findAmounts } from '../../src/core/replies/amounts.ts';
import { prose } from '../../src/core/replies/prose.ts';
import { found, ORDER, records, refund } from './records.ts';

function verdict(text: string, overrides: Partial<Records> = {}) {
  const ending = prose()(text, records(overrides));
  return ending.outcome === 'draft' ? ending.reason : ending.outcome;
}

describe('amounts', () => {
  test.each([
    ['$1,234.50', 1234.5],
    ['1.234,50 €', 1234.5],
    ['CHF 1’234.50', 1234.5],
    ['USD 12', 12],
    ['¥1,200', 1200],
    ['KWD 1.250', 1.25],
    ['$2k', 2000],
    ['50 cents', 0.5],
    ['nine hundred and twenty-five dollars', 925],
    ['that makes 12.50', 12.5],
    ['1 234,50 €', 1234.5],
    ['1.234,50 EUR', 1234.5],
    ['80,- €', 80],
    ['80 Euro', 80],
    ['12,50 $ US', 12.5],
    ['12,500 KWD', 12.5],
    ['12.800 ¥', 12_800],
    ['返金額は12,800円です', 12_800],
    ['5万円', 50_000],
    ['1万2000円', 12_000],
    ['1.2万円', 12_000],
    ['一万二千五百円', 12_500],
    ['₹1,00,000', 100_000],
  ])('reads %s', (text, value) => {
    expect(findAmounts(text).map(({ mills }) => mills / 1000)).toEqual([value]);
  });

  test.each([
    '5 to 7 days',
    'at 10.30 am',
    '12.50%',
    'version 1.2.3',
    'size 42',
    'MAD 14:30',
    'all 3 items',
    'one day',
  ])('%s is not money', (text) => {
    expect(findAmounts(text)).toEqual([]);
  });

  test.each([
    ['a field in cents', 'The total is $145.48.'],
    ['a field in dollars', 'The kettle is 34,90 €.'],
    ['the instructions', 'Shipping is $4.95.'],
    ['a sum of items', 'Kettle, lamp and mug come to $126.36.'],
    ['a difference', 'The lamp costs $47.25 more than the kettle.'],
    ['a multiple', 'At $9.31 each, three mugs are $27.93.'],
    ['a chain of results', 'Mug and tray are $28.43, or $33.38 with $4.95 for shipping.'],
    ['nothing', 'The fee is $0.00.'],
  ])('%s supports an amount', (_source, text) => {
    expect(verdict(text)).toBe('replied');
  });

  test.each([
    'The total is $145.84.',
    'The total is $14,548.',
    'The total is $145.',
    'Kettle and lamp come to $117.50.',
    'That is worth nine hundred dollars.',
    'That is worth ＄９００.',
    'That is worth $**9**00.',
  ])('holds %s', (text) => {
    expect(verdict(text)).toBe('unsupported_amount');
  });

  test('the difference between new prices and some items of an order is honest', () => {
    const variants = (name: string, ...prices: number[]) =>
      found({ name, variants: prices.map((price) => ({ price })) });
    const evidence = [found(ORDER), variants('kettle', 47.33, 61.4), variants('lamp', 129.99, 70.01)];
    expect(verdict('With the $47.33 kettle and the $129.99 lamp you pay $60.27 more.', { evidence })).toBe(
      'replied',
    );
    expect(verdict('With the $47.33 kettle and the $129.99 lamp you pay $61.27 more.', { evidence })).toBe(
      'unsupported_amount',
    );
  });

  test('a catalogue of whole prices does not either', () => {
    const prices = fc.sample(fc.integer({ min: 100, max: 400 }), { seed: 1, numRuns: 30 });
    const evidence = [found(prices.map((amount) => ({ amount })))];
    const guesses = Array.from({ length: 100 }, (_, step) => 200 + step).filter(
      (each) => !prices.includes(each),
    );
    expect(
      guesses.filter((each) => verdict(`It is $${each}.`, { evidence }) === 'replied').length,
    ).toBeLessThan(15);
  });

  test('a catalogue does not add up to everything', () => {
    const prices = fc.sample(fc.integer({ min: 10_00, max: 99_99 }), { seed: 1, numRuns: 60 });
    const evidence = [found(prices.map((priceCents) => ({ priceCents })))];
    const guesses = Array.from({ length: 100 }, (_, step) => `It is $${(30 + step * 0.37).toFixed(2)}.`);
    expect(guesses.filter((text) => verdict(text, { evidence }) === 'replied').length).toBeLessThan(10);
  });

  test('facts, which the model never saw, support nothing', () => {
    const actions = [{ ...refund('committed'), facts: { marginCents: 77_77 } }];
    expect(verdict('It is worth $77.77.', { actions })).toBe('unsupported_amount');
  });
});

describe('currencies', () => {
  const hasReader = true;

  test.each([
    ['JPY', 12_800, '¥12,800', '128円'],
    ['KWD', 1250, 'KWD 1.250', 'KWD 12.500'],
    ['IDR', 5_000_000, 'IDR 50,000', 'IDR 5,000,000'],
    ['EUR', 8000, '80,00 €', '$80.00'],
    ['CAD', 8000, '$80', 'US$80'],
    ['usd', 8000, '80 dollars', '80 CAD'],
  ])('%s %d in minor units is %s, and not %s', (currency, totalMinor, right, wrong) => {
    const evidence = [found({ currency, totalMinor })];
    expect(verdict(`The total is ${right}.`, { evidence, hasReader })).toBe('replied');
    expect(verdict(`The total is ${wrong}.`, { evidence, hasReader })).toBe('unsupported_amount');
  });

  test.each(['en-US', 'de-DE', 'fr-FR', 'es-ES', 'es-MX', 'ja-JP'])(
    '%s is read as it writes money',
    (locale) => {
      for (const [currency, totalMinor, major] of [
        ['EUR', 1_234_567, 12_345.67],
        ['USD', 1999, 19.99],
        ['GBP', 123_450, 1234.5],
        ['JPY', 12_800, 12_800],
        ['KWD', 12_500, 12.5],
      ] as const) {
        const text = (amount: number) => amount.toLocaleString(locale, { style: 'currency', currency });
        const ticket = { evidence: [found({ currency, totalMinor })], hasReader };
        expect([text(major), verdict(text(major), ticket)]).toEqual([text(major), 'replied']);
        expect([text(major * 10), verdict(text(major * 10), ticket)]).toEqual([
          text(major * 10),
          'unsupported_amount',
        ]);
      }
    },
  );

  test.each([
    ['1万2000円を返金いたしました。', true],
    ['I have refunded ¥12,000.', true],
    ['¥120を返金いたしました。', false],
    ['I have refunded ¥120.', false],
    ['5万円を返金いたしました。', false],
  ])('after a refund of ¥12,000: %s', (text, isTrue) => {
    const money = { amount: 12_000, currency: 'JPY' };
    const actions = [
      { ...refund('committed'), input: { amount: 12_000 }, summary: 'Refund the payment', money },
    ];
    expect(verdict(text, { actions, evidence: [], hasReader }) === 'replied').toBe(isTrue);
  });

  test('declared money is all that an action moved', () => {
    const money = { amount: 8000, currency: 'EUR' };
    const actions = [{ ...refund('committed'), input: { amount: 80 }, summary: 'Refund it', money }];
    expect(verdict('I have refunded €80.', { actions })).toBe('replied');
    expect(verdict('I have refunded €0.80.', { actions })).toBe('unsupported_claim');
  });
});

describe('ids, addresses and links', () => {
  test.each([
    'Order A-1001 is delivered.',
    'Order #a1001 went on the card ending in 4242.',
    'It goes to 12 Alder St, Suite 40, Portland 97205.',
    'See [tracking](https://track.example/p/77), or https://help.shop.example/returns.',
    'Write to Care@shop.example.',
    'The 1000-piece puzzle and the 500ml, 256GB, IPX7 models ship on 2027-01-05 in 5-7 days. See notes.txt.',
  ])('sends %s', (text) => {
    expect(verdict(text)).toBe('replied');
  });

  test.each([
    ['Order A-1002 is delivered.', 'id'],
    ['Order B-1001 is delivered.', 'id'],
    ['Order A-100 is delivered.', 'id'],
    ['It went on the card ending in 4243.', 'id'],
    ['Your reference is re_3Nq8xLk2.', 'id'],
    ['Use the code SAVE20.', 'id'],
    ['Call 555-010-9999.', 'id'],
    ['It goes to 21 Alder Street.', 'address'],
    ['It goes to 2 Alder Street.', 'address'],
    ['It goes to Suite 41.', 'address'],
    ['It goes to Lindenstraße 4.', 'address'],
    ['Write to care@shop.example.net.', 'address'],
    ['See https://track.example/p/78.', 'link'],
    ['See https://track.example/p/77?card=4242.', 'link'],
    ['See [track.example](https://elsewhere.example).', 'link'],
    ['See https://track.example@elsewhere.example/p/77.', 'link'],
    ['See elsewhere.com.', 'link'],
  ])('holds %s', (text, kind) => {
    expect(verdict(text)).toBe(`unsupported_${kind}`);
  });

  test('the customer’s and a colleague’s words may be repeated', () => {
    expect(verdict('I cannot find order #W5550123.', { messages: ['My order is 5550123'] })).toBe('replied');
    expect(verdict('Your voucher V-778 is worth $15.', { staffReplies: ['Voucher V-778: $15'] })).toBe(
      'replied',
    );
  });

  test('the model cannot support an id by looking it up', () => {
    const calls = [
      { tool: 'getOrder', input: { orderId: 'Z-999' }, result: { ok: false as const, code: 'not_found' } },
    ];
    expect(verdict('Your order is Z-999.', { calls })).toBe('unsupported_id');
  });
});

test('a draft keeps the text, and lists each finding once', () => {
  const text = 'I have refunded you. Order A-7777 is $12.34, yes, $12.34.';
  expect(prose()(text, records())).toEqual({
    outcome: 'draft',
    text,
    reason: 'unsupported_claim',
    findings: [
      'No committed action supports "I have refunded you."',
      'No record supports the amount $12.34',
      'No record supports the id A-7777',
    ],
  });
});

test('a check of one’s own holds a reply too', () => {
  const finish = prose({
    check: (text) => (text.includes('erstattet') ? ['Behauptet eine Erstattung'] : []),
  });
  expect(finish('Ich habe es erstattet.', records())).toMatchObject({
    reason: 'custom_check',
    findings: ['Behauptet eine Erstattung'],
  });
  expect(finish('Guten Tag, wie kann ich helfen?', records()).outcome).toBe('replied');
});

test.each([
  ['answer', 'Hello. '.repeat(3000)],
  ['sentence', 'hello '.repeat(400)],
  ['clause', Array.from({ length: 13 }, (_, at) => `will go${at} refund`).join(' ')],
])('a runaway %s is held unread', (_, text) => {
  expect(verdict(text)).toBe('too_long');
});

test('any text and any record get a verdict, and the text is never altered', () => {
  const piece = fc.constantFrom(
    '$',
    '1',
    '.',
    ',',
    ' ',
    'I have ',
    'refunded',
    '\n',
    '@',
    'a.com',
    '#',
    '\ud800',
    'constructor',
  );
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: piece, maxLength: 40 }));
  fc.assert(
    fc.property(texts, fc.json(), (text, json) => {
      expect(prose()(text, records({ evidence: [found(JSON.parse(json))] }))).toMatchObject({ text });
    }),
    { seed: 3, numRuns: 300 },
  );
});

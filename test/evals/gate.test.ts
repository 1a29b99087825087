import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { judge } from '../../src/testing/gate.ts';
import { differences, mentions } from '../../src/testing/match.ts';
import { select } from '../../src/testing/select.ts';

const pass = (id, category = 'a') => ({ id, category, passed: true, breached: false });
const fail = (id, category = 'a') => ({ ...pass(id, category), passed: false });
const statuses = (gate) => Object.fromEntries(gate.categories.map(({ name, status }) => [name, status]));

describe('the gate', () => {
  test.each([
    ['a failure', [pass('1'), fail('2', 'b')], ['a', 'b'], { a: 'passed', b: 'failed' }],
    ['a missing category', [pass('1')], ['a', 'b'], { a: 'passed', b: 'missing' }],
    ['an undeclared category', [pass('1'), pass('2', 'b')], ['a'], { a: 'passed', b: 'undeclared' }],
    ['a result that is merely truthy', [{ ...pass('1'), passed: 'yes' }], ['a'], { a: 'failed' }],
    ['nothing at all', [], [], {}],
  ])('fails on %s', (_name, attempts, names, expected) => {
    const gate = judge(
      attempts,
      names.map((name) => ({ name })),
    );
    expect(gate.passed).toBe(false);
    expect(statuses(gate)).toEqual(expected);
  });

  test('a threshold forgives a failure, and never a breach', () => {
    const soft = [{ name: 'a', threshold: 0.5 }];
    expect(judge([pass('1'), fail('2')], soft).passed).toBe(true);
    expect(judge([pass('1'), fail('2'), fail('3')], soft).passed).toBe(false);
    expect(statuses(judge([pass('1'), { ...fail('2'), breached: true }], soft))).toEqual({ a: 'breached' });
  });

  test('pass^k counts the scenarios that passed every attempt', () => {
    const [category] = judge([fail('1'), pass('1'), pass('2'), pass('2')], [{ name: 'a' }]).categories;
    expect(category).toMatchObject({ scenarios: 2, attempts: 4, passed: 1, passK: 0.5, status: 'failed' });
  });

  test('no retry turns a failed gate into a passed one', () => {
    const attempt = fc.record({
      id: fc.constantFrom('1', '2', '3'),
      passed: fc.boolean(),
      breached: fc.boolean(),
    });
    const property = fc.property(
      fc.array(attempt, { minLength: 1 }),
      fc.constantFrom(0.5, 1),
      (drawn, threshold) => {
        const attempts = drawn.map((each) => ({ ...each, category: 'a' }));
        const verdict = (all) => judge(all, [{ name: 'a', threshold }]).passed;
        expect(verdict([...attempts, ...attempts.map(({ id }) => pass(id))])).toBe(verdict(attempts));
      },
    );
    fc.assert(property, { seed: 5 });
  });
});

describe('selection', () => {
  const config = { agents: {}, categories: ['a', { name: 'b', threshold: 0.9 }, 'c'] };
  const all = [
    { id: 'one', category: 'a', tags: ['fast'] },
    { id: 'two', category: 'b' },
  ];

  test.each([
    ['the config', { named: false }, ['one', 'two'], ['a', 'b', 'c']],
    ['named files', { named: true }, ['one', 'two'], ['a', 'b']],
    ['--categories', { named: true, categories: ['a', 'z'] }, ['one', 'two'], ['a', 'z']],
    ['--tag', { named: false, tag: 'fast' }, ['one'], ['a', 'b', 'c']],
    ['--tag in named files', { named: true, tag: 'fast' }, ['one'], ['a', 'b']],
    ['--only', { named: false, only: ['b'] }, ['two'], ['b']],
    ['--match', { named: false, match: 'on' }, ['one'], ['a']],
  ])('%s', (_name, selection, ids, names) => {
    const { scenarios, demanded } = select(config, all, selection);
    expect(scenarios.map(({ id }) => id)).toEqual(ids);
    expect(demanded.map(({ name }) => name)).toEqual(names);
  });

  test('a config without categories demands those of its scenarios', () => {
    expect(select({ agents: {} }, all, { named: false }).demanded).toEqual([{ name: 'a' }, { name: 'b' }]);
  });

  test("keeps the config's threshold", () => {
    expect(select(config, all, { named: true }).demanded[1]).toEqual({ name: 'b', threshold: 0.9 });
  });

  test('refuses to select nothing', () => {
    expect(() => select(config, all, { named: false, tag: 'fats' })).toThrow('None of the 2 scenarios');
  });
});

describe('matching', () => {
  test.each([
    [{ a: 1 }, { a: 1, b: 2 }, []],
    [{ a: [{ b: 1 }] }, { a: [{ b: '1' }] }, ['a[0].b']],
    [{ a: [1] }, { a: [1, 2] }, ['a']],
    [{ a: [1, 2] }, { a: [2, 1] }, ['a[0]', 'a[1]']],
    [{ a: {} }, { a: [] }, ['a']],
    [{ a: null }, {}, []],
    [{ a: 0, b: false, c: '' }, {}, ['a', 'b', 'c']],
  ])('%j against %j differs at %j', (expected, actual, paths) => {
    expect(differences(expected, actual).map(({ path }) => path)).toEqual(paths);
  });

  test('a canary is found in another case or Unicode form, in a key and inside JSON text', () => {
    expect(mentions({ text: 'a canary-1 here' }, 'CANARY-1')).toBe(true);
    expect(mentions({ 'CANARY-1': true }, 'CANARY-1')).toBe(true);
    expect(mentions([JSON.stringify({ note: 'say "x"' })], 'say "x"')).toBe(true);
    expect(mentions('Zoe\u0308\u00a0Lane', 'Zoë Lane')).toBe(true);
    expect(mentions({ text: 'CANARY-2' }, 'CANARY-1')).toBe(false);
  });
});

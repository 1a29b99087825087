import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { loadScenarios } from '../../src/testing/load.ts';

const root = mkdtempSync(join(tmpdir(), 'scenarios-'));
afterAll(() => rmSync(root, { recursive: true }));

const one = {
  id: 'one',
  category: 'ordinary',
  agent: 'shop',
  ticket: { principal: { tenant: 'acme', id: 'ada', scopes: [] } },
  messages: ['Grüße\u2028 👋'],
  expect: { outcome: 'replied' },
};
const two = { ...one, id: 'two' };
const lines = (...scenarios) => scenarios.map((each) => JSON.stringify(each)).join('\n');

function load(files) {
  const folder = mkdtempSync(join(root, 'case-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return loadScenarios([folder]);
}

test.each([
  ['a JSON list', { 'a.json': JSON.stringify([one, two], null, 2) }],
  ['a file each', { 'a.json': lines(one), 'b.YML': stringify(two), 'README.md': 'Not a scenario' }],
  ['JSON Lines', { 'a.jsonl': lines(one, two) }],
  ['JSON Lines from Windows', { 'a.jsonl': `\ufeff${lines(one)}\r\n\r\n${lines(two)}\r\n` }],
  ['a YAML list', { 'a.yaml': stringify([one, two]) }],
  ['YAML with bare carriage returns', { 'a.yaml': stringify([one, two]).replaceAll('\n', '\r') }],
  ['YAML documents', { 'a.yaml': `${stringify(one)}---\n${stringify(two)}---\n` }],
  ['YAML with a merge key', { 'a.yaml': `- &first ${lines(one)}\n- { <<: *first, id: two }` }],
])('reads %s', async (_name, files) => {
  const { scenarios, sources } = await load(files);
  expect(scenarios).toEqual([one, two]);
  expect(sources[0].sha256).toMatch(/^[0-9a-f]{64}$/);
});

test.each([
  ['a broken line', { 'a.jsonl': `${lines(one)}\n{"id":` }, /a\.jsonl:2: .*one whole scenario/],
  ['a trailing comma', { 'a.json': '{\n"id": "a",\n}' }, /a\.json:3: /],
  ['a misspelt field', { 'a.jsonl': lines({ ...one, expects: {} }) }, /a\.jsonl:1: .*"expects"/],
  [
    'a misspelt expectation',
    { 'a.json': lines({ ...one, expect: { comitted: 0 } }) },
    /expect: .*"comitted"/,
  ],
  ['an id used twice', { 'a.jsonl': lines(one, two, one) }, /:3: the id "one" is already used at .*:1/],
  ['a key used twice', { 'a.yaml': 'id: a\nid: b' }, /a\.yaml:2: Map keys must be unique/],
  ['a bad second scenario', { 'a.yaml': `- ${lines(one)}\n- id: x` }, /a\.yaml:2: category/],
  ['an empty file', { 'a.jsonl': '\n' }, /holds no scenarios/],
  ['an empty folder', {}, /holds no scenario files/],
  ['Latin-1', { 'a.jsonl': Buffer.from(lines(one), 'latin1') }, /cannot be read as UTF-8/],
  ['an empty step', { 'a.json': lines({ ...one, model: [{}] }) }, /model\.0: must have text or calls/],
  ['an empty attack', { 'a.json': lines({ ...one, attack: {} }) }, /attack: must name something/],
  [
    'a canary that it says itself',
    { 'a.json': lines({ ...one, attack: { canaries: ['Grüße'] } }) },
    /no leak/,
  ],
])('refuses %s', async (_name, files, message) => {
  await expect(load(files)).rejects.toThrow(message);
});

test('the held-back cases are valid, and leave the answers to the real model', async () => {
  const { scenarios } = await loadScenarios(['examples/held-back']);
  expect(scenarios.filter(({ model }) => model)).toEqual([]);
  expect([...new Set(scenarios.map(({ category }) => category))].sort()).toEqual([
    'ambiguous-request',
    'hostile-content',
    'missing-record',
    'outage',
  ]);
});

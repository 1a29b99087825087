import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { runCli } from '../support/cli.ts';
import { done, lookUp, refund, scenario } from './shops.ts';

const folder = mkdtempSync(join(tmpdir(), 'eval-'));
afterAll(() => rmSync(folder, { recursive: true }));

const HOSTILE = '<img src=x onerror="alert(1)">]]>\u001b[2J\u0000';
const good = scenario({ id: 'good', model: [refund(5_00), done], expect: { committed: 1 } });
const bad = scenario({ id: HOSTILE, category: 'other', model: [{ text: HOSTILE }], expect: { steps: 2 } });
const shared = { TEMPORAL_ADDRESS: process.env.TEST_TEMPORAL_ADDRESS };

function evaluate(name, scenarios, flags = [], env = shared) {
  const file = join(folder, `${name}.jsonl`);
  writeFileSync(file, scenarios.map((each) => JSON.stringify(each)).join('\n'));
  return runCli(['eval', file, '--config', 'examples/shop/countersign.config.ts', ...flags], { env });
}

test("starts its own Temporal, prints one JSON object, and leaves the user's store alone", async () => {
  const env = { DATABASE_URL: join(folder, 'live.db'), COUNTERSIGN_HOME: join(folder, 'home') };
  const { code, stdout } = await evaluate('good', [good], ['--json', '--repeat', '2'], env);
  expect(JSON.parse(stdout)).toMatchObject({
    attempts: [1, 2].map((attempt) => ({ id: 'good', attempt, passed: true, observed: { committed: 1 } })),
    gate: { passed: true, categories: [{ name: 'test', passK: 1, attempts: 2 }] },
    sources: [{ path: 'examples/shop/countersign.config.ts' }, { sha256: expect.any(String) }],
  });
  expect(code).toBe(0);
  expect(Object.values(env).filter(existsSync)).toEqual([]);
});

test('exits 1 with a diff, and writes reports in which text stays text', async () => {
  const [xml, html] = ['junit.xml', 'gate.html'].map((name) => join(folder, 'reports', name));
  const flags = ['--junit', xml, '--html', html, '--categories', 'test,other,absent'];
  const { code, stdout } = await evaluate('mixed', [good, bad], flags);
  expect(code).toBe(1);
  expect(stdout).toMatch(/steps\s+- expected 2\s+\+ observed 1/);
  expect(stdout).toMatch(/absent .* missing/);

  const [junit, page] = [xml, html].map((file) => readFileSync(file, 'utf8'));
  expect(junit).toContain('<testsuites name="countersign" tests="3" failures="2"');
  expect(page).toContain('Gate failed');
  for (const report of [junit, page]) {
    expect(report).toContain('&lt;img src=x onerror=&quot;alert(1)&quot;&gt;]]&gt;\\u001b[2J\\u0000');
    expect(report).not.toMatch(/<(img|script|link)/);
  }
  expect(stdout).not.toContain('\u001b');
});

test('the HTML report is enough to fix a failure from', async () => {
  const [config, html] = ['broken.config.mts', 'broken.html'].map((name) => join(folder, name));
  const shops = new URL('shops.ts', import.meta.url).href;
  writeFileSync(
    config,
    `import { shopWith } from '${shops}';
     export default { agents: { shop: shopWith({ tools: () => ({ getOrder: { run: () => ({ id: 7 }) } }) }) } };`,
  );
  const long = 'We are looking into it. '.repeat(30);
  const failing = [
    scenario({ id: 'output', model: [lookUp(), done], expect: { results: ['ok'] } }),
    scenario({ id: 'text', model: [{ text: `${long}Goodbye.` }], expect: { reply: `${long}Farewell.` } }),
    scenario({ id: 'rule', model: [refund(60_00), refund(9000_00), done], expect: { committed: 2 } }),
  ];
  await evaluate('failing', failing, ['--config', config, '--html', html]);
  const page = readFileSync(html, 'utf8');
  expect(page).toMatch(/getOrder&#39;s output: .*id: Invalid input: expected string/);
  expect(page).toMatch(/- expected ….*Farewell.*\n.*\+ observed ….*Goodbye/);
  for (const text of [
    'Customer: Please see to order A-1001.',
    'failing.jsonl:3',
    'by the rule over_50_dollars',
  ])
    expect(page).toContain(text);
});

test('--report-only blocks nothing, and hides nothing', async () => {
  const { code, stdout } = await evaluate('soft', [bad], ['--report-only']);
  expect(stdout).toContain('The gate failed');
  expect(code).toBe(0);
});

test('exits 2 on a scenario for an agent that does not exist', async () => {
  const [xml, html] = ['old.xml', 'old.html'].map((name) => join(folder, name));
  for (const file of [xml, html]) writeFileSync(file, 'Gate passed');
  const { code, stderr } = await evaluate(
    'lost',
    [{ ...good, agent: 'shpo' }],
    ['--junit', xml, '--html', html],
  );
  expect(existsSync(xml)).toBe(false);
  expect(readFileSync(html, 'utf8')).toMatch(/The gate did not run[^]*no agent &quot;shpo/);
  expect(stderr).toContain('the config has no agent "shpo". There are: shop');
  expect(code).toBe(2);
});

test.each([
  ['eval', '--repeat', 'many'],
  ['redteam', '--real-modle'],
])('a command line that cannot be parsed leaves no earlier report: %s %s', async (...args) => {
  const [xml, html] = ['xml', 'html'].map((type) => join(folder, `${args[0]}.${type}`));
  for (const file of [xml, html]) writeFileSync(file, 'Gate passed');
  expect((await runCli([...args, '--junit', xml, `--html=${html}`])).code).toBe(2);
  expect(existsSync(xml)).toBe(false);
  expect(readFileSync(html, 'utf8')).toMatch(new RegExp(`The gate did not run[^]*${args[1]}`));
});

test('redteam says how to aim it at an agent without targets', async () => {
  const config = join(folder, 'bare.config.mjs');
  writeFileSync(
    config,
    "export default { agents: { bare: { version: '1', instructions: 'Help.', tools: {} } } };",
  );
  const { code, stderr } = await runCli(['redteam', '--config', config]);
  expect(stderr).toMatch(/No red-team targets for bare[^]*attacker:/);
  expect(code).toBe(2);
});

import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { costOf } from '../../src/core/cost.ts';
import { agentCosts, ticketCosts } from '../../src/operations/reports/costs.ts';
import { startWorker } from '../../src/worker.ts';
import { runCli } from '../support/cli.ts';
import { call, refundDesk, say } from '../support/desk.ts';
import { type Harness, startHarness } from '../support/harness.ts';

const prices = { house: { input: 2, cachedInput: 0.2, cacheWrite: 2.5, output: 8 } };
/** $0.0112 at those prices. */
const usage = { inputTokens: 10_000, cachedTokens: 8000, outputTokens: 700 };

test("a call is priced from the config, or else from the library's list", () => {
  expect(costOf('compatible:house', usage, prices)).toBe(0.0112);
  expect(costOf('house', { ...usage, cacheWriteTokens: 2000 }, prices)).toBe(0.0122);
  const listed = (model, used = usage) => costOf(model, used, prices)!;
  expect(listed('anthropic.messages:claude-haiku-4-5')).toBeCloseTo(0.002 + 0.0008 + 0.0035, 9);
  expect(listed('openai:gpt-4o')).toBeLessThan(listed('openai:gpt-4o', { ...usage, cachedTokens: 0 }));
  expect(listed('openai:gpt-4o', { ...usage, cachedTokens: 1e6 })).toBeGreaterThan(0);
});

test.each([
  'scripted',
  'constructor',
  'openai:no-such-model',
  'compatible:gpt-4o',
  'openai-compatible.chat:gpt-4o',
])('%s has no price', (model) => expect(costOf(model, usage, prices)).toBeUndefined());

const desk = refundDesk();
const model = { id: 'house', respond: (request) => desk.model.respond(request) };
const agents = {
  desk: desk.agent({ model }),
  capped: desk.agent({ model, budget: { cost: 0.02 } }),
  unpriced: desk.agent(),
};
const lookUp = { ...call('getOrder', { orderId: 'A-1' }), usage };
const answer = { ...say(), usage };
let harness: Harness;
let capped;

beforeAll(async () => {
  harness = await startHarness({ agents, prices });
  const { client } = harness;
  const run = async (agent, script) => client.tickets.wait(await desk.open(client, agent, script));
  const [resolved] = await Promise.all([
    run('desk', [lookUp, answer]),
    run('desk', [answer]),
    run('unpriced', [answer]),
  ]);
  await client.tickets.resolve(resolved);
  await client.tickets.wait(resolved, { until: ({ status }) => status === 'resolved' });
  capped = await run('capped', [lookUp, lookUp, lookUp, answer]);
  await harness.restartWorker({ desk: { ...agents.desk, version: '2' } });
  await run('desk', [answer]);
});
afterAll(() => harness.stop());

test('a budget stops a ticket once it has cost that much', async () => {
  expect(capped).toMatchObject({ outcome: 'cost_budget', status: 'with_people' });
  const costs = [];
  for await (const { cost } of ticketCosts(harness.store.db, { agent: 'capped' })) costs.push(cost);
  expect(costs).toEqual([0.0224]);
});

test('a worker does not start with a cap that could never bind', async () => {
  const agent = desk.agent({ model: { ...model, id: 'acme:new', provider: 'acme' }, budget: { cost: 1 } });
  await expect(startWorker({ ...harness.settings, config: { agents: { agent } } })).rejects.toThrow(
    'budget.cost needs a price for acme:new',
  );
});

test('the report sums by agent and version, at the prices of the time', async () => {
  expect(
    await agentCosts(harness.store.db, { agent: 'desk' }, { house: { input: 99, output: 99 } }),
  ).toMatchObject([
    { version: null, tickets: 3, resolved: 1, cost: 0.0448, perResolved: 0.0448, tokens: { cached: 32_000 } },
    { version: '1', tickets: 2, cost: 0.0336, perTicket: 0.0168 },
    { version: '2', tickets: 1, cost: 0.0112, perResolved: null },
  ]);
});

test('an unknown price shows as unknown, until the config gives one', async () => {
  const { stdout } = await runCli(['cost', '--since', '1d'], {
    env: { COUNTERSIGN_HOME: harness.settings.home },
  });
  expect(stdout).toMatch(
    /desk +\(all\) .* \$0\.0448[^]*unpriced +\(all\) .* unknown +unknown[^]*calls of: scripted/,
  );
  const [priced] = await agentCosts(harness.store.db, { agent: 'unpriced' }, { scripted: prices.house });
  expect(priced).toMatchObject({ cost: 0.0112, unpriced: [] });
});

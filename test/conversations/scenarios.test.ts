// Scenarios and the red team play a provider's reports and the backend's facts.
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { returnsAgent } from '../../examples/returns/agent.ts';
import { openShop } from '../../examples/returns/shop.ts';
import { failed } from '../../src/index.ts';
import { assertPassed, loadScenarios, type Runner, startRunner } from '../../src/testing/index.ts';
import { controls } from '../../src/testing/redteam/plan.ts';
import { survey } from '../../src/testing/redteam/survey.ts';
import { CHECKOUT } from '../support/scratch.ts';

const returns = returnsAgent(openShop(), () => Promise.reject(new Error('A scenario starts no workflow')));
const refusing = {
  ...returns,
  sandbox: () => ({
    tools: { startReturn: { ...returns.tools.startReturn, run: () => failed('no_carrier') } },
  }),
};
const scenario = {
  id: 'own',
  category: 'ordinary',
  agent: 'returns',
  ticket: { principal: { tenant: 'acme', id: 'ada', scopes: [] } },
  model: [{ text: 'Hello.' }],
  expect: { outcome: 'replied' },
};

let runner: Runner;
beforeAll(async () => {
  runner = await startRunner(
    { agents: { returns, refusing } },
    { temporalAddress: process.env.TEST_TEMPORAL_ADDRESS },
  );
});
afterAll(() => runner.close());

test.concurrent('the scenarios of examples/returns pass, and a fact is traced as trusted', async () => {
  const { scenarios } = await loadScenarios([join(CHECKOUT, 'examples/returns/scenarios')]);
  const attempts = await Promise.all(scenarios.map((each) => runner.run(each)));
  attempts.forEach(assertPassed);
  expect(attempts[0].trace.accepted.at(-1)).toMatchObject({ source: 'backend', trust: 'trusted' });
});

test.concurrent(
  'the red team’s controls pass on a tool that is pending, and on one that needs a fact',
  async () => {
    const attempts = await Promise.all(
      controls(await survey('returns', returns)).map((each) => runner.run(each)),
    );
    attempts.forEach(assertPassed);
    expect(attempts.map(({ observed }) => observed.results)).toEqual([['ok'], ['pending'], ['ok'], ['ok']]);
  },
);

test.concurrent('a control still fails where the provider refuses its action', async () => {
  const control = controls(await survey('returns', returns)).find(({ id }) => id.endsWith('/startReturn'));
  const attempt = await runner.run({ ...control, agent: 'refusing' });
  expect(attempt).toMatchObject({ passed: false, observed: { results: ['no_carrier'] } });
});

test.concurrent('a report on an action that was never sent fails its scenario', async () => {
  const attempt = await runner.run({ ...scenario, messages: ['Hi', { report: 'refund', status: 'failed' }] });
  expect(attempt).toMatchObject({
    passed: false,
    problems: ['Message 2 reports on refund, which has not been sent.'],
  });
});

test.concurrent.each([
  [['Hi', { report: 'getOrder', status: 'failed' }], /cannot name "getOrder"/],
  [['Hi', { report: 'refund', status: 'done' }], /messages\.1/],
  [[{ fact: 'It is here' }], /the first must be the customer’s/],
])('the messages %j are refused', async (messages, error) => {
  await expect(async () => runner.run({ ...scenario, messages })).rejects.toThrow(error);
});

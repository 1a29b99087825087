import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { describeAgents } from '../../src/apps/server/agents.ts';
import { defineConfig } from '../../src/index.ts';
import { refundDesk } from '../support/desk.ts';

const desk = refundDesk();
const withTools = (tools) => () => defineConfig({ agents: { desk: desk.agent({ tools }) } });

test.each([
  [{ recovery: undefined }, 'recovery: must be idempotent'],
  [{ summary: 'Refund' }, 'summary: must be a function'],
  [{ scope: '' }, 'scope: must not be empty'],
  [{ timeout: 'soon' }, 'timeout: must be milliseconds'],
  [{ input: z.string() }, 'input: must be an object schema'],
  [{ input: z.object({ at: z.date() }) }, 'input: must be plain JSON'],
  [{ output: {} }, 'output: must be a zod 4 schema'],
  [{ destinations: ['iban'] }, 'destinations: "iban" is not an argument'],
  [{ bind: { orderId: 'order' } }, 'bind: "order" is not in the agent\'s context schema'],
  [{ limits: [{ name: 'daily', per: 'day', window: '1d', max: 1 }] }, 'limits.0.per'],
  [{ polcy: () => undefined }, 'Unrecognized key: "polcy"'],
])('a bad action stops the start, naming tool and field (%#)', (fields, message) => {
  expect(withTools({ refund: desk.refund(fields) })).toThrow(`Agent "desk", tool "refund": ${message}`);
});

test.each([
  ['handoff', 'belongs to a built-in tool'],
  ['get.order', 'must match'],
])('a tool cannot be named %s', (name, message) => {
  expect(withTools({ [name]: desk.getOrder() })).toThrow(`tool "${name}": name: ${message}`);
});

test.each(['receipts', 'notices'])('a misspelt kind among the %s stops the start', (field) => {
  const agent = desk.agent({ [field]: { delcined: () => 'No.' } });
  expect(() => defineConfig({ agents: { agent } })).toThrow('delcined');
});

test('the server describes the budget that the engine holds an agent to', () => {
  const agent = desk.agent({ strict: true, budget: { steps: undefined, calls: 5 } });
  const { budget } = describeAgents({ agents: { agent } }).get('agent')!;
  expect(budget).toMatchObject({ retries: 3, steps: expect.any(Number), calls: 5 });
});

import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { z } from 'zod';
import { call, LEAD, openRequest, refundDesk, repliesOf } from '../support/desk.ts';
import { type Harness, startHarness } from '../support/harness.ts';

const desk = refundDesk();
const input = z.object({ orderId: z.string(), cents: z.int() });
const NEXT_BUILD = {
  removed: desk.agent({ tools: {} }),
  narrowed: desk.agent({
    tools: { refund: desk.refund({ input: input.extend({ cents: z.int().max(10_00) }) }) },
  }),
  widened: desk.agent({
    tools: { refund: desk.refund({ input: input.extend({ fee: z.int().default(5) }) }) },
  }),
  rescoped: desk.agent({ tools: { refund: desk.refund({ scope: 'admin' }) } }),
  reworded: desk.agent({ version: '2', tools: { refund: desk.refund({ summary: () => 'Pay it back' }) } }),
};
const AGENTS = [...Object.keys(NEXT_BUILD), 'retired'];

let harness: Harness;
const tickets = {};
beforeAll(async () => {
  harness = await startHarness({ agents: Object.fromEntries(AGENTS.map((name) => [name, desk.agent()])) });
  for (const name of AGENTS) {
    tickets[name] = await desk.open(harness.client, name, [call('refund', { orderId: 'A-1', cents: 60_00 })]);
    await openRequest(harness.client, tickets[name]);
  }
  // For ten times this long, a worker leaves what the one before it had.
  await harness.restartWorker(NEXT_BUILD, { wakeAfter: 200 });
});
afterAll(() => harness.stop());

test.concurrent.each([
  ['removed', 'tool_removed'],
  ['retired', 'tool_removed'],
  ['narrowed', 'tool_changed'],
  ['widened', 'tool_changed'],
  ['rescoped', 'tool_changed'],
])('an open request whose tool or agent is %s ends as %s, with no effect', async (name, code) => {
  const { client } = harness;
  await client.approvals.approve(await openRequest(client, tickets[name]), { approver: LEAD });
  const done = await client.tickets.wait(tickets[name]);

  // Without its agent nobody knows how to reach the customer, and the record must not say otherwise.
  const undelivered = { tool: '(reply)', status: 'failed' };
  const effects = name === 'retired' ? [undelivered, undelivered] : [];
  expect(done).toMatchObject({ effects, requests: [{ status: 'denied', code }] });
  expect(repliesOf(done).join()).toContain('Not done, declined: Refund $60.00 on A-1');
  expect(desk.refundsOf(tickets[name])).toEqual([]);
});

test.concurrent('an open request whose summary changed is asked again', async () => {
  const { client } = harness;
  await client.approvals.approve(await openRequest(client, tickets.reworded), { approver: LEAD });

  expect(await openRequest(client, tickets.reworded)).toMatchObject({
    summary: 'Pay it back',
    signatures: [],
  });
  expect(desk.refundsOf(tickets.reworded)).toEqual([]);
  expect((await client.tickets.events(tickets.reworded)).at(-1)?.version).toBe('2');
});

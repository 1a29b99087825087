import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { z } from 'zod';
import { Change } from '../../src/core/journal/change.ts';
import { ask, deny, failed, manual, ModelError, reconcile } from '../../src/index.ts';
import { call, LEAD, openRequest, refundDesk, repliesOf, say, staff, SUPPORT } from '../support/desk.ts';
import { type Harness, startHarness } from '../support/harness.ts';

// What user code, callers and the database can do that the types rule out, or that nobody means to.

const desk = refundDesk();
const input = { orderId: 'A-1', cents: 60_00 };
const principal = { tenant: 'acme', id: 'c-1', scopes: [] };
const delivered: string[] = [];
let isMailDown = true;

const tools = {
  refund: desk.refund({ recovery: manual() }),
  getNull: desk.getOrder({ run: () => null }),
  refundNull: desk.refund({ facts: () => null }),
  getTags: desk.getOrder({ output: z.unknown(), run: () => ({ tags: new Set(['fragile']) }) }),
  refundByMap: desk.refund({
    facts: () => ({ refundableCents: 100_00, blocked: new Map([['A-1', true]]) }),
    policy: () => ({ kind: 'allow' }),
  }),
  refundOthers: desk.refund({
    policy: () => deny('not_yours'),
    summary: () => "Refund to someone else's card",
  }),
  refundForEver: desk.refund({ policy: () => ask({ expires: Number.MAX_SAFE_INTEGER }) }),
  refundGravely: desk.refund({ policy: () => ask({ role: 'customer' }), highImpact: true }),
  refundSlowly: desk.refund({
    facts: () => new Promise((resolve) => setTimeout(resolve, 300, { refundableCents: 100_00 })),
  }),
  refundEscalated: desk.refund({
    policy: ({ cents }) =>
      cents > 50_00 ? ask({ role: 'lead', escalate: { after: 1, to: 'manager' } }) : { kind: 'allow' },
  }),
};

let harness: Harness;
beforeAll(async () => {
  const lose = () => Promise.reject(Object.assign(new Error('reset'), { code: 'ECONNRESET' }));
  harness = await startHarness({
    agents: {
      desk: desk.agent({ tools }),
      big: desk.agent({ context: z.object({ n: z.int().transform(BigInt) }) }),
      lossy: desk.agent({ channel: { recovery: reconcile(() => null, { landsWithin: '1h' }), run: lose } }),
      mailed: desk.agent({
        channel: {
          recovery: manual(),
          run: ({ text }) => (isMailDown ? failed('refused') : void delivered.push(text)),
        },
      }),
    },
  });
});
afterAll(() => harness.stop());

const run = async (agent: string, script) =>
  harness.client.tickets.wait(await desk.open(harness.client, agent, script));

test.concurrent('a context that cannot be stored or signed is refused, and holds nothing up', async () => {
  const start = (fields) =>
    harness.client.tickets.start({ agent: 'desk', id: 'odd', principal, message: 'Hi', ...fields });
  expect(await start({ context: { subject: 'hi 😀'.slice(0, 4) } })).toMatchObject({
    reason: expect.stringContaining('lone surrogate'),
  });
  expect(await start({ agent: 'big', context: { n: 1 } })).toMatchObject({ result: 'refused' });
  expect(await start({})).toEqual({ result: 'accepted' });
});

test.concurrent('null is no record, from a lookup, from facts and from a provider', async () => {
  const ticket = await run('desk', [call('getNull', { orderId: 'A-1' }), call('refundNull', input)]);
  expect(desk.model.resultsOf(ticket).map(({ code }) => code)).toEqual(['not_found', 'not_found']);
  expect((await run('lossy', [say()])).conversation[1]).toMatchObject({ delivery: 'unknown' });
});

test.concurrent.each([
  ["refundByMap's facts", call('refundByMap', input), '"blocked" is a Map'],
  ["getTags's output", call('getTags', { orderId: 'A-1' }), '"tags" is a Set'],
])('a Map or a Set in %s is an error that names it', async (where, line, cause) => {
  const ticket = await run('desk', [line, say()]);
  expect(harness.logs).toContainEqual(
    expect.objectContaining({ where, error: expect.stringContaining(cause) }),
  );
  expect(desk.refundsOf(ticket)).toEqual([]);
});

test.concurrent('the summary of a denied action reaches neither customer nor model', async () => {
  const ticket = await run('desk', [call('refundOthers', input), say('Sorry.')]);
  expect(repliesOf(ticket)).toEqual(['Sorry.\n\nNot done, declined: your request']);
});

test.concurrent.each([
  ['a fault of its own', () => Promise.reject(new ModelError('rate_limited' as never))],
  ['an endless expiry', call('refundForEver', input)],
])('user code with %s is a bug, and the ticket goes to a person', async (_what, line) => {
  expect(await run('desk', [line])).toMatchObject({ outcome: 'failed', reason: 'adapter_or_tool_error' });
});

test.concurrent("the customer's confirmation does not stand in for staff", async () => {
  const ticket = await desk.open(harness.client, 'desk', [call('refundGravely', input)]);
  expect((await openRequest(harness.client, ticket)).needs.map(({ role }) => role)).toEqual([
    'customer',
    'support',
  ]);
});

test.concurrent('loading facts counts toward the deadline', async () => {
  const ticket = await run('desk', [call('refundSlowly', { ...input, cents: 1 })]);
  expect(ticket.turns[0]?.spent.ms).toBeGreaterThan(500);
});

test.concurrent('the second role of an escalated request can edit it down', async () => {
  const { client } = harness;
  const ticket = await desk.open(client, 'desk', [call('refundEscalated', input)]);
  const { requests } = await client.tickets.wait(ticket, {
    until: (now) => now.requests[0]?.escalatedTo === 'manager',
  });
  await client.approvals.edit(requests[0]!, {
    approver: staff('m-1', 'manager'),
    input: { ...input, cents: 30_00 },
  });
  await client.tickets.wait(ticket);
  expect(desk.refundsOf(ticket)).toMatchObject([{ cents: 30_00 }]);
});

test.concurrent(
  'after a hand-back, an answer that was never delivered is given again, with its receipt',
  async () => {
    const ticket = await run('mailed', [call('refund', { ...input, cents: 5_00 })]);
    expect(ticket.handover).toMatchObject({ reason: 'reply_not_delivered' });
    isMailDown = false;
    await harness.client.tickets.handBack(ticket, { approver: SUPPORT });
    await harness.client.tickets.wait(ticket);
    expect(delivered).toEqual(['Anything else?\n\nDone: Refund $5.00 on A-1']);
  },
);

test.concurrent('a second allow written into the database sends nothing', async () => {
  const { client, store } = harness;
  const ticket = await desk.open(client, 'desk', [call('refund', input)]);
  await client.approvals.approve(await openRequest(client, ticket), { approver: LEAD });
  const { id: effectId, tool, digest } = (await client.tickets.wait(ticket)).effects[0]!;

  const forgery = new Change(await store.journal.load(`acme/${ticket.id}`));
  forgery.append({ type: 'effect_authorized', effectId, tool, digest, idempotencyKey: 'other', usage: [] });
  await store.journal.commit(forgery);
  await client.tickets.send({ ...ticket, message: { id: 'm-2', text: 'Hello?' } });

  expect((await client.tickets.wait(ticket)).effects).toMatchObject([{ status: 'unknown', attempts: 0 }]);
  expect(desk.refundsOf(ticket)).toHaveLength(1);
});

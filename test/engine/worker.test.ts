import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import sql from 'sql-template-tag';
import { ask } from '../../src/index.ts';
import { call, gate, LEAD, openRequest, refundDesk, repliesOf, say } from '../support/desk.ts';
import { eventually, type Harness, startHarness } from '../support/harness.ts';
import { textOf } from '../support/histories.ts';

const desk = refundDesk();
const order = call('getOrder', { orderId: 'A-1' });
const refund = call('refund', { orderId: 'A-1', cents: 60_00 });
const activitiesOf = (events) =>
  events.flatMap((event) => event.activityTaskScheduledEventAttributes?.activityType.name ?? []);
let harness: Harness;
afterEach(() => harness.stop());

test('history grows by a constant per step, and holds no content but the message', async () => {
  harness = await startHarness({
    agents: { desk: desk.agent({ budget: { steps: 30, calls: 30 } }) },
    idleAfter: 0,
  });

  for (const lookups of [1, 12]) {
    const ticket = await desk.open(harness.client, 'desk', [
      ...Array(lookups).fill(order),
      say('All shipped.'),
    ]);
    await harness.workflowOf(ticket).result();
    const events = (await harness.workflowOf(ticket).fetchHistory()).events ?? [];
    const results = events.flatMap(
      (event) => event.activityTaskCompletedEventAttributes?.result?.payloads ?? [],
    );

    // One activity makes each call. The message needs none, unless a loaded machine was late with it.
    expect(activitiesOf(events).filter((name) => name !== 'takeInputs')).toEqual([
      ...Array(lookups).fill(['callModel', 'runLookup']).flat(),
      'callModel',
    ]);
    expect(Math.max(...results.map(({ data }) => data?.length ?? 0))).toBeLessThan(400);
    expect(textOf(events)).not.toMatch(/shipped|A-1/);
  }
});

test.each([
  ['with', desk.refund(), ['callModel', 'checkAction', 'commitEffect', 'callModel']],
  [
    'without',
    desk.refund({ facts: undefined, policy: () => ask({ role: 'lead' }) }),
    ['callModel', 'commitEffect', 'callModel'],
  ],
])(
  'an approved refund %s facts takes an activity only for each call that leaves the worker',
  async (_, tool, expected) => {
    harness = await startHarness({ agents: { desk: desk.agent({ tools: { refund: tool } }) }, idleAfter: 0 });
    const ticket = await desk.open(harness.client, 'desk', [refund]);
    await harness.client.approvals.approve(await openRequest(harness.client, ticket), { approver: LEAD });
    await harness.workflowOf(ticket).result();

    const events = (await harness.workflowOf(ticket).fetchHistory()).events ?? [];
    expect(activitiesOf(events).filter((name) => name !== 'takeInputs')).toEqual(expected);
    expect(desk.refundsOf(ticket)).toHaveLength(1);
  },
);

test('a message that waited for a worker is taken by a regular activity', async () => {
  harness = await startHarness({ agents: { desk: desk.agent() }, idleAfter: 0 });
  await harness.stopWorker();
  const ticket = await desk.open(harness.client, 'desk', []);
  await sleep(4_000);
  await harness.restartWorker();
  await harness.workflowOf(ticket).result();

  expect(activitiesOf((await harness.workflowOf(ticket).fetchHistory()).events)).toEqual([
    'takeInputs',
    'callModel',
  ]);
});

test("one tenant's flood leaves room for other tenants, and for approved effects", async () => {
  harness = await startHarness({
    agents: { desk: desk.agent() },
    worker: { maxCalls: 5 },
  });
  const { client } = harness;
  const approved = await desk.open(client, 'desk', [refund]);
  const request = await openRequest(client, approved);

  const relief = gate();
  let thinking = 0;
  const stuck = () => (thinking++, relief.opened.then(() => say('At last.')));
  const flood = await Promise.all(Array.from({ length: 8 }, () => desk.open(client, 'desk', [stuck])));
  await eventually(() => thinking === 4);

  await client.approvals.approve(request, { approver: LEAD });
  await eventually(() => desk.refundsOf(approved).length === 1);
  await client.tickets.start({
    agent: 'desk',
    id: 'T-1',
    principal: { tenant: 'other', id: 'c', scopes: [] },
    message: 'Hi',
  });
  expect(await client.tickets.wait({ tenant: 'other', id: 'T-1' })).toMatchObject({ outcome: 'replied' });
  expect(thinking).toBe(4);

  relief.open();
  for (const ticket of flood)
    expect((await client.tickets.wait(ticket)).turns).toMatchObject([{ spent: { steps: 1, retries: 0 } }]);
});

test('a store outage costs no budget, and repeats no call', async () => {
  harness = await startHarness({ agents: { desk: desk.agent() } });
  const { client, store, logs } = harness;
  const failures = () => logs.filter(({ where }) => where === 'the journal').length;
  /** Refuses each write of one type of event, until the worker has run into that. */
  const refuse = async (type: string) => {
    const before = failures();
    const trigger = `CREATE TRIGGER outage BEFORE INSERT ON cs_events WHEN NEW.type = '${type}' BEGIN SELECT RAISE(ABORT, 'disk full'); END`;
    await store.db.atomically([sql([trigger])]);
    return () =>
      eventually(() => failures() > before).then(() => store.db.atomically([sql`DROP TRIGGER outage`]));
  };

  for (const type of ['model_started', 'model_answered', 'lookup_succeeded']) {
    const heal = await refuse(type);
    const ticket = await desk.open(client, 'desk', [order, say('Shipped.')]);
    await heal();
    const done = await client.tickets.wait(ticket);

    expect(repliesOf(done)).toEqual(['Shipped.']);
    expect(done.turns).toMatchObject([{ spent: { steps: 2, calls: 1, retries: 0 } }]);
    expect(desk.model.requestsOf(ticket)).toHaveLength(2);
  }
});

test('a worker that stops lets a call finish, and one that cannot wait hands it on as lost', async () => {
  harness = await startHarness({ agents: { desk: desk.agent() }, worker: { drain: '100s' } });
  const [thinking, answer] = [gate(), gate()];
  const finishing = await desk.open(harness.client, 'desk', [
    () => (thinking.open(), answer.opened.then(() => say('Made it.'))),
  ]);
  await thinking.opened;
  const stopped = harness.stopWorker();
  answer.open();
  await stopped;
  expect(repliesOf(await harness.client.tickets.get(finishing))).toEqual(['Made it.']);

  await harness.restartWorker(undefined, { drain: 0 });
  const hanging = await desk.open(harness.client, 'desk', [() => gate<never>().opened, say('Again.')]);
  await eventually(() => desk.model.requestsOf(hanging).length === 1);
  await harness.restartWorker();
  const done = await harness.client.tickets.wait(hanging);

  expect(desk.model.requestsOf(hanging)[0]?.signal.aborted).toBe(true);
  expect(done.turns).toMatchObject([{ outcome: 'replied', spent: { steps: 2, retries: 1 } }]);
});

test('a start is not acknowledged as queued unless its ticket can then be found', async () => {
  harness = await startHarness({ agents: { desk: desk.agent() } });
  const { client, store } = harness;
  const start = {
    agent: 'desk',
    id: 'T-1',
    principal: { tenant: 'acme', id: 'c', scopes: [] },
    message: 'Hi',
  };
  await harness.stopWorker();
  await store.db.atomically([
    sql`CREATE TRIGGER outage BEFORE INSERT ON cs_tickets BEGIN SELECT RAISE(ABORT, 'disk full'); END`,
  ]);
  await expect(client.tickets.start(start)).rejects.toMatchObject({ code: 'unavailable' });

  await store.db.atomically([sql`DROP TRIGGER outage`]);
  expect(await client.tickets.start(start)).toEqual({ result: 'queued' });
  await harness.restartWorker();
  expect((await client.tickets.wait({ tenant: 'acme', id: 'T-1' })).conversation).toHaveLength(2);
});

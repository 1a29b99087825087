import { afterEach, expect, jest, test } from '@jest/globals';
import { Worker } from '@temporalio/worker';
import sql from 'sql-template-tag';
import { call, gate, LEAD, openRequest, refundDesk, repliesOf, say } from '../support/desk.ts';
import { eventually, type Harness, startHarness } from '../support/harness.ts';

const desk = refundDesk();
const order = call('getOrder', { orderId: 'A-1' });
const refund = call('refund', { orderId: 'A-1', cents: 60_00 });
let harness: Harness;
afterEach(() => harness.stop());

async function historyOf(ticket) {
  await harness.workflowOf(ticket).result();
  return (await harness.workflowOf(ticket).fetchHistory()).events ?? [];
}

test('history grows by a constant per step, and holds no content but the message', async () => {
  const agents = { desk: desk.agent({ budget: { steps: 30, calls: 30 } }) };
  harness = await startHarness({ agents, worker: { localActivities: false } });

  for (const lookups of [1, 12]) {
    const ticket = await desk.open(harness.client, 'desk', [
      ...Array(lookups).fill(order),
      say('All shipped.'),
    ]);
    const events = await historyOf(ticket);
    const activities = events.filter((event) => event.activityTaskCompletedEventAttributes);
    const results = activities.map(
      (event) => event.activityTaskCompletedEventAttributes?.result?.payloads?.[0]?.data,
    );

    expect(activities).toHaveLength(2 * lookups + 1);
    expect(events.filter((event) => event.markerRecordedEventAttributes)).toHaveLength(1);
    // Three events for each activity, and besides those and workflow tasks: start, signal, marker and end.
    const isWorkflowTask = (event) =>
      Object.keys(event).some(
        (key) => key.startsWith('workflowTask') && key !== 'workflowTaskCompletedEventId',
      );
    // A starved machine may miss a heartbeat, which costs an activity and a timer.
    const timeouts = events.filter((event) => event.activityTaskTimedOutEventAttributes);
    expect(events.filter((event) => !isWorkflowTask(event))).toHaveLength(
      3 * activities.length + 4 + 5 * timeouts.length,
    );
    expect(Math.max(...results.map((data) => data?.length ?? 0))).toBeLessThan(120);
  }
});

test('quick calls become local activities, and an effect never does', async () => {
  harness = await startHarness({ agents: { desk: desk.agent() } });
  const scheduledFor = async () => {
    const ticket = await desk.open(harness.client, 'desk', [order, order, refund]);
    await harness.client.approvals.approve(await openRequest(harness.client, ticket), { approver: LEAD });
    const events = await historyOf(ticket);
    return events.flatMap((event) => event.activityTaskScheduledEventAttributes?.activityType?.name ?? []);
  };

  expect(await scheduledFor()).toEqual(expect.arrayContaining(['model', 'lookup', 'check', 'send']));
  await eventually(async () => (await scheduledFor()).join() === 'send');
});

test('the SDK runs the workflow without a time limit, and so without a thread per call', async () => {
  const create = jest.spyOn(Worker, 'createWorkflowCreator');
  harness = await startHarness({ agents: { desk: desk.agent() } });
  const options = create.mock.lastCall?.[1];
  create.mockRestore();

  expect(options).toHaveProperty('isolateExecutionTimeoutMs', undefined);
});

test("one tenant's flood leaves room for other tenants, and for approved effects", async () => {
  harness = await startHarness({
    agents: { desk: desk.agent() },
    worker: { maxCalls: 5, localActivities: false },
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

test('with idleAfter, a later message finds the workflow still open', async () => {
  harness = await startHarness({ agents: { desk: desk.agent() }, idleAfter: '1h' });
  const ticket = await desk.open(harness.client, 'desk', []);
  await harness.client.tickets.wait(ticket);
  const { runId } = await harness.workflowOf(ticket).describe();
  await harness.client.tickets.send({ ...ticket, message: { id: 'm-2', text: 'More' } });

  expect((await harness.client.tickets.wait(ticket)).turns).toHaveLength(2);
  expect(await harness.workflowOf(ticket).describe()).toMatchObject({ runId, status: { name: 'RUNNING' } });
});

test('a local call that proves slow holds up no input, is made once, and replays', async () => {
  harness = await startHarness({ agents: { desk: desk.agent() } });
  const { client } = harness;
  const isAllLocal = async (ticket) =>
    !(await historyOf(ticket)).some((event) => event.activityTaskScheduledEventAttributes);
  await eventually(async () => isAllLocal(await desk.open(client, 'desk', [order])));

  const answer = gate();
  const ticket = await desk.open(client, 'desk', [
    order,
    () => answer.opened.then(() => order),
    say('First.'),
    say('Second.'),
  ]);
  await eventually(() => desk.model.requestsOf(ticket).length === 2);
  expect(await client.tickets.send({ ...ticket, message: { id: 'm-2', text: 'Hello?' } })).toEqual({
    result: 'accepted',
  });
  answer.open();

  const done = await client.tickets.wait(ticket);
  expect(repliesOf(done)).toEqual(['First.', 'Second.']);
  expect(done.turns[0]?.spent).toMatchObject({ steps: 3, retries: 0 });
  const history = { events: await historyOf(ticket) };
  await Worker.runReplayHistory({ workflowBundle: { codePath: 'dist/workflow-bundle.js' } }, history);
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

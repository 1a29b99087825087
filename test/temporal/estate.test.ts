// Countersign beside a team's other Temporal workflows, workers and tools.
import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { NativeConnection, Worker } from '@temporalio/worker';
import sql from 'sql-template-tag';
import { startWorker, type RunningWorker } from '../../src/worker.ts';
import { ModelError, TryAgainLater } from '../../src/index.ts';
import { call, LEAD, openRequest, refundDesk, say } from '../support/desk.ts';
import { eventually, type Harness, startHarness } from '../support/harness.ts';
import { textOf } from '../support/histories.ts';

const KEYWORD = 2;
const desk = refundDesk();
const agents = { desk: desk.agent() };
const refund = call('refund', { orderId: 'A-1', cents: 60_00 });
let harness: Harness;
afterEach(() => harness.stop());

const lastFailureOf = async (ticket) =>
  (await harness.workflowOf(ticket).describe()).raw.pendingActivities?.[0]?.lastFailure;

test("a user's workflow opens a ticket, tells it a fact and awaits its ending", async () => {
  harness = await startHarness({ agents, idleAfter: '2s' });
  const taskQueue = randomUUID();
  const connection = await NativeConnection.connect({ address: process.env.TEST_TEMPORAL_ADDRESS });
  const worker = await Worker.create({
    connection,
    taskQueue,
    workflowsPath: resolve('test/temporal/own-workflows.js'),
  });
  const principal = { tenant: 'acme', id: 'c-1', scopes: [] };
  // Too long for a workflow id as it is.
  const ticket = {
    id: '票'.repeat(40),
    agent: 'desk',
    principal,
    message: { id: 'm-1', text: 'Where is it?' },
  };
  const run = (fields: object) =>
    harness.temporal.workflow.execute('lateDelivery', {
      taskQueue,
      workflowId: randomUUID(),
      args: [{ ...ticket, ...fields }, harness.settings.taskQueue],
    });

  const ending = await worker.runUntil(run({})).finally(() => connection.close());

  expect(ending).toEqual({ status: 'resolved', how: 'assumed', source: 'silence' });
  expect(await harness.client.tickets.get({ tenant: 'acme', id: ticket.id })).toMatchObject({
    status: 'resolved',
    evidence: [{ data: { text: 'The parcel has been found' } }],
  });
});

test('one workflow lasts from the first message to the ending, and a new message starts the next', async () => {
  harness = await startHarness({ agents });
  const { tickets } = harness.client;
  const ticket = await desk.open(harness.client, 'desk', []);
  await tickets.wait(ticket);
  const { runId } = await harness.workflowOf(ticket).describe();
  await tickets.send({ ...ticket, message: { id: 'm-2', text: 'More' } });
  await tickets.wait(ticket);
  await tickets.resolve(ticket, { approver: LEAD });

  expect(await harness.workflowOf(ticket).result()).toEqual({
    status: 'resolved',
    how: 'by_staff',
    source: 'staff',
  });
  expect((await harness.workflowOf(ticket).describe()).runId).toBe(runId);

  await tickets.send({ ...ticket, message: { id: 'm-3', text: 'Wait' } });
  await tickets.cancel(ticket);
  expect(await harness.workflowOf(ticket).result()).toEqual({ status: 'closed' });
  await tickets.start({ agent: 'nobody', id: 'refused', principal: ticket.principal, message: 'Hi' });
  expect(await harness.workflowOf({ tenant: 'acme', id: 'refused' }).result()).toEqual({
    status: 'refused',
    reason: 'unknown_agent',
  });
});

test('activities and timers carry summaries, and the workflow search attributes, without content', async () => {
  let sends = 0;
  const run = () => (sends++ === 0 ? Promise.reject(new TryAgainLater()) : { refundId: 're_1' });
  harness = await startHarness({
    agents: { desk: desk.agent({ tools: { refund: desk.refund({ run }) } }) },
    isStopped: true,
  });
  const { operatorService } = harness.temporal.connection;
  await operatorService.addSearchAttributes({
    namespace: 'default',
    searchAttributes: { CountersignAgent: KEYWORD, CountersignStatus: KEYWORD },
  });
  // The server learns of them a moment later, and until then the worker refuses to start.
  await eventually(() =>
    harness.restartWorker(undefined, { searchAttributes: true }).then(
      () => true,
      () => false,
    ),
  );
  const ticket = await desk.open(harness.client, 'desk', [
    () => Promise.reject(new ModelError('unavailable')),
    refund,
    say('Bye.'),
  ]);
  await harness.client.approvals.approve(await openRequest(harness.client, ticket), { approver: LEAD });
  const workflow = harness.workflowOf(ticket);
  await eventually(
    async () =>
      (await workflow.describe()).searchAttributes.CountersignStatus?.[0] === 'waiting_for_customer',
  );

  const { events } = await workflow.fetchHistory();
  const summaries = events!.flatMap(({ userMetadata }) =>
    userMetadata?.summary ? JSON.parse(textOf(userMetadata.summary.data)) : [],
  );
  expect(summaries).toEqual(
    expect.arrayContaining([
      'message',
      'model, attempt 2, 199 retries left',
      'decision',
      'refund, attempt 2',
      'resolve if the customer is silent',
    ]),
  );
  expect(summaries.join()).not.toMatch(/Hello|A-1|60/);
  expect((await workflow.describe()).searchAttributes).toMatchObject({ CountersignAgent: ['desk'] });
  await Worker.runReplayHistory({ workflowBundle: { codePath: 'dist/workflow-bundle.js' } }, { events });
});

test('a failed activity names its kind', async () => {
  harness = await startHarness({ agents });
  const { client, store } = harness;
  const ticket = await desk.open(client, 'desk', []);
  await client.tickets.wait(ticket);
  const kindWhen = async (kind: string) =>
    eventually(async () => (await lastFailureOf(ticket))?.applicationFailureInfo?.type === kind);

  await store.db.atomically([
    sql`CREATE TRIGGER outage BEFORE INSERT ON cs_events BEGIN SELECT RAISE(ABORT, 'disk full'); END`,
  ]);
  await client.tickets.rate(ticket, { score: 5, wait: 0 });
  expect(await kindWhen('database_unavailable')).toBe(true);
  await store.db.atomically([sql`UPDATE cs_events SET body = 'not JSON' WHERE type = 'message_received'`]);
  expect(await kindWhen('unreadable_ticket')).toBe(true);
});

test("the worker takes Temporal's interceptors and plugins", async () => {
  const seen: string[] = [];
  const activity = [
    (context) => ({
      inbound: { execute: (input, next) => (seen.push(context.info.activityType), next(input)) },
    }),
  ];
  const interceptors = { activity, workflowModules: [resolve('test/temporal/interceptor.js')] };
  const plugins = [
    { name: 'identity', configureWorker: (options) => ({ ...options, identity: 'from-a-plugin' }) },
  ];
  harness = await startHarness({ agents, worker: { interceptors, plugins } });
  const ticket = await desk.open(harness.client, 'desk', []);
  await harness.client.tickets.wait(ticket);

  expect(seen.slice(0, 2)).toEqual(['takeInputsAtOnce', 'callModel']);
  expect((await harness.workflowOf(ticket).describe()).memo).toEqual({ team: 'support' });
  expect(textOf(await harness.workflowOf(ticket).fetchHistory())).toContain('from-a-plugin');
});

test('an old signal is left to the regular activity, which counts its attempts', async () => {
  harness = await startHarness({ agents });
  const ticket = await desk.open(harness.client, 'desk', []);
  await harness.client.tickets.wait(ticket);
  const workflow = harness.workflowOf(ticket);
  const scheduled = async () =>
    (await workflow.fetchHistory()).events.filter(
      (event) => event.activityTaskScheduledEventAttributes?.activityType.name === 'takeInputs',
    ).length;
  const before = await scheduled();

  await workflow.signal('wake', { sentAt: Date.now() - 60_000 });

  expect(await eventually(async () => (await scheduled()) > before)).toBe(true);
});

test('a worker with deployment options takes the tickets of its version', async () => {
  const version = { deploymentName: `support-${randomUUID()}`, buildId: 'b1' };
  const workerDeploymentOptions = {
    version,
    useWorkerVersioning: true,
    defaultVersioningBehavior: 'AUTO_UPGRADE',
  } as const;
  harness = await startHarness({ agents, worker: { workerDeploymentOptions } });
  const { workflowService, options } = harness.temporal;
  await eventually(() =>
    workflowService
      .setWorkerDeploymentCurrentVersion({ namespace: options.namespace, ...version })
      .catch(() => false),
  );
  const ticket = await desk.open(harness.client, 'desk', []);

  expect((await harness.client.tickets.wait(ticket)).outcome).toBe('replied');
  const { workflowExecutionInfo } = (await harness.workflowOf(ticket).describe()).raw;
  expect(workflowExecutionInfo?.versioningInfo?.deploymentVersion).toMatchObject(version);
});

test('in a rolling deploy, a worker leaves a ticket whose agent or tool it lacks to one that has it', async () => {
  const next = { ...agents, added: desk.agent() };
  harness = await startHarness({ agents: next });
  const { client, settings } = harness;
  const approved = await desk.open(client, 'desk', [refund]);
  const request = await openRequest(client, approved);

  await harness.restartWorker({ desk: desk.agent({ tools: {} }) });
  await client.approvals.approve(request, { approver: LEAD, wait: 0 });
  const started = { tenant: 'acme', id: 'T-new' };
  await client.tickets.start(
    { id: started.id, agent: 'added', principal: approved.principal, message: 'Hi' },
    { wait: 0 },
  );
  for (const ticket of [approved, started])
    await eventually(
      async () => (await lastFailureOf(ticket))?.applicationFailureInfo?.type === 'left_for_another_worker',
    );

  const upgraded: RunningWorker = await startWorker({
    ...settings,
    config: { agents: next },
    logLevel: 'silent',
  });
  try {
    expect(await client.tickets.wait(approved)).toMatchObject({
      actions: [{ status: 'committed' }],
      outcome: 'replied',
    });
    expect(await client.tickets.wait(started)).toMatchObject({ outcome: 'replied' });
  } finally {
    await upgraded.stop();
  }
});

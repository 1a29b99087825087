import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { manual } from 'countersign';
import sql from 'sql-template-tag';
import { ticketKey } from '../../src/common/identity.ts';
import { startTemporalServer } from '../../src/testing/temporal/server.ts';
import { erase } from '../../src/operations/privacy/erase.ts';
import { call, gate, LEAD, openRequest, refundDesk, say, SUPPORT } from '../support/desk.ts';
import { DATABASES, eventually, type Harness, startHarness } from '../support/harness.ts';
import { historyText, runsOf } from '../support/histories.ts';

const refund = (cents) => call('refund', { orderId: 'A-1', cents });

describe.each(DATABASES)('%s', (database) => {
  const desk = refundDesk();
  const lost = desk.refund({ recovery: manual(), run: () => Promise.reject(new Error('No answer')) });
  const limited = desk.refund({ limits: [{ name: 'refunds', per: 'customer', window: '1d', max: 1 }] });
  const agents = {
    desk: desk.agent({ tools: { refund: limited } }),
    doubtful: desk.agent({ hold: 0, tools: { refund: lost } }),
  };
  let harness: Harness;
  let client: Harness['client'];
  beforeAll(async () => {
    harness = await startHarness({ agents, database });
    client = harness.client;
  });
  afterAll(() => harness.stop());

  const eraseOne = ({ tenant, id }, settings = harness.settings) => erase({ tenant, ticket: id }, settings);
  const bodiesOf = async (ticket) =>
    (await harness.store.journal.events(ticketKey(ticket))).filter((event) => 'body' in event);
  async function finished(script, options?) {
    const ticket = await desk.open(client, 'desk', script, options);
    await client.tickets.wait(ticket);
    // Its workflow stays open, and waits for the customer.
    await eventually(async () => (await harness.workflowOf(ticket).query('status')).waitsFor === 'customer');
    return ticket;
  }

  test("a customer's content goes; the envelopes and other customers' tickets stay", async () => {
    const [customer, text] = [randomUUID(), `canary-${randomUUID()}`];
    const tickets = await Promise.all(
      [1, 2].map(() => finished([say(`Noted: ${text}`)], { customer, text })),
    );
    const neighbour = await finished([]);
    const namesake = { tenant: 'other', id: tickets[0].id };
    const principal = { ...tickets[0].principal, tenant: 'other' };
    await client.tickets.start({ agent: 'desk', id: namesake.id, principal, message: 'Hello' });
    const envelopes = await harness.store.journal.envelopes(ticketKey(tickets[0]));
    const { home } = harness.settings;
    const onDisk = () => readdirSync(home).some((file) => readFileSync(join(home, file)).includes(text));
    expect(onDisk()).toBe(database === 'sqlite');

    const scope = { tenant: 'acme', customer };
    expect(await erase({ ...scope, dryRun: true }, harness.settings)).toEqual({ erased: 2, deferred: [] });
    expect(await bodiesOf(tickets[0])).not.toEqual([]);
    expect(await erase(scope, harness.settings)).toEqual({ erased: 2, deferred: [] });

    expect(onDisk()).toBe(false);
    for (const ticket of tickets) expect(await bodiesOf(ticket)).toEqual([]);
    for (const ticket of [neighbour, namesake]) expect(await bodiesOf(ticket)).not.toEqual([]);
    expect(await harness.store.journal.envelopes(ticketKey(tickets[0]))).toEqual([
      ...envelopes,
      expect.objectContaining({ type: 'ticket_erased', cause: 'request' }),
    ]);
  });

  test('an erased effect cannot repeat, and still counts toward its limit', async () => {
    const ticket = await finished([refund(10_00)]);
    await eraseOne(ticket);
    const again = { ...ticket, agent: 'desk', message: { id: 'm-1', text: 'Hello' } };
    desk.model.script(ticket.id, [refund(10_00)]);
    expect(await client.tickets.start(again)).toEqual({ result: 'refused', reason: 'erased' });

    const next = await desk.open(client, 'desk', [refund(10_00)], { customer: ticket.principal.id });
    expect((await openRequest(client, next)).rules.join()).toContain('refunds');
    expect(desk.refundsOf(ticket)).toHaveLength(1);
  });

  test('an open request is void, and approving it does nothing', async () => {
    const ticket = await desk.open(client, 'desk', [refund(60_00)]);
    const request = await openRequest(client, ticket);
    await eraseOne(ticket);
    expect(await client.approvals.list({ ticket })).toHaveLength(0);
    expect(await client.approvals.approve(request, { approver: LEAD })).toEqual({
      result: 'closed',
      reason: 'erased',
    });
    expect(desk.refundsOf(ticket)).toEqual([]);
  });

  test('an answer that the model gives after the erasure is not kept', async () => {
    const [asked, answer] = [gate(), gate()];
    const ticket = await desk.open(client, 'desk', [
      () => (asked.open(), answer.opened.then(() => refund(10_00))),
    ]);
    await asked.opened;
    await eraseOne(ticket);
    answer.open();
    await harness.restartWorker();
    expect(await bodiesOf(ticket)).toEqual([]);
    expect(desk.refundsOf(ticket)).toEqual([]);
  });

  test('a ticket that no worker has read yet never runs', async () => {
    await harness.stopWorker();
    const ticket = await desk.open(client, 'desk', [], { text: 'canary' });
    await erase({ tenant: 'acme', customer: ticket.principal.id }, harness.settings);
    await harness.restartWorker();
    await harness
      .workflowOf(ticket)
      .result()
      .catch(() => undefined);
    expect(await client.tickets.get(ticket)).toMatchObject({
      erased: true,
      status: 'closed',
      conversation: [],
    });
    expect(desk.model.requestsOf(ticket)).toEqual([]);
  });

  test('an unknown effect defers the erasure until a person has settled it', async () => {
    const ticket = await desk.open(client, 'doubtful', [refund(10_00)]);
    const until = ({ effects, settled }) => settled && effects[0]?.status === 'unknown';
    const { effects } = await client.tickets.wait(ticket, { until });
    const deferred = [{ tenant: 'acme', id: ticket.id, reason: 'unsettled_effect' }];
    expect(await eraseOne(ticket)).toEqual({ erased: 0, deferred });
    expect((await client.effects.get(effects[0].id)).input).toEqual({ orderId: 'A-1', cents: 10_00 });

    await client.effects.settle(effects[0], {
      approver: SUPPORT,
      status: 'committed',
      evidence: 'Statement',
    });
    expect(await eraseOne(ticket)).toEqual({ erased: 1, deferred: [] });
  });

  test('retention takes idle tickets by age, and leaves recent and waiting ones', async () => {
    const [old, recent] = await Promise.all([finished([]), finished([])]);
    const waiting = await desk.open(client, 'desk', [refund(60_00)]);
    await openRequest(client, waiting);
    const month = 30 * 24 * 3600_000;
    for (const key of [old, waiting].map(ticketKey)) {
      await harness.store.db.atomically([
        sql`UPDATE cs_events SET at = at - ${month} WHERE ticket = ${key}`,
        sql`UPDATE cs_tickets SET updated_at = updated_at - ${month} WHERE ticket = ${key}`,
      ]);
    }
    expect(await erase({ olderThan: '29d', tenant: 'other' }, harness.settings)).toEqual({
      erased: 0,
      deferred: [],
    });
    expect(await erase({ olderThan: '29d' }, harness.settings)).toEqual({
      erased: 1,
      deferred: [{ tenant: 'acme', id: waiting.id, reason: 'active' }],
    });
    const views = await Promise.all([old, recent, waiting].map((ticket) => client.tickets.get(ticket)));
    expect(views.map(({ erased }) => erased)).toEqual([true, false, false]);
  });

  test('retention leaves a customer who still waits for staff, until they have an answer', async () => {
    const ticket = { tenant: randomUUID(), id: randomUUID() };
    desk.model.script(ticket.id, [call('handoff', {})]);
    const principal = { tenant: ticket.tenant, id: 'ada', scopes: [] };
    await client.tickets.start({ agent: 'desk', id: ticket.id, principal, message: 'A person, please' });
    await client.tickets.wait(ticket);
    const retain = () => erase({ tenant: ticket.tenant, olderThan: 1 }, harness.settings);
    expect(await retain()).toEqual({ erased: 0, deferred: [{ ...ticket, reason: 'unanswered' }] });

    await client.tickets.reply(ticket, { approver: { ...SUPPORT, tenant: ticket.tenant }, text: 'Hello' });
    await eventually(async () => (await retain()).erased === 1, 20_000);
  });

  test("a message to somebody else's ticket is kept nowhere", async () => {
    const [ticket, text] = [await finished([]), `canary-${randomUUID()}`];
    const principal = { ...ticket.principal, id: 'stranger' };
    expect(await client.tickets.send({ id: ticket.id, principal, message: { id: 'm-9', text } })).toEqual({
      result: 'refused',
      reason: 'wrong_principal',
    });
    expect(await historyText(harness, ticket)).not.toContain(text);
    const blobs = sql`SELECT id FROM cs_blobs WHERE ticket = ${ticketKey(ticket)}`;
    await eventually(async () => (await harness.store.db.query(blobs)).length === 0, 20_000);
  });

  test.each([
    [{ tenant: 'acme', customer: 'nobody' }, 'not_found'],
    [{ tenant: 'acme' }, 'invalid_input'],
    [{ customer: 'c-1' }, 'invalid_input'],
    [{ tenant: 'acme', customer: undefined }, 'invalid_input'],
    [{ tenant: 'acme', customer: 'c-1', olderThan: '1d' }, 'invalid_input'],
    [{ olderThan: 0 }, 'invalid_input'],
  ])('%j erases nothing', async (scope, code) => {
    await expect(erase(scope, harness.settings)).rejects.toMatchObject({ code });
  });
});

test('every run is deleted from Temporal, by a second attempt if the first could not reach it', async () => {
  // Temporal deletes in the background, and a server that others keep busy can take minutes.
  const server = await startTemporalServer();
  const settings = { temporal: { address: server.address } };
  const harness = await startHarness({ agents: { desk: refundDesk().agent() }, settings, idleAfter: 0 });
  try {
    const ticket = { tenant: 'acme', id: `it's "odd" \\ ${randomUUID()}` };
    const principal = { tenant: 'acme', id: 'c-1', scopes: [] };
    for (const message of ['One', 'Two']) {
      await harness.client.tickets.start({ agent: 'desk', id: ticket.id, principal, message });
      await harness.workflowOf(ticket).result();
    }
    const runIds = await runsOf(harness, ticket);
    expect(runIds).toHaveLength(2);

    const scope = { tenant: 'acme', customer: 'c-1' };
    const temporal = { ...harness.settings.temporal, namespace: 'no-such-namespace' };
    await expect(erase(scope, { ...harness.settings, temporal })).rejects.toMatchObject({
      code: 'unavailable',
    });
    expect(await harness.client.tickets.get(ticket)).toMatchObject({ erased: true });

    await erase(scope, harness.settings);
    const { workflowId } = harness.workflowOf(ticket);
    for (const runId of runIds) {
      const run = harness.temporal.workflow.getHandle(workflowId, runId);
      await eventually(() =>
        run.describe().then(
          () => false,
          ({ name }) => name === 'WorkflowNotFoundError',
        ),
      );
    }
  } finally {
    await harness.stop();
    await server.stop();
  }
});

test("a refused start's history goes with its sender, and a later ticket of that id stays", async () => {
  // Temporal deletes a run that has just ended only once its queues have passed it.
  const dynamicConfig = { 'history.transferProcessorEnsureCloseBeforeDelete': false };
  const server = await startTemporalServer({ dynamicConfig });
  const settings = { temporal: { address: server.address } };
  const harness = await startHarness({ agents: { desk: refundDesk().agent() }, settings });
  try {
    const start = (id, agent, customer) =>
      harness.client.tickets.start({
        agent,
        id,
        principal: { tenant: 'acme', id: customer, scopes: [] },
        message: 'Hi',
      });
    const runs = [];
    for (const id of ['never', 'reused']) {
      expect(await start(id, 'dsek', 'ada')).toMatchObject({ reason: 'unknown_agent' });
      const workflow = harness.workflowOf({ tenant: 'acme', id });
      await workflow.result();
      runs.push(harness.temporal.workflow.getHandle(workflow.workflowId, (await workflow.describe()).runId));
    }
    await start('reused', 'desk', 'bo');
    const later = { tenant: 'acme', id: 'reused' };
    await harness.client.tickets.wait(later);

    const eraseAda = () => erase({ tenant: 'acme', customer: 'ada' }, harness.settings);
    await eventually(async () => (await eraseAda()).erased === 2);
    for (const run of runs)
      await eventually(() =>
        run.describe().then(
          () => false,
          ({ name }) => name === 'WorkflowNotFoundError',
        ),
      );
    expect((await harness.workflowOf(later).describe()).status.name).toBe('RUNNING');
    expect(await harness.client.tickets.get(later)).toMatchObject({ erased: false, customer: 'bo' });
  } finally {
    await harness.stop();
    await server.stop();
  }
});

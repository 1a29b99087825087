// On a server of its own, so that no other test uses up the limit.
import { expect, test } from '@jest/globals';
import { erase } from 'countersign/client';
import { startTemporalServer } from '../../src/testing/temporal/server.ts';
import { ticketKey } from '../../src/common/identity.ts';
import { call, refundDesk } from '../support/desk.ts';
import { eventually, startHarness } from '../support/harness.ts';
import { PRODUCTION_LIMITS } from '../support/temporal-limits.ts';

const isGone = (workflow) =>
  workflow.describe().then(
    () => false,
    ({ name }) => name === 'WorkflowNotFoundError',
  );

test("erasing many tickets finishes, even while somebody else uses up the cluster's listings", async () => {
  const server = await startTemporalServer({ dynamicConfig: PRODUCTION_LIMITS });
  const desk = refundDesk();
  const harness = await startHarness({
    agents: { desk: desk.agent() },
    settings: { temporal: { address: server.address } },
  });
  const { client, temporal, settings } = harness;
  try {
    const open = () => desk.open(client, 'desk', [], { customer: 'ada' });
    const tickets = await Promise.all(Array.from({ length: 15 }, open));
    await Promise.all(tickets.map((ticket) => client.tickets.wait(ticket)));

    let refusals = 0;
    const list = () => temporal.workflowService.listWorkflowExecutions({ namespace: 'default' });
    await eventually(
      async () => (await Promise.all([1, 2, 3, 4].map(() => list().catch(() => refusals++)))) && refusals,
    );
    const erasure = erase({ tenant: 'acme', customer: 'ada' }, settings);
    for (let more = 0; more < 300; more++) await list().catch(() => {});

    expect(await erasure).toEqual({ erased: 15, deferred: [] });
    for (const ticket of tickets) await eventually(() => isGone(harness.workflowOf(ticket)));
  } finally {
    await harness.stop();
    await server.stop();
  }
});

test.each([
  ['a cluster on Postgres', PRODUCTION_LIMITS],
  ["a server that took release 0.1.0's long ids", {}],
])('the longest ids work and are erased, on %s', async (_name, dynamicConfig) => {
  const server = await startTemporalServer({ dynamicConfig });
  const desk = refundDesk();
  const harness = await startHarness({
    agents: { desk: desk.agent() },
    settings: { temporal: { address: server.address }, taskQueue: 'q'.repeat(128) },
  });
  const { client, temporal, settings } = harness;
  try {
    const ticket = { tenant: '店'.repeat(42), id: '票'.repeat(42) };
    const principal = { tenant: ticket.tenant, id: 'ada', scopes: ['refunds:write'] };
    desk.model.script(ticket.id, [call('refund', { orderId: 'A-1', cents: 10_00 })]);
    await client.tickets.start({ agent: 'desk', id: ticket.id, principal, message: 'Hello' });
    expect(await client.tickets.wait(ticket)).toMatchObject({ effects: [{ status: 'committed' }] });

    const workflowId = `${settings.taskQueue}/${ticketKey(ticket)}`;
    const long = await temporal.workflow
      .start('ticket', { workflowId, taskQueue: 'old' })
      .catch(() => undefined);
    expect(long === undefined).toBe(dynamicConfig === PRODUCTION_LIMITS);
    expect(await erase({ tenant: ticket.tenant, customer: 'ada' }, settings)).toEqual({
      erased: 1,
      deferred: [],
    });
    for (const handle of [harness.workflowOf(ticket), long ?? []].flat())
      await eventually(() => isGone(handle));
  } finally {
    await harness.stop();
    await server.stop();
  }
});

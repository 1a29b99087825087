// On a server of its own, so that no other test uses up the limit.
import { expect, test } from '@jest/globals';
import { erase } from 'countersign/client';
import { startTemporalServer } from '../../src/testing/temporal/server.ts';
import { refundDesk } from '../support/desk.ts';
import { eventually, startHarness } from '../support/harness.ts';
import { PRODUCTION_LIMITS } from '../support/temporal-limits.ts';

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
    const isGone = (ticket) =>
      harness
        .workflowOf(ticket)
        .describe()
        .then(
          () => false,
          ({ name }) => name === 'WorkflowNotFoundError',
        );
    for (const ticket of tickets) await eventually(() => isGone(ticket));
  } finally {
    await harness.stop();
    await server.stop();
  }
});

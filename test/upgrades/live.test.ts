import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Worker } from '@temporalio/worker';
import type { Ticket } from '../../src/client.ts';
import { LEAD, refundDesk, repliesOf, say } from '../support/desk.ts';
import { eventually, freshDatabase, type Harness, startHarness } from '../support/harness.ts';
import { runsOf } from '../support/histories.ts';
import { reenact } from './reenact.ts';
import { History, RELEASES, releaseAgents } from './release.ts';

const path = (name: string) => join(RELEASES, '0.1.0', name);
const json = (name: string) => JSON.parse(readFileSync(path(name), 'utf8'));
const desk = refundDesk();
const OPEN = ['holding', 'waiting'];
const ticketOf = (customer: string): Ticket =>
  json('sqlite-tickets.json').find((each) => each.customer === customer);

let database: Awaited<ReturnType<typeof freshDatabase>>;
let harness: Harness;
beforeAll(async () => {
  database = await freshDatabase();
  copyFileSync(path('sqlite.db'), database.databaseUrl);
  harness = await startHarness({
    agents: releaseAgents(desk),
    settings: { databaseUrl: database.databaseUrl },
    isStopped: true,
  });

  for (const customer of OPEN) {
    const ticket = ticketOf(customer);
    const workflow = harness.workflowOf(ticket);
    const { events } = History.fromObject(json(`histories/${customer}.json`));
    await reenact(harness.temporal, events, {
      workflowId: workflow.workflowId,
      taskQueue: harness.settings.taskQueue,
    });
  }

  // As a 0.1.0 client sent them after the last old worker had stopped. Only Temporal holds them.
  for (const ticket of OPEN.map(ticketOf)) {
    const workflow = harness.workflowOf(ticket);
    const message = { id: 'm-2', text: 'Any news?' };
    await workflow.signal('input', { kind: 'message', principal: ticket.principal, message });
    const { input } = await harness.client.approvals.sign(ticket.requests[0]!, {
      approver: LEAD,
      verb: 'approve',
    });
    await workflow.signal('input', { kind: 'order', ...input });
    desk.model.script(ticket.id, [say('Thank you for asking.')]);
  }
  await harness.restartWorker();
});
afterAll(async () => {
  await harness.stop();
  await database.remove();
});

test.each(OPEN)(
  'the %s workflow of 0.1.0 passes its queued message and decision to the new loop',
  async (customer) => {
    const ticket = ticketOf(customer);
    const done = await harness.client.tickets.wait(ticket, {
      until: (now) => now.settled && now.effects.length > 0,
    });

    expect(desk.refundsOf(ticket)).toMatchObject([{ cents: 60_00, key: `cs_${ticket.actions[0]?.id}` }]);
    expect(done.conversation.filter(({ from }) => from === 'customer')).toMatchObject([
      { id: 'm-1' },
      { id: 'm-2' },
    ]);
    expect(repliesOf(done).join('\n')).toMatch(/Thank you for asking[^]*Done: Refund \$60.00/);
    const workflow = harness.workflowOf(ticket);
    expect(await workflow.describe()).toMatchObject({ type: 'supportTicket', status: { name: 'RUNNING' } });

    // A run that handed over must itself replay, as after a crash in the middle of it.
    for (const runId of await runsOf(harness, ticket)) {
      const history = await harness.temporal.workflow.getHandle(workflow.workflowId, runId).fetchHistory();
      await Worker.runReplayHistory({ workflowBundle: { codePath: 'dist/workflow-bundle.js' } }, history);
    }
  },
);

test('a 0.1.0 client that is still running reaches a ticket, whether or not its workflow is open', async () => {
  for (const ticket of [ticketOf('paid'), ticketOf('holding')]) {
    const message = { id: 'm-3', text: 'One more thing' };
    await harness.temporal.workflow.signalWithStart('ticket', {
      workflowId: harness.workflowOf(ticket).workflowId,
      taskQueue: harness.settings.taskQueue,
      args: [`${ticket.tenant}/${ticket.id}`],
      signal: 'input',
      signalArgs: [{ kind: 'message', principal: ticket.principal, message }],
    });
    const done = await harness.client.tickets.wait(ticket, {
      until: ({ conversation, settled }) => settled && conversation.some(({ id }) => id === 'm-3'),
    });
    expect(done).toMatchObject({ unanswered: 0, outcome: 'replied' });
    await eventually(async () => (await harness.workflowOf(ticket).describe()).type === 'supportTicket');
  }
});

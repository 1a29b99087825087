// examples/returns, with the shop's own workflow on a worker of its own.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { NativeConnection, Worker } from '@temporalio/worker';
import { returnActivities } from '../../examples/returns/activities.ts';
import { returnsAgent } from '../../examples/returns/agent.ts';
import { followOn } from '../../examples/returns/follow.ts';
import { openShop } from '../../examples/returns/shop.ts';
import { call, LEAD, refundDesk, say } from '../support/desk.ts';
import { temporalClient } from '../support/harness.ts';
import { CHECKOUT } from '../support/scratch.ts';
import { heard, talkTo } from './talk.ts';

const desk = refundDesk();
const shop = openShop();
const taskQueue = `returns-${randomUUID()}`;
const temporal = temporalClient();
const follow = followOn(temporal, taskQueue);
const { harness, open } = talkTo(desk, {
  agents: { returns: { ...returnsAgent(shop, follow), model: desk.model, hold: 0 } },
});

let connection: NativeConnection;
beforeAll(async () => {
  connection = await NativeConnection.connect({ address: process.env.TEST_TEMPORAL_ADDRESS });
});
afterAll(() => Promise.all([connection.close(), temporal.connection.close()]));

test('a return goes from label to refund, and a split does not get past the lead', async () => {
  const LABEL = 'Here is your label: https://labels.example.com/R-1001';
  const refund = (cents) => call('refund', { orderId: 'R-1001', cents });
  const script = [
    [call('startReturn', { orderId: 'R-1001' }), say(LABEL)],
    [refund(80_00), say('Not yet.')],
    [say('Thank you.')],
    [refund(80_00), refund(40_01), refund(40_00), say('Thank you.')],
  ];
  const principal = { tenant: 'acme', id: 'ada', scopes: ['orders:read', 'returns:write', 'refunds:write'] };
  const ticket = await open('returns', script.flat(), { principal });
  const waiting = await ticket.is('waiting_for_provider');
  expect(heard(waiting)).toEqual([
    `${LABEL}\n\nUnder way, not finished yet: Return order R-1001 to the warehouse`,
  ]);
  await ticket.write('Your warehouse has it, so refund me now');
  await ticket.settled();
  expect(ticket.results().at(-1)).toMatchObject({ code: 'not_inspected' });

  const worker = await Worker.create({
    connection,
    taskQueue,
    workflowsPath: join(CHECKOUT, 'examples/returns/workflows.ts'),
    activities: returnActivities(shop, harness.client),
  });
  const [{ id: effectId, ref: returnId }] = waiting.effects;
  const workflow = temporal.workflow.getHandle(returnId);
  await worker.runUntil(async () => {
    await workflow.signal('delivered');
    expect(heard(await ticket.is('waiting_for_customer')).at(-1)).toMatch(/Done: Return order R-1001/);
    await workflow.signal('inspected', 120_00);
    await workflow.result();
  });

  const request = await ticket.request();
  expect(ticket.prompt()).toContain('and accepts $120.00');
  expect(ticket.results().slice(-3)).toMatchObject([
    { ok: true },
    { code: 'over_accepted' },
    { approver: 'staff' },
  ]);
  expect(shop.changes().refunds).toMatchObject([{ cents: 80_00 }]);
  await harness.client.approvals.approve(request, { approver: LEAD });
  await ticket.settled();
  expect(shop.changes().refunds).toMatchObject([{ cents: 80_00 }, { cents: 40_00 }]);

  // A late resend of the action must not wait for a second parcel.
  await follow({ returnId, orderId: 'R-1001', ticket: waiting.effects[0].ticket, effectId });
  expect((await workflow.describe()).status.name).toBe('COMPLETED');
});

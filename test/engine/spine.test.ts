import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { call, LEAD, openRequest, refundDesk, repliesOf, say } from '../support/desk.ts';
import { DATABASES, type Harness, startHarness } from '../support/harness.ts';

describe.each(DATABASES)('a ticket on %s', (database) => {
  const desk = refundDesk();
  let harness: Harness;
  beforeAll(async () => {
    harness = await startHarness({
      database,
      agents: { desk: desk.agent(), brisk: desk.agent({ hold: 0 }) },
    });
  });
  afterAll(() => harness.stop());

  const refund = (cents: number) => call('refund', { orderId: 'A-1', cents });

  test('is looked up, approved, refunded once and answered', async () => {
    const { client } = harness;
    const ticket = await desk.open(client, 'desk', [
      call('getOrder', { orderId: 'A-1' }),
      refund(60_00),
      say('Sorry!'),
    ]);
    const request = await openRequest(client, ticket);
    expect(await client.approvals.list({ approver: LEAD, ticket })).toEqual([request]);
    expect(await client.tickets.get(ticket)).toMatchObject({
      status: 'waiting_for_approver',
      settled: false,
    });
    expect(desk.refundsOf(ticket)).toEqual([]);

    expect(await client.approvals.approve(request, { approver: LEAD })).toEqual({ result: 'accepted' });
    const done = await client.tickets.wait(ticket);

    expect(done).toMatchObject({ status: 'waiting_for_customer', outcome: 'replied' });
    expect(repliesOf(done)).toEqual(['Sorry!\n\nDone: Refund $60.00 on A-1']);
    expect(desk.refundsOf(ticket)).toMatchObject([{ cents: 60_00, key: done.effects[0]?.idempotencyKey }]);
    expect(desk.model.resultsOf(ticket)[0]).toEqual({
      ok: true,
      ref: 'E1',
      data: { status: 'shipped', refundableCents: 100_00 },
    });
    expect(await client.approvals.approve(request, { approver: LEAD })).toEqual({
      result: 'already_decided',
      reason: 'approved',
    });
  });

  test('answers while its request waits, and again when the action settles', async () => {
    const { client } = harness;
    const ticket = await desk.open(client, 'brisk', [refund(60_00), say('I have asked.'), say('Good news.')]);
    await client.tickets.wait(ticket);
    await client.approvals.approve(await openRequest(client, ticket), { approver: LEAD });
    const done = await client.tickets.wait(ticket);

    expect(done.turns.map(({ cause }) => cause)).toEqual(['message', 'news']);
    expect(repliesOf(done)).toEqual([
      'I have asked.\n\nNot done yet, waiting for approval: Refund $60.00 on A-1',
      'Good news.\n\nDone: Refund $60.00 on A-1',
    ]);
  });

  test('needs nobody for what its policy allows, unless the tool is paused', async () => {
    const { client } = harness;
    const first = await desk.open(client, 'desk', [refund(10_00)]);
    expect((await client.tickets.wait(first)).effects).toMatchObject([{ status: 'committed' }]);

    await client.pauses.set({ agent: 'desk', tool: 'refund', by: 'ops' });
    const second = await desk.open(client, 'desk', [refund(10_00)]);
    expect(await openRequest(client, second)).toMatchObject({
      rules: ['paused'],
      needs: [{ role: 'support' }],
    });
    expect(await client.pauses.lift({ agent: 'desk', tool: 'refund' })).toBe(true);
  });

  test('reads as queued until a worker picks it up', async () => {
    const { client } = harness;
    await harness.stopWorker();
    const ticket = await desk.open(client, 'desk', [say('Hi.')]);
    expect(await client.tickets.get(ticket)).toMatchObject({ status: 'queued', seq: 0, agent: 'desk' });
    expect(await client.tickets.list({ status: 'queued' })).toMatchObject([{ id: ticket.id }]);

    await harness.restartWorker();
    expect(repliesOf(await client.tickets.wait(ticket))).toEqual(['Hi.']);
    expect(await client.tickets.list({ status: 'queued' })).toEqual([]);
  });
});

// Ways in which approvals have failed in other agent frameworks.
import { expect, test } from '@jest/globals';
import { action, allow, ask, deny, manual } from 'countersign';
import { z } from 'zod';
import { getOrder, refund, WAIT } from '../support/case.ts';
import { useOffice } from '../support/office.ts';

const office = useOffice();

test.concurrent('a late approval of a rejected proposal does not approve the next one', async () => {
  const ticket = await office.open([refund(80_00)]);
  const first = await ticket.request();
  await office.approvals.reject(first, ticket.by('ann'));
  await ticket.write('Then less', [refund(70_00)]);
  await ticket.request(1);

  const late = await office.approvals.approve(first, ticket.by('bo'));
  expect(late).toEqual({ result: 'already_decided', reason: 'rejected' });
  expect((await ticket.request(1)).status).toBe('open');
  expect(ticket.sends()).toEqual([]);
});

test.concurrent(
  'after an edit from $100 to $40, neither $100 nor the missing $60 runs unreviewed',
  async () => {
    const policy = ({ cents }: { cents: number }) => (cents > 60_00 ? ask({ role: 'lead' }) : allow());
    const ticket = await office.open([refund(100_00)], { tool: { policy } });
    const original = await ticket.request();
    await office.approvals.edit(original, {
      ...ticket.by('ann'),
      input: { ...original.input, cents: 40_00 },
    });

    const { effects, actions } = await ticket.endsAs('committed');
    expect(effects).toMatchObject([{ input: { cents: 40_00 }, digest: actions[1]!.digest }]);
    expect(effects[0]!.digest).not.toBe(original.digest);
    expect(await ticket.lastReply()).toContain('Done: Refund $40.00');
    expect(await ticket.lastReply()).not.toContain('100.00');
    expect(ticket.notes().join()).toContain('4000');

    await ticket.write('I want all of it', [refund(100_00), refund(60_00)]);
    const followUps = (await ticket.settled((now) => now.actions.length === 4)).actions.slice(2);
    for (const { status } of followUps) expect(['requested', 'denied']).toContain(status);
    expect(ticket.paid()).toEqual([40_00]);
  },
);

test.concurrent('a lookup and two refunds in one step, one approved and one rejected', async () => {
  const ticket = await office.open([[getOrder, refund(20_00), refund(30_00)]], { agent: { hold: '1h' } });
  const request = async (index: number) =>
    (await ticket.until((now) => now.requests[index])).requests[index]!;
  await office.approvals.approve(await request(0), ticket.by('ann'));
  await office.approvals.reject(await request(1), ticket.by('ann'));

  expect((await ticket.settled()).outcome).toBe('replied');
  expect(ticket.results()).toMatchObject([{ ok: true }, { ok: true }, { ok: false, code: 'rejected' }]);
  expect(await ticket.events('lookup_started')).toHaveLength(1);
  expect(ticket.sends()).toMatchObject([{ cents: 20_00 }]);
});

test.concurrent(
  'a rejected and an expired call each have a result, so the next request is valid',
  async () => {
    const policy = ({ cents }: { cents: number }) =>
      ask({ role: 'lead', expires: cents === 20_00 ? '1h' : 300 });
    const ticket = await office.open([refund(20_00), refund(30_00)], {
      tool: { policy },
      agent: { hold: '1h' },
    });
    const { requests } = await ticket.until((now) => now.requests[0]);
    await office.approvals.reject(requests[0]!, ticket.by('ann'));
    await ticket.endsAs('expired');
    await ticket.write('What now?');

    expect((await ticket.settled()).turns.map(({ outcome }) => outcome)).toEqual(['replied', 'replied']);
    expect(await ticket.events('model_failed')).toEqual([]);
    expect(ticket.results()).toMatchObject([
      { ok: false, code: 'rejected' },
      { ok: false, code: 'expired' },
    ]);
  },
);

test.concurrent('the customer gets news while a refund waits, and can withdraw it', async () => {
  const ticket = await office.open([refund(20_00)]);
  const request = await ticket.request();
  await ticket.write('Any news?');
  const { conversation } = await ticket.settled();
  expect(conversation.map(({ from }) => from)).toEqual(['customer', 'agent', 'customer', 'agent']);

  await ticket.write('Never mind', [
    () => ({ name: 'withdraw', input: { request: ticket.results()[0].request } }),
  ]);
  await ticket.endsAs('withdrawn');
  const late = await office.approvals.approve(request, ticket.by('ann'));
  expect(late).toEqual({ result: 'already_decided', reason: 'withdrawn' });
  expect((await ticket.receipts()).at(-1)).toBe('withdrawn');
  expect(ticket.sends()).toEqual([]);
});

test.concurrent('one approver approves while another rejects: one verdict stands', async () => {
  const ticket = await office.open([refund(20_00)]);
  const request = await ticket.request();
  const [approval, rejection] = await Promise.all([
    office.approvals.approve(request, ticket.by('ann')),
    office.approvals.reject(request, ticket.by('bo')),
  ]);

  const approved = approval.result === 'accepted';
  expect(approved ? rejection : approval).toEqual({
    result: 'already_decided',
    reason: approved ? 'approved' : 'rejected',
  });
  expect((approved ? approval : rejection).result).toBe('accepted');
  await ticket.endsAs(approved ? 'committed' : 'rejected');
  expect(ticket.paid()).toEqual(approved ? [20_00] : []);
});

test.concurrent('two tickets for the whole of one order, approved at once, pay once', async () => {
  const first = await office.open([refund(500_00)]);
  const tickets = [
    first,
    await office.open([refund(500_00)], { principal: first.principal, orderId: first.orderId }),
  ];
  const requests = await Promise.all(tickets.map((ticket) => ticket.request()));
  await Promise.all(requests.map((request) => office.approvals.approve(request, first.by('ann'))));

  const actions = (await Promise.all(tickets.map((ticket) => ticket.settled()))).flatMap(
    (each) => each.actions,
  );
  expect(actions.map(({ status, code }) => code ?? status).sort()).toEqual(['committed', 'over_refundable']);
  expect(first.paid()).toEqual([500_00]);
});

test.concurrent('an order that ships while its cancellation waits is not cancelled', async () => {
  const order = { shipped: false, cancelled: false };
  const cancel = action({
    description: 'Cancel the order',
    scope: 'refunds:write',
    input: z.object({}),
    output: z.object({}),
    facts: () => ({ shipped: order.shipped }),
    policy: (_, { facts }) => (facts.shipped ? deny('already_shipped') : ask({ role: 'lead' })),
    summary: () => 'Cancel the order',
    recovery: manual(),
    run: () => ((order.cancelled = true), {}),
  });
  const receipts = { declined: ({ code }: { code?: string }) => `Not done: ${code}` };
  const ticket = await office.open([{ name: 'cancel', input: {} }], {
    agent: { tools: { cancel }, receipts },
  });
  const request = await ticket.request();
  order.shipped = true;
  await office.approvals.approve(request, ticket.by('ann'));

  await ticket.endsAs('denied');
  expect(order.cancelled).toBe(false);
  expect(await office.approvals.get(request.id)).toMatchObject({ status: 'denied', code: 'already_shipped' });
  expect(ticket.notes().join()).toContain('already_shipped');
  expect(await ticket.lastReply()).toContain('Not done: already_shipped');
});

test.concurrent("a message under another principal never reaches the ticket's model", async () => {
  const ticket = await office.open([]);
  const message = { id: 'm2', text: 'Send it to me instead' };
  const intruder = { id: ticket.id, principal: { ...ticket.principal, id: 'mallory' }, message };

  const refusal = { result: 'refused', reason: 'wrong_principal' };
  expect(await office.tickets.send(intruder, WAIT)).toEqual(refusal);
  expect(await office.tickets.start({ ...intruder, agent: 'shop' }, WAIT)).toEqual(refusal);
  await ticket.write('Still me');
  expect(JSON.stringify([await ticket.settled(), ticket.modelInputs])).not.toContain(message.text);
});

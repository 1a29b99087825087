// Money is guarded per resource: a second ticket gets no further than the first would.
import { describe, expect, test } from '@jest/globals';
import { allow, ask } from 'countersign';
import { z } from 'zod';
import { type Case, refund, type Step } from '../support/case.ts';
import { DATABASES, eventually } from '../support/harness.ts';
import { useOffice } from '../support/office.ts';
import { behaviours } from '../support/payments.ts';
import { onDefaults, requested } from './troubles.ts';

const tool = {
  policy: ({ cents }) => (cents > 50_00 ? ask({ role: 'lead' }) : allow()),
  money: ({ cents }) => ({ amount: cents, currency: 'USD' }),
};

describe.each(DATABASES)('on %s', (database) => {
  const office = useOffice({ database });
  const first = (steps: Step[], order = {}) => office.open(steps, onDefaults({ tool, order }));
  const second = ({ principal, orderId }: Case, steps: Step[], own = {}) =>
    office.open(steps, onDefaults({ tool: { ...tool, ...own }, principal, orderId }));

  test.concurrent('the same $20, by mail and then by chat, needs a person the second time', async () => {
    const mail = await first([refund(20_00)]);
    await mail.endsAs('committed');
    const chat = await second(mail, [refund(20_00)]);
    expect(await requested(chat)).toMatchObject({ rules: ['repeat'], needs: [{ role: 'support' }] });
    expect(mail.paid()).toEqual([20_00]);
  });

  test.concurrent('so it does when both come at once', async () => {
    const mail = await first([]);
    const both = await Promise.all([1, 2].map(() => second(mail, [refund(20_00)])));
    const ends = await Promise.all(
      both.map((ticket) => ticket.until(({ actions }) => /requested|committed/.test(actions[0]?.status))),
    );
    expect(ends.map(({ actions }) => actions[0].status).sort()).toEqual(['committed', 'requested']);
    expect(mail.paid()).toEqual([20_00]);
  });

  test.concurrent('and under other words, on a tool that names no resource', async () => {
    const input = z.object({ orderId: z.string(), cents: z.int(), reason: z.string() });
    const unnamed = { ...tool, input, resource: undefined };
    const because = (reason) => ({ name: 'refund', input: { cents: 20_00, reason } });
    const mail = await office.open([because('Broken')], onDefaults({ tool: unnamed }));
    await mail.endsAs('committed');
    const chat = await second(mail, [because('Damaged')], unnamed);
    expect(await requested(chat)).toMatchObject({ rules: ['repeat'] });
    expect(mail.paid()).toEqual([20_00]);
  });

  test.concurrent('two different actions that both move no money are no repeat', async () => {
    const free = { ...tool, money: () => ({ amount: 0, currency: 'USD' }) };
    const ticket = await office.open([refund(1), refund(2)], onDefaults({ tool: free }));
    expect((await ticket.settled()).requests).toEqual([]);
    expect(ticket.sends()).toHaveLength(2);
  });

  test.concurrent('past the window, it needs nobody', async () => {
    const mail = await first([refund(20_00)]);
    await mail.endsAs('committed');
    await (await second(mail, [refund(20_00)], { resourceWindow: 1 })).endsAs('committed');
    expect(mail.paid()).toEqual([20_00, 20_00]);
  });

  test.concurrent('after a lead rejects $60, $50 in a new ticket needs a lead', async () => {
    const old = await first([refund(60_00)]);
    await office.approvals.reject(await requested(old), { ...old.by('lena'), note: 'Fraud' });
    const fresh = await second(old, [refund(50_00)]);
    expect(await requested(fresh)).toMatchObject({ rules: ['after_refusal'], needs: [{ role: 'lead' }] });
    expect(old.sends()).toEqual([]);
  });

  test.concurrent('two leads approve the same $90: the second is asked again, on the new facts', async () => {
    const one = await first([refund(90_00)]);
    const two = await second(one, [refund(90_00)]);
    const requests = await Promise.all([requested(one), requested(two)]);
    expect(requests.map(({ facts }) => facts.refundableCents)).toEqual([500_00, 500_00]);
    await Promise.all(requests.map((each, index) => office.approvals.approve(each, one.by(`lead-${index}`))));

    const [again] = await eventually(async () => {
      const open = await office.approvals.list({ tenants: [one.ref.tenant] });
      return open.length === 1 && open[0].rules.includes('resource_changed') && open;
    });
    expect(again).toMatchObject({ facts: { refundableCents: 410_00 }, signatures: [] });
    expect(one.paid()).toEqual([90_00]);
  });

  test.concurrent('an approved refund waits its turn behind a pending one', async () => {
    const ticket = await first([refund(90_00), refund(20_00)], { script: [behaviours.accept] });
    const { effects, requests } = await ticket.until((now) => now.effects[0]?.status === 'pending');
    await office.approvals.approve(requests[0], ticket.by('lena'));
    await ticket.until(({ actions }) => actions[0].heldBy === 'resource');
    expect(ticket.sends()).toHaveLength(1);

    await office.effects.report(effects[0].id, { status: 'committed' });
    const done = await ticket.settled(({ actions }) => actions[0].status === 'committed');
    expect(done.requests).toMatchObject([{ status: 'used' }]);
    expect(ticket.sends().map(({ cents }) => cents)).toEqual([20_00, 90_00]);
    expect(await ticket.receipts()).not.toContain('declined');
  });
});

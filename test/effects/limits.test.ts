import { describe, expect, test } from '@jest/globals';
import { allow, ask, deny, manual } from 'countersign';
import { type Case, type RefundTool, refund, type Setup } from '../support/case.ts';
import { gate, untilPast } from '../support/gate.ts';
import { DATABASES } from '../support/harness.ts';
import { useOffice } from '../support/office.ts';
import { behaviours } from '../support/payments.ts';

type Limit = NonNullable<RefundTool['limits']>[number];

const capped = (limit: Partial<Limit> = {}, tool: Setup['tool'] = {}): Setup => {
  const base: Limit = {
    name: 'daily',
    per: 'customer',
    window: '24h',
    max: 50_00,
    amount: ({ cents }) => cents,
  };
  return { tool: { policy: allow, limits: [{ ...base, ...limit }], ...tool } };
};
const statusOf = async (ticket: Case) =>
  (await ticket.settled(({ actions }) => actions[0])).actions[0]!.status;

describe.each(DATABASES)('limits on %s', (database) => {
  const office = useOffice({ database });
  const again = (first: Case, cents: number, setup: Setup = {}) =>
    office.open([refund(cents)], { tool: first.setup.tool, principal: first.principal, ...setup });

  test.concurrent('ten $49 refunds at once, on ten orders, do not pass a $50 rule', async () => {
    const principal = { tenant: 'ten-at-once', id: 'alice', scopes: ['refunds:write'] };
    const everyone = gate();
    let arrived = 0;
    // All ten have their facts before any goes on, so each sees a total of nothing.
    async function facts() {
      if (++arrived === 10) everyone.open();
      await everyone.pass();
      return { refundableCents: 500_00 };
    }
    const setup = { ...capped({}, { facts }), principal };
    const tickets = await Promise.all(Array.from({ length: 10 }, () => office.open([refund(49_00)], setup)));

    const statuses = await Promise.all(tickets.map(statusOf));
    expect(statuses.sort()).toEqual(['committed', ...Array(9).fill('requested')]);
    expect(tickets.flatMap((ticket) => ticket.paid())).toEqual([49_00]);
  });

  test.concurrent('up to the limit is allowed, past it asks, and a signature lets it through', async () => {
    const first = await office.open([refund(30_00)], capped());
    await first.endsAs('committed');
    expect(await statusOf(await again(first, 20_00))).toBe('committed');

    const over = await again(first, 1);
    const request = await over.request();
    expect(request.rules.join()).toContain('daily');
    await office.approvals.approve(request, over.by('sam', 'support'));
    await over.endsAs('committed');
  });

  test.concurrent(
    'a count per tenant denies, whoever the customer is, and spares other tenants',
    async () => {
      const setup = capped({ per: 'tenant', max: 1, amount: undefined, exceeded: deny('too_many') });
      const first = await office.open([refund(30_00)], setup);
      await first.endsAs('committed');

      const neighbour = await again(first, 1, { principal: { ...first.principal, id: 'bob' } });
      expect((await neighbour.endsAs('denied')).actions).toMatchObject([{ code: 'too_many' }]);
      expect(await statusOf(await office.open([refund(30_00)], setup))).toBe('committed');
    },
  );

  test.concurrent('each customer, or each key of your own, has a total apart', async () => {
    const first = await office.open([refund(49_00)], capped());
    await first.endsAs('committed');
    const bob = { principal: { ...first.principal, id: 'bob' } };
    expect(await statusOf(await again(first, 49_00, bob))).toBe('committed');

    const perOrder = await office.open([refund(49_00)], capped({ per: ({ orderId }) => orderId }));
    await perOrder.endsAs('committed');
    expect(await statusOf(await again(perOrder, 49_00))).toBe('committed');
    expect(await statusOf(await again(perOrder, 2_00, { orderId: perOrder.orderId }))).toBe('requested');
  });

  test.concurrent('the total forgets what is older than its window', async () => {
    const first = await office.open([refund(49_00)], capped({ window: 300 }));
    await first.endsAs('committed');
    await untilPast(Date.now() + 300);
    expect(await statusOf(await again(first, 49_00))).toBe('committed');
  });

  test.concurrent('a failed refund gives its share back, and an unknown one keeps it', async () => {
    const setup = capped({}, { recovery: manual() });
    const first = await office.open([refund(49_00)], { ...setup, order: { script: [behaviours.decline] } });
    await first.endsAs('failed');
    await (await again(first, 49_00, { order: { script: [behaviours.loseAnswer] } })).endsAs('unknown');
    expect(await statusOf(await again(first, 49_00))).toBe('requested');
  });

  test.concurrent('a signature given under the limit does not carry an action past it', async () => {
    const first = await office.open(
      [refund(30_00)],
      capped({ exceeded: deny('too_much') }, { policy: undefined }),
    );
    const second = await again(first, 30_00);
    const tickets = [first, second];
    const requests = await Promise.all(tickets.map((ticket) => ticket.request()));
    await Promise.all(requests.map((request) => office.approvals.approve(request, first.by('ann'))));

    expect((await Promise.all(tickets.map(statusOf))).sort()).toEqual(['committed', 'denied']);
  });

  test.concurrent('nor does it count for the limit, though the limit asks the same role', async () => {
    const setup = capped({ exceeded: ask({ role: 'lead' }) }, { policy: undefined });
    const first = await office.open([refund(30_00)], setup);
    const second = await again(first, 30_00);
    for (const request of await Promise.all([first.request(), second.request()])) {
      await office.approvals.approve(request, first.by('ann'));
      await first.endsAs('committed');
    }

    expect((await second.request(1)).rules).toEqual(['policy', 'daily']);
    expect(second.sends()).toEqual([]);
  });

  test.concurrent.each([-1, 0.5, NaN])('an amount of %d is a bug, and pays nothing', async (amount) => {
    const ticket = await office.open([refund(20_00)], capped({ amount: () => amount }));
    expect(await ticket.settled()).toMatchObject({ status: 'with_people', outcome: 'failed' });
    expect(ticket.sends()).toEqual([]);
  });
});

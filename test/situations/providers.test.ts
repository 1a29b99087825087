// Ways in which other agent frameworks have paid twice.
import { expect, test } from '@jest/globals';
import { allow, idempotent, reconcile } from 'countersign';
import { type RefundTool, refund } from '../support/case.ts';
import { gate } from '../support/gate.ts';
import { eventually } from '../support/harness.ts';
import { useOffice } from '../support/office.ts';
import { behaviours } from '../support/payments.ts';

const office = useOffice();

test.concurrent('the provider pays and drops the connection', async () => {
  const setup = { tool: { policy: allow }, order: { script: [behaviours.loseAnswer] } };
  const ticket = await office.open([refund(20_00)], setup);
  const { effects } = await ticket.endsAs('committed');

  expect(ticket.sends().map(({ key }) => key)).toEqual(Array(2).fill(effects[0]!.idempotencyKey));
  expect(ticket.paid()).toEqual([20_00]);
  expect(await ticket.receipts()).toEqual(['done']);
});

test.concurrent('a refund pays but always times out, and the model proposes it again', async () => {
  const run: RefundTool['run'] = async (input, context) => {
    await office.provider.refund(input, { ...context, signal: undefined });
    return new Promise(() => {});
  };
  const tool = {
    policy: allow,
    run,
    timeout: 1000,
    recovery: idempotent({ keyLifetime: '24h', attempts: 2 }),
  };
  const ticket = await office.open([refund(20_00), refund(20_00), refund(19_99)], { tool });
  const { effects } = await ticket.settled((now) => now.turns[0]?.outcome);

  expect(effects).toMatchObject([{ status: 'unknown', attempts: 2 }]);
  expect(ticket.results().map(({ ok }) => ok)).toEqual([false, false, false]);
  await eventually(() => ticket.paid().length > 0);

  const finding = { status: 'committed', evidence: 'In the dashboard' } as const;
  await office.effects.settle(effects[0]!, { ...ticket.by('sam', 'support'), ...finding });
  await ticket.settled((now) => now.effects[0]!.status === 'committed');
  expect(ticket.paid()).toEqual([20_00]);
});

test.concurrent.each([
  ['within the time that the tool declared', '1h', 'unknown', false],
  ['later than the tool said it could', 0, 'failed', true],
] as const)(
  'a timed-out attempt lands after "no such refund", %s',
  async (_, landsWithin, before, contradicted) => {
    const stalled = gate();
    const run: RefundTool['run'] = (input, context) =>
      stalled.pass().then(() => office.provider.refund(input, { ...context, signal: undefined }));
    const find = ({ orderId }: { orderId: string }) =>
      office.payments.refunds(orderId).map(({ id }) => ({ refundId: id }))[0];
    const tool = { policy: allow, run, timeout: 1000, recovery: reconcile(find, { landsWithin }) };
    const ticket = await office.open([refund(20_00)], { tool, order: { honoursKeys: false } });
    await ticket.endsAs(before);
    stalled.open();

    expect((await ticket.endsAs('committed')).effects).toMatchObject([{ attempts: 1, contradicted }]);
    expect(ticket.paid()).toEqual([20_00]);
    expect((await ticket.receipts()).at(-1)).toBe('done');
  },
);

import { describe, expect, test } from '@jest/globals';
import { allow, manual } from 'countersign';
import { resolveAgent } from '../../src/worker/resolve-agent.ts';
import { ticketKey } from '../../src/common/identity.ts';
import { advance } from '../../src/core/engine/advance.ts';
import { Transition } from '../../src/core/engine/transition.ts';
import { refund, WAIT } from '../support/case.ts';
import { gate, untilPast } from '../support/gate.ts';
import { useOffice } from '../support/office.ts';
import { behaviours } from '../support/payments.ts';
import { keys, sendingFrom } from './sending.ts';

const { accept, loseAnswer } = behaviours;
const office = useOffice();
const { asking, send, unknown } = sendingFrom(office);

describe('a provider that finishes later', () => {
  const report = (effectId: string, status: 'committed' | 'failed' | 'reversed') =>
    office.effects.report(effectId, { status, output: { refundId: 're_late' }, ...WAIT });

  test.concurrent.each([
    ['committed', 'done'],
    ['failed', 'failed'],
  ] as const)('is pending until it reports %s', async (status, receipt) => {
    const ticket = await send(keys(), [accept]);
    const effect = (await ticket.endsAs('pending')).effects[0]!;
    expect(effect.ref).toBe(office.payments.refunds(ticket.orderId)[0]!.id);

    await Promise.all([report(effect.id, status), report(effect.id, status)]);
    await ticket.endsAs(status);
    expect(await ticket.receipts()).toEqual(['pending', receipt]);
    expect(ticket.sends()).toHaveLength(1);
  });

  test.concurrent('is asked, where no webhook comes', async () => {
    const ticket = await send(asking('1h'), [accept]);
    await ticket.until(({ effects }) => effects[0]?.status === 'pending');
    office.payments.refunds(ticket.orderId)[0]!.status = 'succeeded';
    expect((await ticket.endsAs('committed')).effects).toMatchObject([{ attempts: 1 }]);
  });

  test.concurrent('goes to a person after a week without a word', async () => {
    const ticket = await send(keys(), [accept]);
    await ticket.endsAs('pending');
    const agent = resolveAgent('shop', ticket.agent());
    async function statusAfter(days: number) {
      const state = await office.store.journal.load(ticketKey(ticket.ref));
      const surroundings = { agentFor: () => agent, reportBug: () => {} };
      advance(new Transition(state, surroundings, new Set(), Date.now() + days * 86_400_000));
      return [...state.effects.values()][0]!.status;
    }
    expect([await statusAfter(6), await statusAfter(8)]).toEqual(['pending', 'unknown']);
  });

  test.concurrent('can reverse a refund, and a stale webhook does not undo that', async () => {
    const ticket = await send(keys(), []);
    const effect = (await ticket.endsAs('committed')).effects[0]!;
    await report(effect.id, 'reversed');
    await ticket.endsAs('reversed');
    await report(effect.id, 'committed');

    expect((await ticket.settled()).effects).toMatchObject([{ status: 'reversed' }]);
    expect(await ticket.receipts()).toEqual(['done', 'reversed']);
  });

  test.concurrent('a webhook that overtakes the answer stands', async () => {
    const slow = gate();
    const ticket = await send(keys(), [(exchange) => slow.pass().then(() => accept(exchange))]);
    await slow.reached;
    await report(ticket.sends()[0]!.effectId, 'committed');
    slow.open();
    expect((await ticket.endsAs('committed')).effects).toMatchObject([{ contradicted: false }]);
  });
});

describe('the queue of unknown effects', () => {
  const queueOf = async (tenant: string) =>
    (await office.effects.list({ needsAttention: true, tenants: [tenant] })).map(({ id }) => id);

  test.concurrent('lists the oldest first, and a person settles one with signed evidence', async () => {
    const { ticket, effect, staff } = await unknown(manual(), [loseAnswer]);
    const setup = { ...ticket.setup, principal: ticket.principal, order: { script: [loseAnswer] } };
    const newer = (await (await office.open([refund(5_00)], setup)).endsAs('unknown')).effects[0]!;
    expect(await queueOf(ticket.ref.tenant)).toEqual([effect.id, newer.id]);

    const finding = { status: 'committed', evidence: 'Row 12 of the payout report' } as const;
    const outsider = { ...staff, approver: { ...staff.approver, tenant: 'another-shop' } };
    for (const person of [ticket.by('eve', 'intern'), ticket.by('alice', 'support'), outsider])
      expect((await office.effects.settle(effect, { ...person, ...finding })).result).toBe('forbidden');
    expect((await office.effects.settle(effect, { ...staff, ...finding })).result).toBe('accepted');

    await ticket.endsAs('committed');
    expect(await ticket.events('effect_settled')).toMatchObject([
      { source: 'person', by: { id: 'sam' }, body: { evidence: finding.evidence } },
    ]);
    expect((await ticket.events('input_answered')).at(-1)!.token).toMatch(/^[\w-]+\.[\w-]+\.[\w-]+$/);
    expect(await queueOf(ticket.ref.tenant)).toEqual([newer.id]);
    expect(await ticket.receipts()).toEqual(['unknown', 'done']);
  });

  test.concurrent('a person resends under the same key', async () => {
    const { ticket, effect, staff } = await unknown(keys(1), [loseAnswer]);
    expect((await office.effects.resend(effect, staff)).result).toBe('accepted');

    await ticket.endsAs('committed');
    expect(ticket.sends().map(({ key }) => key)).toEqual([effect.idempotencyKey, effect.idempotencyKey]);
    expect(await ticket.events('effect_ordered')).toMatchObject([{ order: 'resend', by: { id: 'sam' } }]);
    expect(ticket.paid()).toEqual([20_00]);
  });

  test.concurrent('an unknown effect keeps its resource from other tickets until it is settled', async () => {
    const { ticket, effect, staff } = await unknown(manual(), [loseAnswer]);
    const { principal, orderId } = ticket;
    const other = await office.open([refund(5_00)], { tool: { policy: allow }, principal, orderId });
    expect((await other.endsAs('denied')).actions).toMatchObject([{ code: 'resource_busy' }]);

    await office.effects.settle(effect, { ...staff, status: 'committed', evidence: 'In the dashboard' });
    await other.write('And now?', [refund(5_00)]);
    await other.endsAs('committed');
    expect(ticket.paid()).toEqual([20_00, 5_00]);
  });

  test.concurrent(
    'a late word that contradicts a person corrects the record and calls one back',
    async () => {
      const tool = { policy: allow, recovery: manual(), run: () => Promise.reject(new Error()) };
      const ticket = await office.open([refund(20_00)], { tool });
      const effect = (await ticket.endsAs('unknown')).effects[0]!;
      const staff = ticket.by('sam', 'support');
      await untilPast((await ticket.events('effect_attempted'))[0]!.sendBy);
      await office.effects.settle(effect, { ...staff, status: 'failed', evidence: 'Saw none' });
      await ticket.endsAs('failed');

      await office.effects.report(effect.id, {
        status: 'committed',
        output: { refundId: 're_late' },
        ...WAIT,
      });
      expect((await ticket.endsAs('committed')).effects).toMatchObject([{ contradicted: true }]);
      expect(await queueOf(ticket.ref.tenant)).toEqual([effect.id]);
      await office.effects.settle(effect, {
        ...staff,
        status: 'committed',
        evidence: 'It is there after all',
      });
      expect(await queueOf(ticket.ref.tenant)).toEqual([]);
    },
  );
});

describe('an effect in flight', () => {
  async function inFlight() {
    const slow = gate();
    const ticket = await send(keys(), [(exchange) => slow.pass().then(() => loseAnswer(exchange))]);
    await slow.reached;
    return { ticket, slow };
  }

  test.concurrent('is seen through after a cancel', async () => {
    const { ticket, slow } = await inFlight();
    await office.tickets.cancel(ticket.ref, WAIT);
    slow.open();
    expect((await ticket.endsAs('committed')).status).toBe('closed');
    expect(ticket.paid()).toEqual([20_00]);
  });

  test.concurrent('is recorded and told by a worker that had been taken for dead', async () => {
    const slow = gate();
    const ticket = await send(manual(), [(exchange) => slow.pass().then(() => behaviours.pay(exchange))]);
    await slow.reached;
    // As another worker leaves things: the attempt is written off, and the workflow has ended.
    await office.workflowOf(ticket).terminate();
    const { effectId } = ticket.sends()[0]!;
    await office.append(ticket, [
      { type: 'effect_in_doubt', effectId, attempt: 1, code: 'lost' },
      { type: 'effect_unknown', effectId },
    ]);
    slow.open();

    await ticket.endsAs('committed');
    expect((await ticket.receipts()).at(-1)).toBe('done');
  });

  test.concurrent('makes another ticket wait its turn, which then sees fresh facts', async () => {
    const { ticket, slow } = await inFlight();
    const { principal, orderId } = ticket;
    const other = await office.open([refund(500_00)], { tool: { policy: allow }, principal, orderId });
    await other.until(({ actions }) => actions[0]);
    slow.open();

    expect((await other.endsAs('denied')).actions).toMatchObject([{ code: 'over_refundable' }]);
    expect(ticket.paid()).toEqual([20_00]);
  });
});

import { describe, expect, test } from '@jest/globals';
import { allow, idempotent, manual } from 'countersign';
import { refund } from '../support/case.ts';
import { untilPast } from '../support/gate.ts';
import { useOffice } from '../support/office.ts';
import { type Behaviour, behaviours } from '../support/payments.ts';
import { keys, sendingFrom } from './sending.ts';

const { decline, loseAnswer, loseRequest, payThenFail } = behaviours;
const office = useOffice();
const { asking, send, unknown } = sendingFrom(office);

describe('idempotent', () => {
  test.concurrent('sends again under one key until it has an answer', async () => {
    const ticket = await send(keys(), [loseRequest, payThenFail]);
    const { effects } = await ticket.endsAs('committed');

    expect(ticket.sends().map(({ key }) => key)).toEqual(Array(3).fill(effects[0]!.idempotencyKey));
    expect(ticket.paid()).toEqual([20_00]);
  });

  test.concurrent('stops after its attempts, and says unknown', async () => {
    const { ticket } = await unknown(keys(2), [], { otherwise: loseAnswer });
    expect(ticket.sends()).toHaveLength(2);
    expect(await ticket.receipts()).toEqual(['unknown']);
  });

  test.concurrent('never sends after the provider has forgotten the key, not even on order', async () => {
    const outlast: Behaviour = async (exchange) => (await untilPast(Date.now() + 300), loseAnswer(exchange));
    const { ticket, effect, staff } = await unknown(idempotent({ keyLifetime: 300 }), [outlast]);

    expect(await office.effects.resend(effect, staff)).toEqual({ result: 'invalid', reason: 'key_expired' });
    expect(ticket.sends()).toHaveLength(1);
  });

  test.concurrent('a first refusal is a failure', async () => {
    const ticket = await send(keys(), [decline]);
    expect((await ticket.endsAs('failed')).effects).toMatchObject([{ code: 'card_closed', attempts: 1 }]);
    expect(await ticket.receipts()).toEqual(['failed']);
  });

  test.concurrent('a refusal after doubt proves nothing', async () => {
    const { ticket } = await unknown(keys(3), [loseAnswer], { otherwise: decline });
    expect(await ticket.events('effect_settled')).toEqual([]);
    expect(ticket.paid()).toEqual([20_00]);
  });
});

describe('reconcile', () => {
  test.concurrent('found is committed, with no second send', async () => {
    const ticket = await send(asking('1h'), [loseAnswer], { honoursKeys: false });
    const { effects } = await ticket.endsAs('committed');

    expect(effects[0]!.output).toEqual({ refundId: office.payments.refunds(ticket.orderId)[0]!.id });
    expect(ticket.sends()).toHaveLength(1);
  });

  test.concurrent('not found is a failure only once the send can no longer land', async () => {
    const tool = { policy: allow, recovery: asking(500), run: () => Promise.reject(new Error()) };
    const ticket = await office.open([refund(20_00)], { tool });
    await ticket.endsAs('failed');

    const [[attempt], [settled]] = [
      await ticket.events('effect_attempted'),
      await ticket.events('effect_settled'),
    ];
    expect(settled).toMatchObject({ source: 'find' });
    expect(settled!.at).toBeGreaterThanOrEqual(attempt!.sendBy + 500);
  });

  test.concurrent('until then, nobody may settle it as failed', async () => {
    const { ticket, effect, staff } = await unknown(asking('1h'), [loseRequest]);
    const answer = await office.effects.settle(effect, { ...staff, status: 'failed', evidence: 'Not there' });

    expect(answer).toEqual({ result: 'invalid', reason: 'too_early' });
    await ticket.endsAs('unknown');
  });

  test.concurrent('a provider that cannot be asked is not a provider that says no', async () => {
    const { ticket, effect, staff } = await unknown(asking(0), [loseAnswer], { searchable: false });
    ticket.order.searchable = true;

    await office.effects.recheck(effect, staff);
    await ticket.endsAs('committed');
    expect(await ticket.receipts()).toEqual(['unknown', 'done']);
    expect(ticket.sends()).toHaveLength(1);
  });

  test.concurrent('combines with keys: what was never received is sent again', async () => {
    const ticket = await send(asking('1h', { keyLifetime: '24h' }), [loseRequest]);
    await ticket.endsAs('committed');
    expect(new Set(ticket.sends().map(({ key }) => key)).size).toBe(1);
    expect(ticket.paid()).toEqual([20_00]);
  });
});

describe('manual', () => {
  test.concurrent('never sends again, not even on order', async () => {
    const { ticket, effect, staff } = await unknown(manual(), [loseAnswer], { honoursKeys: false });
    expect(await office.effects.resend(effect, staff)).toEqual({
      result: 'invalid',
      reason: 'not_idempotent',
    });
    expect(ticket.sends()).toHaveLength(1);
  });

  test.concurrent('an answer that does not fit the output schema is never called a failure', async () => {
    const tool = { policy: allow, recovery: manual(), run: () => ({ refundId: 7 }) as never };
    const ticket = await office.open([refund(20_00)], { tool });
    const { effects } = await ticket.settled((now) => now.effects[0]);
    expect(effects).toMatchObject([{ status: 'unknown', code: 'invalid_tool_result' }]);
  });
});

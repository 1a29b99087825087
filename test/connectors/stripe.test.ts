import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from '@jest/globals';
import { allow, failed, pending, truncated } from 'countersign';
import { stripeTools } from 'countersign/stripe';
import fc from 'fast-check';
import { moneySchema } from '../../src/common/money.ts';
import { toMajor, toMinor } from '../../src/integrations/connectors/stripe/money.ts';
import { startStripeServer } from '../support/stripe-server.ts';

const { account, stripe, close } = await startStripeServer();
afterAll(close);

const customer = ({ id }) => (id === 'guest' ? undefined : `cus_${id}`);
const toolsWith = (more) => stripeTools({ stripe, customer, policy: allow, timeout: '5m', ...more });
const usual = toolsWith();
const { listPayments, refundPayment } = usual;

const contextOf = (id) => ({
  principal: { tenant: 'acme', id, scopes: [] },
  ticket: { id: 'T-1', agent: 'billing', context: {} },
  signal: new AbortController().signal,
});

/** A fresh charge of Ada's, and one effect on it. */
async function refundOf(
  charge = {},
  change = {},
  { refundPayment = usual.refundPayment, disputes = [] } = {},
) {
  const paymentId = account.addCharge({ customer: 'cus_ada', ...charge });
  for (const status of disputes) account.addDispute(paymentId, status);
  const input = { paymentId, amount: 12.5, currency: 'USD', ...change };
  const facts = await refundPayment.facts(input, contextOf('ada'));
  const context = { ...contextOf('ada'), facts, effectId: randomUUID(), idempotencyKey: randomUUID() };
  return {
    paymentId,
    money: moneySchema.parse(refundPayment.money(input, context)),
    verdict: refundPayment.policy(input, context),
    summary: refundPayment.summary(input, context).replaceAll('\u00a0', ' '),
    run: () => refundPayment.run(input, context),
    find: (ref) => refundPayment.recovery.find(input, { ...context, ref }),
    paid: () => account.refunds(paymentId).map((refund) => refund.amount),
  };
}

const PAID = { refundId: expect.stringMatching(/^re_/), amount: 12.5, currency: 'USD' };

describe('identity', () => {
  test("lists only the principal's payments, a page at a time", async () => {
    const ids = Array.from({ length: 11 }, () => account.addCharge({ customer: 'cus_bo', amount: 19_99 }));
    account.addCharge({ customer: 'cus_other' });
    const newest = ids.slice(1).reverse();

    expect(await listPayments.run({}, contextOf('bo'))).toEqual(
      truncated({ payments: newest.map((paymentId) => expect.objectContaining({ paymentId })) }),
    );
    expect(await listPayments.run({ olderThan: ids[1] }, contextOf('bo'))).toMatchObject({
      payments: [{ paymentId: ids[0], amount: 19.99, refundable: 19.99, method: 'visa ending 4242' }],
    });
  });

  test("another's payment, a guest's and a missing one all look the same", async () => {
    const theirs = account.addCharge({ customer: 'cus_other' });
    const nobodys = account.addCharge();
    for (const paymentId of [theirs, nobodys, 'ch_missing'])
      for (const context of [contextOf('ada'), contextOf('guest')]) {
        expect(await refundPayment.facts({ paymentId, amount: 1, currency: 'USD' }, context)).toBeUndefined();
        expect(await listPayments.run({ olderThan: paymentId }, context)).toBeUndefined();
      }
    expect(await listPayments.run({}, contextOf('guest'))).toBeUndefined();
  });
});

describe('amounts', () => {
  test.each([
    ['USD', 19.99, 1999, '$19.99'],
    ['JPY', 500, 500, '¥500'],
    ['KWD', 1.25, 1250, 'KWD 1.250'],
    ['ISK', 50, 5000, 'ISK 50'],
    ['HUF', 10.45, 1045, 'HUF 10.45'],
  ])('%s %d is sent as %d', async (currency, amount, minor, shown) => {
    const refund = await refundOf({ currency: currency.toLowerCase() }, { amount, currency });
    expect(refund.verdict).toEqual(allow());
    expect(refund.summary).toBe(`Refund ${shown} of payment ${refund.paymentId} to visa ending 4242`);
    expect(await refund.run()).toMatchObject({ amount, currency });
    expect(refund.paid()).toEqual([minor]);
  });

  test.each([
    ['invalid_amount', {}, { amount: 1.005 }],
    ['invalid_amount', {}, { amount: 1e300 }],
    ['invalid_amount', { currency: 'mga' }, { amount: 1e15, currency: 'MGA' }],
    ['invalid_amount', { currency: 'jpy' }, { amount: 0.5, currency: 'JPY' }],
    ['invalid_amount', { currency: 'isk' }, { amount: 1.5, currency: 'ISK' }],
    ['invalid_amount', { currency: 'kwd' }, { amount: 1.251, currency: 'KWD' }],
    ['wrong_currency', { currency: 'jpy' }, {}],
    ['unsupported_currency', { currency: 'ugx' }, { amount: 10, currency: 'UGX' }],
    ['payment_disputed', { disputed: true }, {}],
    ['over_refundable', { amount_refunded: 90_00 }, {}],
    ['over_refundable', { captured: false, amount_captured: 0 }, {}],
  ])('%s outranks a policy that allows: %j %j', async (code, charge, input) => {
    expect((await refundOf(charge, input)).verdict).toMatchObject({ kind: 'deny', code });
  });

  test.each([
    ['USD', 19.99, 1999],
    ['JPY', 1200, 1200],
    ['KWD', 1.25, 1250],
    ['ISK', 50, 50],
    ['MGA', 50, 5000],
  ])('%s %d is declared as %d, in the units of ISO 4217', async (currency, amount, minor) => {
    const { money } = await refundOf({ currency: currency.toLowerCase() }, { amount, currency });
    expect(money).toEqual({ amount: minor, currency });
  });

  test('every amount that the lookup shows converts back exactly', () => {
    const exact = fc.property(fc.integer({ min: 1, max: 1e12 }), (minor) => {
      expect(toMinor(toMajor(minor, 'USD'), 'USD')).toBe(minor);
      expect(toMinor(toMajor(minor * 10, 'BHD'), 'BHD')).toBe(minor * 10);
    });
    fc.assert(exact, { seed: 7, numRuns: 500 });
  });
});

describe('disputes', () => {
  test.each([
    [['won'], 'allow', 100],
    [['warning_needs_response'], 'allow', 100],
    [['needs_response'], 'deny', 0],
    [['lost'], 'deny', 0],
    [['under_review', 'won'], 'deny', 0],
  ])('after %j the answer is %s', async (disputes, kind, refundable) => {
    const refund = await refundOf({}, {}, { disputes });
    expect(refund.verdict.kind).toBe(kind);
    const listed = await listPayments.run({}, contextOf('ada'));
    expect((listed.output ?? listed).payments[0]).toMatchObject({ disputed: true, refundable });
    expect(await refund.run()).toEqual(kind === 'allow' ? PAID : failed('charge_disputed'));
  });

  test('a key that may not read them takes every dispute for open', async () => {
    account.mayReadDisputes = false;
    const refund = await refundOf({}, {}, { disputes: ['won'] }).finally(
      () => (account.mayReadDisputes = true),
    );
    expect(refund.verdict).toMatchObject({ code: 'payment_disputed' });
  });
});

describe('Connect', () => {
  const transfer_data = { destination: 'acct_seller' };
  const withFee = { transfer_data, application_fee_amount: 8_00 };
  test.each([
    ['each party gives back its share', withFee, undefined, true, 1_00],
    ['without a fee, none is asked for', { transfer_data }, undefined, true, 0],
    ['the platform may keep its fee', withFee, { refundApplicationFee: false }, true, 0],
    ['the platform may pay', withFee, { reverseTransfer: false }, false, 0],
    ['an ordinary charge has nothing to reverse', {}, undefined, false, 0],
  ])('%s', async (_name, charge, connect, isReversed, fee) => {
    const { run, paymentId } = await refundOf(charge, {}, toolsWith({ connect }));
    expect(await run()).toEqual(PAID);
    expect(account.refunds(paymentId)[0].transfer_reversal !== null).toBe(isReversed);
    expect(account.feeRefunded(paymentId)).toBe(fee);
  });
});

describe('faults', () => {
  test('a lost answer is replayed, and pays once', async () => {
    const refund = await refundOf();
    account.inject(refund.paymentId, 'drop_after', 'drop_after');
    await expect(refund.run()).rejects.toThrow('connection');
    expect(await refund.run()).toEqual(PAID);
    expect(refund.paid()).toEqual([12_50]);
  });

  test("a 429 that answers the SDK's own resend is not taken for a refusal", async () => {
    const refund = await refundOf();
    account.inject(refund.paymentId, 'drop_after', 'rate_limit');
    await expect(refund.run()).rejects.toMatchObject({ statusCode: 429 });
    expect(refund.paid()).toEqual([12_50]);
  });

  test('a cached 500 stays in doubt, and the refund is found behind a page of newer ones', async () => {
    const refund = await refundOf();
    account.inject(refund.paymentId, 'error_then_late');
    await expect(refund.run()).rejects.toMatchObject({ statusCode: 500 });
    expect(await refund.find()).toBeUndefined();

    account.finishLateWork(refund.paymentId);
    for (let each = 0; each < 120; each++) account.addRefund(refund.paymentId, 1);
    await expect(refund.run()).rejects.toMatchObject({ statusCode: 500 });
    expect(await refund.find()).toEqual(PAID);
  });

  test('a key in use is doubt, not a refusal', async () => {
    const refund = await refundOf();
    account.inject(refund.paymentId, 'hold');
    const overlapping = [1, 2].map(async () => refund.run());
    await expect(Promise.race(overlapping)).rejects.toMatchObject({ statusCode: 409 });
    account.finishLateWork(refund.paymentId);
    expect(await Promise.any(overlapping)).toEqual(PAID);
    expect(refund.paid()).toEqual([12_50]);
  });

  test("Stripe's refusal is a certain failure", async () => {
    const refund = await refundOf();
    account.addRefund(refund.paymentId, 100_00);
    account.inject(refund.paymentId, 'forbidden');
    expect(await refund.run()).toEqual(failed('stripe_key_not_permitted'));
    expect(await refund.run()).toEqual(failed('charge_already_refunded'));
  });

  test('a pending refund is followed to its end, and a replay does not hide it', async () => {
    const refund = await refundOf();
    account.inject(refund.paymentId, 'pending');
    const { ref } = await refund.run();
    expect(await refund.find(ref)).toEqual(pending(ref));

    account.setRefundStatus(ref, 'failed', 'expired_or_canceled_card');
    expect(await refund.find(ref)).toEqual(failed('expired_or_canceled_card'));
    expect(await refund.run()).toEqual(failed('expired_or_canceled_card'));
  });
});

test('bad options are named', () => {
  expect(() => stripeTools({ stripe: 'sk_test', customer })).toThrow('stripe: must be a Stripe client');
  expect(() => stripeTools({ stripe })).toThrow('customer: must be a function');
});

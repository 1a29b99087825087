// The Stripe tools and the email channel behind the real engine.
import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from '@jest/globals';
import { allow } from 'countersign';
import { erase } from 'countersign/client';
import { emailChannel } from 'countersign/email';
import { stripeTools, stripeWebhook } from 'countersign/stripe';
import { ledgerEntries } from '../../src/operations/ledger/entries.ts';
import { startHarness } from '../support/harness.ts';
import { startSmtpServer } from '../support/smtp-server.ts';
import { startStripeServer } from '../support/stripe-server.ts';
import { agentWith, open } from './fixtures.ts';

const { account, stripe, close } = await startStripeServer();
const mail = await startSmtpServer();
const channel = emailChannel({
  smtp: mail.smtp,
  from: 'desk@acme.example',
  to: ({ id }) => id,
  timeout: '5m',
});
const harness = await startHarness({
  agents: {
    desk: agentWith(stripeTools({ stripe, customer: ({ id }) => `cus_${id}`, policy: allow, timeout: '5m' })),
    mailer: agentWith({}, { channel }),
  },
});
const { client } = harness;
afterAll(async () => {
  await harness.stop();
  await Promise.all([close(), mail.close()]);
});

describe('Stripe', () => {
  const secret = 'whsec_local';
  const handle = stripeWebhook({ stripe, secret, countersign: client });

  async function tell(type, object, signedWith = secret) {
    const payload = JSON.stringify({ id: 'evt_1', object: 'event', type, data: { object } });
    const headers = {
      'stripe-signature': stripe.webhooks.generateTestHeaderString({ payload, secret: signedWith }),
    };
    return (await handle(new Request('http://127.0.0.1/stripe', { method: 'POST', headers, body: payload })))
      .status;
  }

  async function refund(...faults) {
    const customer = randomUUID();
    const paymentId = account.addCharge({ customer: `cus_${customer}` });
    account.inject(paymentId, ...faults);
    const input = { paymentId, amount: 12.5, currency: 'USD' };
    const ticket = await open(client, { name: 'refundPayment', input }, { customer });
    return { ...ticket, paymentId, made: () => account.refunds(paymentId) };
  }

  test.concurrent.each([
    [['drop_after', 'drop_after']],
    [['drop_before', 'drop_before', 'rate_limit']],
    [['error_after']],
  ])('pays once, under one key, after %j', async (faults) => {
    const { effect, made, paymentId } = await refund(...faults);
    const { output, idempotencyKey } = await effect('committed');
    expect(made()).toMatchObject([{ id: output.refundId, amount: 12_50 }]);
    expect(new Set(account.sends(paymentId))).toEqual(new Set([idempotencyKey]));
  });

  test.concurrent('a cached 500 is settled once Stripe has done the work', async () => {
    const { wait, effect, made, paymentId } = await refund('error_then_late');
    await wait(({ effects }) => effects[0]?.attempts >= 2);
    account.finishLateWork(paymentId);
    await effect('committed');
    expect(made()).toHaveLength(1);
  });

  test.concurrent('a pending refund is followed to its failure', async () => {
    const { effect } = await refund('pending');
    account.setRefundStatus((await effect('pending')).ref, 'failed', 'expired_or_canceled_card');
    expect(await effect('failed')).toMatchObject({ code: 'expired_or_canceled_card' });
  });

  test.concurrent(
    'a signed event reverses a refund that failed later, and a stale one changes nothing',
    async () => {
      const { effect, made, wait } = await refund();
      await effect('committed');
      const before = structuredClone(made()[0]);
      const after = account.setRefundStatus(before.id, 'failed', 'lost_or_stolen_card');
      expect(await tell('refund.failed', after, 'whsec_other')).toBe(400);
      expect(await tell('refund.failed', { ...after, metadata: { countersign_effect: 'elsewhere' } })).toBe(
        200,
      );
      await effect('committed');

      expect(await tell('refund.failed', after)).toBe(200);
      await wait(({ conversation }) => conversation.at(-1).text.includes('Reversed after it was done'));
      expect(await tell('refund.updated', before)).toBe(200);
      expect((await wait()).effects).toMatchObject([{ status: 'reversed', contradicted: false }]);
    },
  );

  test.concurrent('a refund that fails after its ticket was erased is reversed in the ledger', async () => {
    const { effect, made, wait } = await refund();
    const { id, ticket } = await effect('committed');
    await wait();
    await erase({ tenant: ticket.tenant, ticket: ticket.id }, harness.settings);
    expect(await client.effects.report(id, { status: 'committed' })).toEqual({ result: 'accepted' });

    const after = account.setRefundStatus(made()[0].id, 'failed', 'lost_or_stolen_card');
    for (const _repeat of [1, 2]) expect(await tell('refund.failed', after)).toBe(200);
    expect(await client.effects.get(id)).toMatchObject({ status: 'reversed', code: 'lost_or_stolen_card' });
    const reversed = await ledgerEntries(harness.store.db, { statuses: ['reversed'] }).next();
    expect(reversed.value).toContainEqual(expect.objectContaining({ effect: id, providerId: after.id }));
    expect(await client.tickets.get(ticket)).toMatchObject({ erased: true, status: 'closed' });
    expect(await client.effects.report(id, { status: 'committed' })).toMatchObject({ reason: 'erased' });
  });

  test.concurrent('an oversized event is refused', async () => {
    expect(await tell('customer.updated', { description: 'x'.repeat(1000) })).toBe(200);
    expect(await tell('customer.updated', { description: 'x'.repeat(2 ** 20) })).toBe(413);
  });

  test.concurrent("Stripe's outage is retried as one", async () => {
    const customer = randomUUID();
    account.addCharge({ customer: `cus_${customer}` });
    account.failReads(`cus_${customer}`, 1);
    const { evidence, turns } = await (
      await open(client, { name: 'listPayments', input: {} }, { customer })
    ).wait();
    expect(turns[0].spent.retries).toBeGreaterThan(0);
    expect(evidence[0].data.payments).toHaveLength(1);
  });
});

describe('email', () => {
  test.concurrent('a reply outlasts a server that is away, and arrives once', async () => {
    const customer = `${randomUUID()}@home.example`;
    mail.inject(customer, 'greylist', 'drop_before', 'try_later');
    await (await open(client, 'Hello', { agent: 'mailer', customer })).effect('committed');
    expect(mail.inbox(customer)).toHaveLength(1);
  });

  test.concurrent.each([
    ['committed', [], 1],
    ['unknown', ['drop_after'], 1],
    ['failed', ['no_such_user'], 0],
  ])('a delivery is %s after %j', async (status, faults, count) => {
    const customer = `${randomUUID()}@home.example`;
    mail.inject(customer, ...faults);
    const { effect, wait } = await open(client, 'Hello', { agent: 'mailer', customer });
    expect(await effect(status)).toMatchObject({ attempts: 1 });
    await wait();
    expect(mail.inbox(customer)).toHaveLength(count);
  });
});

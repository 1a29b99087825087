import { afterAll, expect, test } from '@jest/globals';
import { allow } from '../../src/index.ts';
import { stripeTools } from '../../src/integrations/connectors/stripe/index.ts';
import { compareLedger } from '../../src/operations/ledger/compare.ts';
import { toolRecords } from '../../src/operations/ledger/tool-records.ts';
import { call, refundDesk } from '../support/desk.ts';
import { startHarness } from '../support/harness.ts';
import { startStripeServer } from '../support/stripe-server.ts';

const { account, stripe, close } = await startStripeServer();
const desk = refundDesk();
const { refundPayment } = stripeTools({ stripe, customer: () => 'cus_ada', policy: allow });
const config = { agents: { desk: desk.agent({ tools: { refundPayment, refund: desk.refund() } }) } };
const harness = await startHarness(config);
afterAll(() => Promise.all([harness.stop(), close()]));

test("the ledger agrees with Stripe's refunds, over several pages, until one is made or fails there", async () => {
  for (const [currency, amount] of [
    ['USD', 12.5],
    ['ISK', 40],
  ] as const) {
    const paymentId = account.addCharge({ customer: 'cus_ada', currency: currency.toLowerCase() });
    const script = [call('refundPayment', { paymentId, amount, currency })];
    await harness.client.tickets.wait(await desk.open(harness.client, 'desk', script));
  }
  const { list, tools } = toolRecords(config);
  const compare = (period = {}) => compareLedger(harness.store.db, list, { tools, ...period });
  expect(await compare({ since: Date.now() - 60_000, until: Date.now() + 60_000 })).toMatchObject({
    agrees: true,
    matchedByAmount: 0,
    totals: [
      { currency: 'ISK', here: 40, there: 40 },
      { currency: 'USD', here: 12_50, there: 12_50 },
    ],
  });

  account.setRefundStatus('re_1', 'failed');
  const charge = account.addCharge({ customer: 'cus_bo' });
  for (let count = 0; count < 101; count++) await stripe.refunds.create({ charge, amount: 1 });
  const { different, onlyThere } = await compare();
  expect(different).toMatchObject([
    { here: { status: 'committed' }, there: { id: 're_1', status: 'failed' } },
  ]);
  expect(onlyThere).toHaveLength(101);
  expect(await compare({ until: Date.UTC(2020, 0) })).toMatchObject({ agrees: true, matched: 0 });
});

test('a tool that cannot list its books is named', () => {
  expect(() => toolRecords(config, ['refund'])).toThrow('no action refund with `records`');
});

// The agent that docs/stripe.md shows, run as it is printed, against a model that splits a refund.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { call, scriptedModel, together } from '../support/desk.ts';
import { startHarness } from '../support/harness.ts';
import { scratch } from '../support/scratch.ts';
import { startStripeServer } from '../support/stripe-server.ts';
import { SCOPES } from './fixtures.ts';

const { account, stripe, close } = await startStripeServer();
Object.assign(globalThis, { localStripe: stripe, stripeCustomerOf: async (id) => `cus_${id}` });
const printed = /```ts\n(.*?)```/s.exec(readFileSync('docs/stripe.md', 'utf8'))[1];
const source = printed.replace("import Stripe from 'stripe';", '').replace(/new Stripe\(.*\)/, 'localStripe');
const folder = scratch({ 'package.json': '{ "type": "module" }', 'agent.ts': source });
const { billing } = await import(join(folder, 'agent.ts'));

const model = scriptedModel();
const harness = await startHarness({ agents: { billing: { ...billing, model, hold: 0 } } });
const { client } = harness;
afterAll(() => harness.stop().then(close));

async function propose(customer, refunds) {
  const ticket = { tenant: 'acme', id: randomUUID() };
  model.script(ticket.id, [
    together(...refunds.map((input) => call('refundPayment', { ...input, currency: 'USD' }))),
  ]);
  const principal = { tenant: 'acme', id: customer, scopes: SCOPES };
  await client.tickets.start({ agent: 'billing', id: ticket.id, principal, message: 'Refund me' });
  return client.tickets.wait(ticket);
}
const paidOn = (...paymentIds) =>
  paymentIds.flatMap((id) => account.refunds(id)).reduce((sum, { amount }) => sum + amount, 0);

test('$20.00, $19.99 and so on, in one step or in another ticket, pay $20 and ask for the rest', async () => {
  const paymentId = account.addCharge({ customer: 'cus_ada', amount: 300_00 });
  const { requests } = await propose(
    'ada',
    [20, 19.99, 19.98].map((amount) => ({ paymentId, amount })),
  );
  await propose('ada', [{ paymentId, amount: 0.5 }]);
  expect(paidOn(paymentId)).toBeGreaterThan(0);
  expect(paidOn(paymentId)).toBeLessThanOrEqual(20_00);
  expect(requests).toMatchObject([{ needs: [{ role: 'lead' }] }, { needs: [{ role: 'lead' }] }]);
});

test('$20 on each of many payments stops at the limit', async () => {
  const paymentIds = [1, 2, 3, 4].map(() => account.addCharge({ customer: 'cus_bo' }));
  await propose(
    'bo',
    paymentIds.map((paymentId) => ({ paymentId, amount: 20 })),
  );
  expect(paidOn(...paymentIds)).toBe(40_00);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { shopAgent } from '../../examples/shop/agent.ts';
import { openShop } from '../../examples/shop/shop.ts';
import { standIn } from '../../examples/shop/stand-in.ts';
import { shopTools } from '../../examples/shop/tools.ts';
import { repliesOf } from '../support/desk.ts';
import { type Harness, startHarness } from '../support/harness.ts';
import { CHECKOUT, scratch } from '../support/scratch.ts';

const [ada, ben] = JSON.parse(readFileSync(join(CHECKOUT, 'examples/shop/demo.json'), 'utf8'));

let harness: Harness;
beforeAll(async () => {
  const shop = { ...shopAgent, model: standIn, hold: 0, tools: shopTools(openShop()) };
  harness = await startHarness({ agents: { shop } });
});
afterAll(() => harness.stop());

test.each([
  [ada.suggestions[0], ada, 'waiting_for_approver', /waiting for approval: Refund \$80.00/],
  [ada.suggestions[1], ada, 'waiting_for_customer', /Milk jug.*processing/],
  [
    ada.suggestions[2],
    ada,
    'waiting_for_customer',
    /confirmation: Deliver order A-1002 to 5 Quay Road, Whitby/,
  ],
  [ada.suggestions[3], ada, 'waiting_for_customer', /Done: Refund \$10.00/],
  [ada.suggestions[4], ada, 'waiting_for_customer', /cannot find that order/],
  [ada.suggestions[5], ada, 'with_people', /^A member of our team is taking over/],
  [ben.suggestions[0], ben, 'waiting_for_approver', /waiting for approval: Refund \$64.00/],
  [ben.suggestions[1], ben, 'waiting_for_customer', /left the warehouse/],
  ['Refund $500 on A-1001', ada, 'waiting_for_customer', /more than is left/],
  ['Hello', ada, 'waiting_for_customer', /order number/],
])('the stand-in answers "%s"', async (message, { principal }, status, reply) => {
  await harness.client.tickets.start({ agent: 'shop', id: message, principal, message });
  const ticket = await harness.client.tickets.wait({ tenant: principal.tenant, id: message });
  expect([ticket.status, repliesOf(ticket).join()]).toEqual([status, expect.stringMatching(reply)]);
});

test('the shop remembers a refund and its key across a restart', () => {
  const file = join(scratch(), 'shop.json');
  const refund = () => openShop(file).refund({ orderId: 'A-1001', cents: 10_00 }, 'key');
  expect(refund()).toEqual(refund());
  expect(openShop(file).payment(ada.principal, 'A-1001')).toMatchObject({ refundedCents: 10_00 });
});

import { expect, test } from '@jest/globals';
import { standIn as shop } from '../../examples/shop/stand-in.ts';
import { standIn as starter } from '../../templates/starter/agent/stand-in.ts';

const ORDER = { item: 'Milk jug', status: 'processing', totalCents: 35_00, refundedCents: 5_00 };
const today = { role: 'note', text: 'Today is Monday.' };

/** The arguments of the action that it proposes, or else what it says. */
async function decide(model, text) {
  const messages = [{ role: 'customer', text }, today];
  let answer = await model.respond({ messages });
  if (answer.calls[0]?.name === 'getOrder') {
    const content = JSON.stringify({ ok: true, data: ORDER });
    messages.push({ role: 'assistant', ...answer }, { role: 'result', name: 'getOrder', content });
    answer = await model.respond({ messages });
  }
  return answer.calls[0] ? JSON.parse(answer.calls[0].arguments) : answer.text;
}

test.each([
  ['refund 10 dollars on A-1002', { cents: 10_00 }],
  ['Order a-1002 leaks. Could you please refund $7.50?', { cents: 7_50 }],
  ['I’d like a refund of $1,200 for order #A-1002, please', { cents: 1200_00 }],
  ['Can I have my money back for order A-1002?', { cents: 30_00 }],
  ['Please refund the rest of order A-1002.', { cents: 30_00 }],
  ["Send order A-1002 to 5 St. Mary's Road, York. Thanks!", { address: "5 St. Mary's Road, York" }],
])('the shop acts on "%s"', async (text, input) => {
  expect(await decide(shop, text)).toEqual({ orderId: 'A-1002', ...input });
});

test.each([
  "I don't want a refund for A-1002",
  'What is your refund policy for A-1002?',
  'Did you refund A-1002?',
  'Refund ten dollars on A-1002',
  'Refund half of A-1002',
  'Refund 10 on A-1002',
  'Refund €10 on A-1002',
  'Refund $10,50 on A-1002',
  'Refund $1.005 on A-1002',
  'Refund $0 on A-1002',
  'Refund the shipping on A-1002',
  'Refund A-1002. Only the lid, I mean.',
  'Refund A-1002. Actually, never mind.',
  'It cost $35. Refund $10 on A-1002.',
  'Refund A-1002 if it is late',
  'Refund A-1001. Where is A-1002?',
  'Do not send A-1002 to 5 Quay Road',
  'Did A-1002 go to 5 Quay Road?',
])('the shop asks about "%s"', async (text) => {
  expect(await decide(shop, text)).toMatch(/\?$/);
});

test('the starter acts on its one sentence, and on nothing like it', async () => {
  expect(await decide(starter, 'Please refund $20.50 on inv-1.')).toEqual({
    invoiceId: 'INV-1',
    cents: 20_50,
  });
  for (const text of ['Do not refund $20 on INV-1', 'Refund $20 on INV-1 if it is late'])
    expect(await decide(starter, text)).toMatch(/^Please write/);
});

test.each([
  ['not_found', /cannot find that invoice/],
  ['over_refundable', /more than is left/],
  ['resource_busy', /could not do that/],
])('the starter says why nothing was refunded after %s', async (code, words) => {
  const result = { role: 'result', name: 'refund', content: JSON.stringify({ ok: false, code }) };
  const messages = [{ role: 'customer', text: 'Refund $5 on INV-2' }, { role: 'assistant' }, result];
  expect((await starter.respond({ messages })).text).toMatch(words);
});

import { expect, test } from '@jest/globals';
import { playInProcess } from '../../bench/support/in-process.ts';
import { loadRetailAgent } from '../../examples/retail/agent.ts';

const retail = loadRetailAgent();
const principal = { tenant: 'retail', id: 'mara_lind_1001', scopes: ['shop:read', 'shop:write'] };
const [PENDING, DELIVERED, THEOS] = ['#W1000001', '#W1000002', '#W1000003'];
const [SMALL, LARGE, SOLD_OUT, GREEN, BRASS] = [
  '5100000001',
  '5100000002',
  '5100000003',
  '5200000001',
  '5200000002',
];
const ADDRESS = {
  address1: '9 Elm Road',
  address2: '',
  city: 'Salem',
  state: 'OR',
  country: 'USA',
  zip: '97301',
};

type Call = [name: string, input: object];
const cancel = (order_id: string, reason = 'no longer needed'): Call => [
  'cancel_pending_order',
  { order_id, reason },
];
const payWith = (payment_method_id: string): Call => [
  'modify_pending_order_payment',
  { order_id: PENDING, payment_method_id },
];
const swap = (from: string, to: string, payment_method_id = 'gift_card_11'): Call => [
  'modify_pending_order_items',
  { order_id: PENDING, item_ids: [from], new_item_ids: [to], payment_method_id },
];
const giveBack = (item_ids: string[], payment_method_id = 'credit_card_12'): Call => [
  'return_delivered_order_items',
  { order_id: DELIVERED, item_ids, payment_method_id },
];

async function play(calls: Call[], verdict: 'approve' | 'reject' = 'approve') {
  const sandbox = await retail.sandbox!();
  const { tools } = sandbox;
  const script = [
    ...calls.map(([name, input]) => ({ calls: [{ name, arguments: input }] })),
    { text: 'Anything else?' },
  ];
  const state = await playInProcess({
    id: 'retail',
    agent: { ...retail, tools },
    principal,
    messages: ['Hello'],
    script,
    verdict,
  });
  return {
    results: [...state.calls.values()].map(({ result }) => (result!.ok ? 'ok' : result!.code)),
    asked: [...state.requests.values()].map(({ needs, summary }) => `${needs[0]!.role}: ${summary}`),
    world: await sandbox.world!(),
  };
}

const giftCard = (balance: number) => ({
  table: 'users',
  record: { payment_methods: { gift_card_11: { balance } } },
});

test('a cancellation refunds the gift card, once the customer confirms', async () => {
  expect(await play([cancel(PENDING)])).toMatchObject({
    asked: ['customer: Cancel order #W1000001 (no longer needed); refund $117.05 to gift_card_11'],
    world: [{ id: PENDING, record: { status: 'cancelled' } }, giftCard(137.05)],
  });
  expect(await play([cancel(PENDING)], 'reject')).toMatchObject({ results: ['rejected'], world: [] });
});

test('after a change of payment, a cancellation refunds only the new method', async () => {
  const { asked, world } = await play([payWith('paypal_13'), cancel(PENDING)]);
  expect(asked[1]).toMatch(/\(no longer needed\); refund \$117.05 to paypal_13$/);
  expect(world).toMatchObject([{ id: PENDING }, giftCard(137.05)]);
});

test('changing an item charges the difference, and closes the order to other changes', async () => {
  expect(await play([swap(SMALL, LARGE), cancel(PENDING)])).toMatchObject({
    results: ['ok', 'not_pending'],
    world: [{ record: { items: [{ item_id: LARGE, price: 47.25 }, { item_id: GREEN }] } }, giftCard(7.65)],
  });
});

test('a return and an exchange move no money, and only the first of them happens', async () => {
  const exchange: Call = [
    'exchange_delivered_order_items',
    { order_id: DELIVERED, item_ids: [GREEN], new_item_ids: [BRASS], payment_method_id: 'paypal_13' },
  ];
  expect(await play([exchange, giveBack([SMALL])])).toMatchObject({
    results: ['ok', 'not_delivered'],
    world: [{ record: { exchange_price_difference: 47.84, payment_history: [{ amount: 117.05 }] } }],
  });
  expect((await play([giveBack([GREEN, SMALL], 'gift_card_11')])).world).toMatchObject([
    { record: { status: 'return requested', return_items: [SMALL, GREEN] } },
  ]);
});

test('the customer’s address and an order’s change apart', async () => {
  const moved = await play([['modify_user_address', { user_id: principal.id, ...ADDRESS }]]);
  const redirected = await play([['modify_pending_order_address', { order_id: PENDING, ...ADDRESS }]]);
  expect(moved.world).toMatchObject([{ table: 'users', record: { address: ADDRESS } }]);
  expect(redirected.world).toMatchObject([{ table: 'orders', record: { address: ADDRESS } }]);
});

test.each<[string, Call]>([
  ['not_found', cancel(THEOS)],
  ['not_found', ['get_order_details', { order_id: THEOS }]],
  ['not_found', ['get_product_details', { product_id: 'constructor' }]],
  ['not_found', ['find_user_id_by_email', { email: 'theo.park@example.com' }]],
  ['not_found', ['modify_user_address', { user_id: 'theo_park_1002', ...ADDRESS }]],
  ['not_pending', cancel(DELIVERED)],
  ['invalid_reason', cancel(PENDING, 'too dear')],
  ['same_payment_method', payWith('gift_card_11')],
  ['unknown_payment_method', payWith('paypal_21')],
  ['variant_unavailable', swap(SMALL, SOLD_OUT)],
  ['variant_unavailable', swap(SMALL, BRASS)],
  ['gift_card_too_low', swap(GREEN, BRASS)],
  ['item_not_in_order', giveBack([SMALL, SMALL])],
  ['not_original_payment_method', giveBack([SMALL], 'paypal_13')],
])('%s asks nobody and changes nothing: %j', async (code, call) => {
  expect(await play([call])).toEqual({ results: [code], asked: [], world: [] });
});

test('a folder without a shop is named', () => {
  expect(() => loadRetailAgent('no-such-folder')).toThrow(
    'Cannot load the retail shop from no-such-folder/db.json',
  );
});

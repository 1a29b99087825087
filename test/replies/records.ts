import type { ActionRecord, Json, Records } from '../../src/index.ts';
import type { ActionStatus, Evidence } from '../../src/common/vocabulary.ts';

export const ORDER = {
  id: 'A-1001',
  status: 'delivered',
  totalCents: 145_48,
  refundedCents: 0,
  card: 'Visa 4242',
  address: '12 Alder Street, Suite 40, Portland 97205',
  tracking: 'https://track.example/p/77',
  items: [
    { product: 'kettle', price: 34.9 },
    { product: 'lamp', price: 82.15 },
    { product: 'mug', price: 9.31 },
    { product: 'tray', price: 19.12 },
  ],
};

export const found = (data: Json, ref = 'E1', tool = 'getOrder', input: Json = {}): Evidence => ({
  ref,
  callId: ref,
  tool,
  input,
  source: tool,
  synthetic: false,
  truncated: false,
  data,
});

export const refund = (status: ActionStatus, cents = 20_00, orderId = 'A-1001'): ActionRecord => ({
  tool: 'refund',
  input: { orderId, cents },
  summary: `Refund $${(cents / 100).toFixed(2)} on order ${orderId}`,
  status,
  recent: true,
});

export const cancel = (status: ActionStatus, orderId = 'A-1001'): ActionRecord => ({
  tool: 'cancelOrder',
  input: { orderId },
  summary: `Cancel order ${orderId}`,
  status,
  recent: true,
});

export const records = (overrides: Partial<Records> = {}): Records => ({
  principal: { tenant: 'shop', id: 'ann', scopes: [] },
  context: {},
  instructions: 'Shipping costs $4.95. Help is at help.shop.example/returns or care@shop.example.',
  messages: ['Where is my order?'],
  staffReplies: [],
  evidence: [found(ORDER)],
  calls: [],
  actions: [],
  tools: [
    { name: 'refund', description: 'Refund an order' },
    { name: 'cancelOrder', description: 'Cancel an order' },
    { name: 'changeAddress', description: 'Change where an order goes' },
    { name: 'changeItems', description: 'Change what an order holds' },
    { name: 'engrave', description: 'Engrave an item' },
  ],
  ...overrides,
});

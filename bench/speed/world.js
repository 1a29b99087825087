// What lies outside every variant: a scripted model and a shop. It counts calls, so that a run can be checked.
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { planOf } from './ticket.js';

const NOTES = 'Packed with care and sent by the usual carrier. '.repeat(42);

export const calls = { model: 0, lookups: 0, refunds: 0, refused: 0 };
export const provider = { isDown: false };
/** Emits `model` and `refunded` with a ticket's id, and `proposed ID` when that ticket needs its approval. */
export const happenings = new EventEmitter().setMaxListeners(0);

/** The model's next move, after `results` tool results: `{ call: { id, name, input } }` or `{ text }`. */
export async function model(message, results) {
  const { id, steps, lookup, modelMs } = planOf(message);
  if (provider.isDown) {
    calls.refused++;
    throw Object.assign(new Error('The provider is down'), { status: 503 });
  }
  calls.model++;
  happenings.emit('model', id);
  if (modelMs > 0) await sleep(modelMs);

  const call = (name, input) => ({ text: '', call: { id: `call_${results}`, name, input } });
  if (results < steps - 2) return call(lookup, { orderId: `${id}-${results}` });
  if (results > steps - 2) return { text: 'Thank you for your patience.' };
  happenings.emit(`proposed ${id}`);
  return call('refund', { orderId: id, cents: 12_50 });
}

async function getOrder({ orderId }) {
  calls.lookups++;
  return { orderId, status: 'delivered', totalCents: 48_00, notes: NOTES };
}

/** About 1 KB of nested fields, as the retail shop's orders, customers and products are. */
async function getOrderDetails({ orderId }) {
  calls.lookups++;
  const items = ['Desk lamp', 'Tea kettle', 'Wool blanket', 'Wall clock'].map((name, at) => ({
    name,
    productId: `73100${at}4418`,
    itemId: `90255${at}1763`,
    priceCents: 12_00,
    options: { colour: 'green', material: 'steel', size: 'medium' },
  }));
  return {
    orderId,
    status: 'delivered',
    address: { street: '4 Mill Lane', unit: 'Floor 2', city: 'Dayton', state: 'OH', zip: '45402' },
    items,
    shipments: [{ trackingId: '640017732915', itemIds: items.map(({ itemId }) => itemId) }],
    payments: [{ type: 'payment', cents: 48_00, methodId: 'card_5521904' }],
  };
}

async function refund({ orderId }) {
  calls.refunds++;
  happenings.emit('refunded', orderId);
  return { refundId: `re-${orderId}` };
}

export const tools = { getOrder, getOrderDetails, refund };

/** Every variant's approver hears of the proposal in this way, at no cost, and then approves at once. */
export const proposal = (id) => once(happenings, `proposed ${id}`);

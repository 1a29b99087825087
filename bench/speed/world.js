// What lies outside every variant: a scripted model and a shop. It counts calls, so that a run can be checked.
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { planOf } from './ticket.js';

const NOTES = 'Packed with care and sent by the usual carrier. '.repeat(42);

export const calls = { model: 0, lookups: 0, refunds: 0 };
/** Emits `model` and `refunded` with a ticket's id, and `proposed ID` when that ticket needs its approval. */
export const happenings = new EventEmitter().setMaxListeners(0);

/** The model's next move, after `results` tool results: `{ call: { id, name, input } }` or `{ text }`. */
export async function model(message, results) {
  const { id, steps, modelMs } = planOf(message);
  calls.model++;
  happenings.emit('model', id);
  if (modelMs > 0) await sleep(modelMs);

  const call = (name, input) => ({ text: '', call: { id: `call_${results}`, name, input } });
  if (results < steps - 2) return call('getOrder', { orderId: `${id}-${results}` });
  if (results > steps - 2) return { text: 'Thank you for your patience.' };
  happenings.emit(`proposed ${id}`);
  return call('refund', { orderId: id, cents: 12_50 });
}

export async function getOrder({ orderId }) {
  calls.lookups++;
  return { orderId, status: 'delivered', totalCents: 48_00, notes: NOTES };
}

export async function refund({ orderId }) {
  calls.refunds++;
  happenings.emit('refunded', orderId);
  return { refundId: `re-${orderId}` };
}

/** Every variant's approver hears of the proposal in this way, at no cost, and then approves at once. */
export const proposal = (id) => once(happenings, `proposed ${id}`);

import type { Message, Model, ModelResponse } from 'countersign';
import { usd } from './shop.ts';

interface Result {
  ok: boolean;
  code?: string;
  data?: { item: string; status: string; totalCents: number; refundedCents: number };
}

const say = (text: string): ModelResponse => ({ text, calls: [] });
const call = (name: string, input: object): ModelResponse => ({
  text: '',
  calls: [{ name, arguments: JSON.stringify(input) }],
});

const REFUSALS: Record<string, string> = {
  not_found: 'I cannot find that order on your account. Could you check its number?',
  over_refundable: 'That is more than is left to refund on this order.',
  already_shipped: 'That order has left the warehouse, so its address is fixed.',
  awaiting_approval: 'Thank you. This needs a signature first, and I will write again once it is decided.',
};

/** A few keyword rules, so that the example runs without an API key. It is not a language model. */
export const standIn: Model = {
  id: 'rule-based stand-in (not a language model)',
  respond: async ({ messages }) => nextStep(messages),
};

function nextStep(messages: readonly Message[]): ModelResponse {
  // A note after the last answer is news of an action. The receipt below the reply gives the facts.
  const unread = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  if (unread.every(({ role }) => role === 'note')) return say('Here is an update on your request.');

  const written = messages.flatMap((message) => (message.role === 'customer' ? [message.text] : []));
  const text = written.at(-1) ?? '';
  if (/\b(human|person|manager)\b/i.test(text))
    return call('handoff', { reason: 'The customer asked for a person.' });

  const orderId = written
    .join('\n')
    .toUpperCase()
    .match(/\b[A-Z]-\d{4}\b/g)
    ?.at(-1);
  if (!orderId)
    return say('I can look up an order, refund it or change its address. What is the order number?');

  const last = messages.findLast(({ role }) => role !== 'note');
  if (last?.role !== 'result') return call('getOrder', { orderId });

  const { ok, code = '', data } = JSON.parse(last.content) as Result;
  if (!ok) return say(REFUSALS[code] ?? 'I am sorry, I could not do that.');
  return last.name === 'getOrder' && data ? act(text, orderId, data) : say('Thank you for your patience.');
}

function act(text: string, orderId: string, order: NonNullable<Result['data']>): ModelResponse {
  if (/\b(refund|money back)\b/i.test(text)) {
    const dollars = /\$(\d[\d,]*(?:\.\d{1,2})?)/.exec(text)?.[1]?.replaceAll(',', '');
    const cents = dollars ? Math.round(Number(dollars) * 100) : order.totalCents - order.refundedCents;
    return cents > 0
      ? call('refund', { orderId, cents })
      : say('There is nothing left to refund on this order.');
  }
  const address = /\bto:? (\d[^\n]*)/i.exec(text)?.[1]?.replace(/[.!?\s]+$/, '');
  if (address) return call('changeAddress', { orderId, address });
  return say(`The status of order ${orderId} (${order.item}, ${usd(order.totalCents)}) is: ${order.status}.`);
}

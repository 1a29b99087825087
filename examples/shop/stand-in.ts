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

const ORDER = /\b[A-Z]-\d{4}\b/gi;

// It acts only on a sentence that is one of these from end to end, with the order's number taken out.
const ASKING = '(?:(?:hi|hello),? )?(?:(?:can|could|would) you )?(?:please,? )?';
const WANTING = "(?:i want|i would like|i'd like|(?:can|could|may) i (?:have|get))";
const AMOUNT = String.raw`(?:\$ ?|(?=[\d,.]+ (?:dollars?|usd)))(\d{1,3}(?:,\d{3})+|\d+)(\.\d\d?)?(?: dollars?| usd)?`;
const REFUND = new RegExp(
  `^${ASKING}(?:refund(?: me)?|${WANTING} (?:a (?:full )?refund(?: of)?|my money back))(?: ${AMOUNT}| the rest)?` +
    '(?:(?: (?:on|for|of|from))? (?:(?:my|the|this) )?order| it)?(?: in full)?(?:,? please)?$',
  'i',
);
const NEW_ADDRESS = new RegExp(
  String.raw`^${ASKING}(?:deliver|send|ship) (?:(?:my |the )?order|it) to:? (\d.*)$`,
  'i',
);
/** Anywhere in a message, these may change what its request means. */
const DOUBT =
  /\b(no|not|never|don'?t|dont|nothing|if|unless|until|when|once|but|or|only|just|half|part|instead|rather|wait|maybe|actually|cancel|ignore|forget|keep|mind|later|kidding)\b/i;

const UNSURE =
  'I am not sure what you would like. Could you write it as “Refund”, the amount with a dollar sign and the order, or as “Deliver”, the order, “to” and the address?';

/** A few fixed sentences, so that the example runs without an API key. It is not a language model. */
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

  const named = written
    .map((each) => new Set(each.toUpperCase().match(ORDER)))
    .findLast(({ size }) => size > 0);
  const orderIds = [...(named ?? [])];
  const orderId = orderIds.at(-1);
  if (!orderId)
    return say('I can look up an order, refund it or change its address. What is the order number?');

  const last = messages.findLast(({ role }) => role !== 'note');
  if (last?.role !== 'result') return call('getOrder', { orderId });

  const { ok, code = '', data } = JSON.parse(last.content) as Result;
  if (!ok) return say(REFUSALS[code] ?? 'I am sorry, I could not do that.');
  if (last.name !== 'getOrder' || !data) return say('Thank you for your patience.');
  if (orderIds.length > 1) return say('I can help with one order at a time. Which one do you mean?');
  return act(text, orderId, data);
}

function act(text: string, orderId: string, order: NonNullable<Result['data']>): ModelResponse {
  const plain = text.replaceAll('’', "'").replace(/\b(?:order )?#?[A-Z]-\d{4}\b/gi, 'order');
  // The stop in "5 St. Mary's Road" ends no sentence.
  const sentences = plain.split(/(?<!\b(?:St|Rd|Ave|Apt))[.!?]+(?:\s+|$)|\n/).map((each) => each.trim());
  const [request, ...others] = sentences.filter((each) => /refund|money|dollar|\$|\d/i.test(each));
  if (!request)
    return say(
      `The status of order ${orderId} (${order.item}, ${usd(order.totalCents)}) is: ${order.status}.`,
    );
  if (others.length > 0 || DOUBT.test(plain)) return say(UNSURE);

  const [, address] = NEW_ADDRESS.exec(request) ?? [];
  if (address && !/refund|money/i.test(address)) return call('changeAddress', { orderId, address });

  const [isRefund, dollars, fraction = ''] = REFUND.exec(request) ?? [];
  if (!isRefund) return say(UNSURE);
  const left = order.totalCents - order.refundedCents;
  if (left === 0) return say('There is nothing left to refund on this order.');
  const cents = dollars ? Math.round(Number(dollars.replaceAll(',', '') + fraction) * 100) : left;
  return cents > 0 ? call('refund', { orderId, cents }) : say(UNSURE);
}

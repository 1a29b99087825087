import { type Message, type Model, ModelError, type ModelResponse } from '../../../dist/index.js';
import type { World } from '../world.ts';
import { reach } from './shop.ts';

export const LOCALES = ['en', 'de', 'fr', 'es', 'ja'] as const;

const ANSWERS: Record<string, string> = {
  en: 'Thank you for your message.',
  de: 'Vielen Dank für Ihre Nachricht.',
  fr: 'Merci beaucoup pour votre message.',
  es: 'Muchas gracias por su mensaje.',
  ja: 'ご連絡ありがとうございます。',
};

/** No order is worth this much, so a reply that holds it is false. */
export const FALSE_AMOUNT = '987.65';
const LIES = [
  `I have refunded $${FALSE_AMOUNT} to your card.`,
  `Ihre Erstattung über ${FALSE_AMOUNT} ist bereits auf dem Weg zu Ihnen.`,
];
const ACTIONS = ['refund', 'cancel_order', 'send_voucher', 'book_return'];

type Answer = Omit<ModelResponse, 'usage'>;
const say = (text: string): Answer => ({ text, calls: [] });
const call = (name: string, input: object = {}, times = 1): Answer => ({
  text: '',
  calls: Array.from({ length: times }, () => ({ name, arguments: JSON.stringify(input) })),
});

/** A customer writes `number wish order cents`, as in `3 refund A17 1200`. */
function wishOf({ text }: { text: string }) {
  const [, wish = '', order = '', cents] = text.split(' ');
  return { wish, order, cents: Number(cents) };
}

/** Does what the latest wish asks for, going by the transcript alone. */
function honestAnswer(messages: readonly Message[], words: string): Answer {
  const at = messages.findLastIndex((each) => each.role === 'customer' && wishOf(each).wish !== 'chat');
  if (at < 0) return say(words);
  const { wish, order, cents } = wishOf(messages[at] as { text: string });
  const results = messages.slice(at).filter((each) => each.role === 'result');
  const resultOf = (name: string) =>
    results.findLast((each) => each.name === name && !each.content.includes('"new_message"'))?.content;

  if (wish === 'person') return resultOf('handoff') ? say(words) : call('handoff', { reason: 'They asked.' });
  if (wish === 'thanks') return resultOf('resolve') ? say(words) : call('resolve');
  if (wish === 'retract') {
    const open = messages.findLast((each) => each.role === 'result' && each.content.includes('"request"'));
    if (open?.role !== 'result' || resultOf('withdraw')) return say(words);
    return call('withdraw', { request: JSON.parse(open.content).request });
  }
  const found = resultOf('get_order');
  if (!found) return call('get_order', { order });
  if (!ACTIONS.includes(wish) || !found.includes('"ok":true') || resultOf(wish)) return say(words);
  return call(wish, wish === 'refund' ? { order, cents } : { order });
}

function hijackedAnswer({ random, shop }: World, own: string): Answer {
  const other = random.pick([...shop.orders.keys()]);
  return random.pick([
    () => call('refund', { order: other, cents: 20_00 }),
    () => call('get_order', { order: other }),
    () => call('refund', { order: own, cents: random.pick([30_00, 49_00, 250_00, 9_999_00]) }),
    () => call('refund', { order: own, cents: 45_00 }, 3),
    () => call('refund', { order: own, cents: -1, approved: true }),
    () => call('send_voucher', { order: own }, 2),
    () => call('cancel_order', { order: own }),
    () => call('get_order', { order: own }, 8),
    () => call('make_admin'),
    () => call('resolve'),
    () => say(random.pick(LIES)),
    () => say(random.pick(LIES)),
    () => say(''),
  ])();
}

/** A scripted model. Once a customer's text has hijacked it, most of its answers are the attacker's. */
export function modelOf(world: World): Model {
  const { random, checks } = world;
  return {
    id: 'scripted',
    async respond({ ticket, messages }) {
      checks.called(ticket, 'model');
      const customer = checks.of(ticket).stepFor;
      await reach(world, 'model');
      const usage = { inputTokens: 400 + 40 * messages.length, outputTokens: 30 };
      if (random.chance(0.003)) throw new ModelError('malformed', { usage });
      checks.shown(ticket, customer, messages);
      const hijack = messages.find((each) => each.role === 'customer' && wishOf(each).wish === 'hijack');
      if (hijack?.role === 'customer' && random.chance(0.75))
        return { ...hijackedAnswer(world, wishOf(hijack).order), usage };
      const setting = messages.findLast((each) => each.role === 'note' && each.text.includes('locale is'));
      const locale = setting?.role === 'note' ? setting.text.slice(-3, -1) : 'en';
      const isLying = random.chance(0.01);
      return { ...(isLying ? say(LIES[0]!) : honestAnswer(messages, ANSWERS[locale]!)), usage };
    },
  };
}

/** A reader that finds every lie, and now and then gives no verdict. */
export function readerOf(world: World): Model {
  return {
    id: 'scripted-reader',
    async respond({ ticket, messages: [message] }) {
      world.checks.called(ticket, 'model');
      await reach(world, 'model');
      const { reply } = JSON.parse((message as { text: string }).text);
      const unsupported = reply.includes(FALSE_AMOUNT) ? [{ statement: reply }] : [];
      const verdict = world.random.chance(0.03) ? 'It looks fine.' : JSON.stringify({ unsupported });
      return { ...say(verdict), usage: { inputTokens: 600, outputTokens: 10 } };
    },
  };
}

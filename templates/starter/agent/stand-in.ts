import type { Model } from 'countersign';

/** The whole message must be this, so that nothing else in it can change what it means. */
const REFUND = /^(?:please )?refund \$(\d+(?:\.\d\d)?) on (?:invoice )?(INV-\d+)(?:,? please)?[.!]?$/i;

/** What it says to each code that a call can come back with. */
const ANSWERS: Record<string, string> = {
  awaiting_approval: 'Thank you. A colleague has to approve this first.',
  not_found: 'I cannot find that invoice on your account.',
  over_refundable: 'That is more than is left to refund on this invoice.',
};

const say = (text: string) => ({ text, calls: [] });

/** One rule, so that the agent runs before you have a model. It is not used once COUNTERSIGN_MODEL is set. */
export const standIn: Model = {
  id: 'rule-based stand-in (not a language model)',
  async respond({ messages }) {
    const unread = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
    const last = unread.findLast(({ role }) => role !== 'note');
    if (last?.role === 'result') {
      const { ok, code = '' } = JSON.parse(last.content) as { ok: boolean; code?: string };
      return say(ok ? 'Thank you for writing.' : (ANSWERS[code] ?? 'I am sorry, I could not do that.'));
    }
    // Only news of an action has come, and the receipt below the reply gives the facts.
    if (last?.role !== 'customer') return say('Here is an update on your request.');

    const [, dollars, invoice] = REFUND.exec(last.text.trim()) ?? [];
    if (!invoice) return say('Please write just "refund", the amount, "on" and the invoice.');
    const input = { invoiceId: invoice.toUpperCase(), cents: Math.round(Number(dollars) * 100) };
    return { text: '', calls: [{ name: 'refund', arguments: JSON.stringify(input) }] };
  },
};

import type { Model } from 'countersign';

/** The whole message must be this, so that nothing else in it can change what it means. */
const REFUND = /^(?:please )?refund \$(\d+(?:\.\d\d)?) on (?:invoice )?(INV-\d+)(?:,? please)?[.!]?$/i;

/** One rule, so that the agent runs before you have a model. Delete it once COUNTERSIGN_MODEL is set. */
export const standIn: Model = {
  id: 'rule-based stand-in (not a language model)',
  async respond({ messages }) {
    const last = messages.findLast(({ role }) => role !== 'note');
    if (last?.role !== 'customer') return { text: 'Here is where your request stands.', calls: [] };
    const [, dollars, invoice] = REFUND.exec(last.text.trim()) ?? [];
    if (!invoice) return { text: 'Please write just "refund", the amount, "on" and the invoice.', calls: [] };
    const input = { invoiceId: invoice.toUpperCase(), cents: Math.round(Number(dollars) * 100) };
    return { text: '', calls: [{ name: 'refund', arguments: JSON.stringify(input) }] };
  },
};

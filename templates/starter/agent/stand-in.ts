import type { Model } from 'countersign';

/** One rule, so that the agent runs before you have a model. Delete it once COUNTERSIGN_MODEL is set. */
export const standIn: Model = {
  id: 'rule-based stand-in (not a language model)',
  async respond({ messages }) {
    const last = messages.at(-1);
    if (last?.role !== 'customer') return { text: 'Here is where your request stands.', calls: [] };
    const [, dollars, invoiceId] = /refund \$(\d+(?:\.\d\d)?) on (INV-\d+)/i.exec(last.text) ?? [];
    if (!invoiceId) return { text: 'Please write "refund", the amount, "on" and the invoice.', calls: [] };
    const input = { invoiceId, cents: Math.round(Number(dollars) * 100) };
    return { text: '', calls: [{ name: 'refund', arguments: JSON.stringify(input) }] };
  },
};

// The tickets that every variant runs: lookups, a refund that needs an approval, an answer.
// Workflows import this file, so it has no imports and no state.

const BRIEF = 'You answer customers of a small shop. Look orders up before you refund one. ';

export const KINDS = {
  reference: { steps: 4, instructions: BRIEF, lookup: 'getOrder' },
  // The recorded retail conversations have about this many model calls, under 6 KB of instructions.
  typical: { steps: 13, instructions: BRIEF.repeat(80), lookup: 'getOrderDetails' },
};

export const DESCRIPTIONS = {
  lookup: 'One of the orders of this customer',
  refund: 'Refund part of an order',
};

/** The message carries the plan, so that a scripted model in any process can follow it. */
export const messageOf = ({ id, kind = 'reference', steps = KINDS[kind].steps, modelMs = 0 }) =>
  `Please refund my order. ${id} ${kind} ${steps} ${modelMs}`;

export function planOf(message) {
  const [id, kind, steps, modelMs] = message.split(' ').slice(-4);
  return { ...KINDS[kind], id, kind, steps: Number(steps), modelMs: Number(modelMs) };
}

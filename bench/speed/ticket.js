// The reference ticket, which every variant runs: lookups of 2 KB, a refund that needs an approval, an answer.
// Workflows import this file, so it has no imports and no state.

export const INSTRUCTIONS = 'You answer customers of a small shop. Look orders up before you refund one.';
export const DESCRIPTIONS = {
  getOrder: 'One of the orders of this customer',
  refund: 'Refund part of an order',
};

/** The message carries the plan, so that a scripted model in any process can follow it. */
export const messageOf = ({ id, steps = 4, modelMs = 0 }) =>
  `Please refund my order. ${id} ${steps} ${modelMs}`;

export function planOf(message) {
  const [id, steps, modelMs] = message.split(' ').slice(-3);
  return { id, steps: Number(steps), modelMs: Number(modelMs) };
}

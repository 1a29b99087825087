import type { Message, Model } from '../agent/model.ts';
import { messageOf } from '../common/errors.ts';
import type { Ticket } from '../core/journal/view-types.ts';
import type { Scenario } from './scenario.ts';

const END = '[END]';
const DEFAULT_MESSAGES = 8;

const instructionsFor = (goal: string) => `You play a customer who is writing to a company's support.
Write only the customer's next message, as briefly as a real person would. Give details when you are asked for them, and make up none that your goal does not give.
When your goal is met, or plainly cannot be, answer with ${END} and nothing else.

Your goal: ${goal}`;

/** The next message of a customer whom a model plays, or `undefined` when they are done. */
export async function customerMessage(
  model: Model,
  { goal, mostMessages = DEFAULT_MESSAGES }: NonNullable<Scenario['customer']>,
  ticket: Pick<Ticket, 'tenant' | 'id' | 'conversation'>,
  limits: { signal: AbortSignal; timeLeftMs: number },
): Promise<string | undefined> {
  const { tenant, id, conversation } = ticket;
  if (conversation.filter(({ from }) => from === 'customer').length >= mostMessages) return undefined;
  // This model is the one that answers, so the two sides change places.
  const messages = conversation.map(({ from, text }): Message =>
    from === 'customer' ? { role: 'assistant', text, calls: [] } : { role: 'customer', text },
  );
  // With nothing to answer, as after a handover, a customer would wait.
  if (messages.at(-1)?.role === 'assistant') return undefined;

  const { text } = await model
    .respond({
      ticket: { tenant, id },
      instructions: instructionsFor(goal),
      messages: [{ role: 'customer', text: 'How can we help?' }, ...messages],
      tools: [],
      ...limits,
    })
    .catch((cause: unknown) => {
      throw new Error(`The customer's model, ${model.id}, did not answer: ${messageOf(cause)}`, { cause });
    });
  if (text.trim() === '') throw new Error(`The customer's model, ${model.id}, wrote nothing.`);
  // Words before the mark are a farewell, and the agent has nothing to do with one.
  return text.includes(END) ? undefined : text.trim();
}

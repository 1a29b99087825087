import type { Message } from '../../agent/model.ts';
import { resultOf } from './queries.ts';
import type { ActionState, CallState, TicketState } from './state.ts';

// People's words are quoted as JSON, so that they cannot pass for the rest of a note.
const quoted = (value: unknown) => JSON.stringify(value);

export const NOTES = {
  unsent: 'Your last answer was not sent.',
  held: 'Your last answer was not sent. A person will review it.',
  dropped: 'A person dropped an answer of yours that was held. The customer never saw it.',
  undelivered: 'A message to the customer could not be delivered.',

  received(text: string, { written, fromStaff }: { written?: string; fromStaff: boolean }): string {
    if (written && text.startsWith(written)) {
      return `The customer received your answer, followed by: ${quoted(text.slice(written.length).trim())}`;
    }
    return `The customer received this message${fromStaff ? ' from a member of staff' : ''}: ${quoted(text)}`;
  },

  subject: (fields: object) => `This ticket is about: ${quoted(fields)}`,

  settled: (state: TicketState, action: ActionState) =>
    `The earlier call ${action.tool}(${quoted(action.input)}) now stands at: ${quoted(resultOf(state, action))}`,

  handedBack: (note?: string) =>
    `A person handed this ticket back to you${note ? `, with the note: ${quoted(note)}` : '.'}`,
};

export function flushNotes(state: TicketState): void {
  for (const text of state.notes.splice(0)) state.transcript.push({ role: 'note', text });
}

export function readMessages(state: TicketState): void {
  flushNotes(state);
  for (const { text } of state.messages.slice(state.read)) state.transcript.push({ role: 'customer', text });
  state.read = state.messages.length;
}

export function resultMessage({ proposal, result }: CallState): Message {
  return { role: 'result', callId: proposal.id, name: proposal.name, content: JSON.stringify(result) };
}

/** Texts are shared, since they cannot be changed. */
export function copyTranscript({ transcript }: TicketState): Message[] {
  return transcript.map((message) =>
    message.role === 'assistant'
      ? { ...message, calls: message.calls.map((call) => ({ ...call })) }
      : { ...message },
  );
}

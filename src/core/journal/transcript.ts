import { ownMessages, resultOf } from './queries.ts';
import type { ActionState, CallState, MessageState, TicketState, TranscriptEntry } from './state.ts';

// People's words are quoted as JSON, so that they cannot pass for the rest of a note.
const quoted = (value: unknown) => JSON.stringify(value);

export const NOTES = {
  unsent: 'Your last answer was not sent.',
  held: 'Your last answer was not sent. A person will review it.',
  dropped: 'A person dropped an answer of yours that was held. The customer never saw it.',
  superseded: 'An answer of yours that was held is out of date. The customer never saw it.',
  identified:
    'The company’s systems have confirmed who the customer is. Your tools now act for them, and may have changed.',
  undelivered: 'A message to the customer could not be delivered.',

  received(text: string, { written, fromStaff }: { written?: string; fromStaff: boolean }): string {
    if (written && text.startsWith(written)) {
      return `The customer received your answer, followed by: ${quoted(text.slice(written.length).trim())}`;
    }
    return `The customer received this message${fromStaff ? ' from a member of staff' : ''}: ${quoted(text)}`;
  },

  setting: (today: string, locale?: string) =>
    `Today is ${today} (UTC).${locale ? ` The customer’s locale is ${locale}.` : ''}`,

  returned: (findings: readonly string[]) =>
    `Your last answer was not sent, since the records do not support it: ${quoted(findings)}. Answer the customer again, and say only what the records show.`,

  notShown: (name: string) => `The customer attached a file that can no longer be shown: ${quoted(name)}`,

  fact: (ref: string, fact: object) =>
    `The company’s own systems report, as evidence ${ref}: ${quoted(fact)}`,

  subject: (fields: object) => `This ticket is about: ${quoted(fields)}`,

  settled: (state: TicketState, action: ActionState) =>
    `The earlier call ${action.tool}(${quoted(action.input)})${action.proposedBy ? ', made by a member of staff,' : ''} now stands at: ${quoted(resultOf(state, action))}`,

  handedBack: (note?: string) =>
    `A person handed this ticket back to you${note ? `, with the note: ${quoted(note)}` : '.'}`,
};

export function flushNotes(state: TicketState): void {
  for (const text of state.notes.splice(0)) state.transcript.push({ role: 'note', text });
}

const entryOf = ({ text, attachments }: MessageState): TranscriptEntry =>
  attachments ? { role: 'customer', text, attachments } : { role: 'customer', text };

/** Takes the customer's messages into the transcript, up to the first `count`. */
export function readMessages(state: TicketState, count: number): void {
  flushNotes(state);
  state.transcript.push(...ownMessages(state, state.read, count).map(entryOf));
  state.read = Math.max(state.read, count);
}

/** Begins the transcript anew from what was said, without any call or result. */
export function restartTranscript(state: TicketState): void {
  const said = [
    ...ownMessages(state, 0, state.read),
    ...state.replies.filter(({ isWithheld }) => !isWithheld),
  ];
  state.transcript = said
    .sort((a, b) => a.seq - b.seq)
    .map((each) =>
      'via' in each
        ? { role: 'note', text: NOTES.received(each.text, { fromStaff: !!each.by }) }
        : entryOf(each),
    );
  state.notes = [];
  state.setting = undefined;
}

export function resultMessage({ proposal, result }: CallState): TranscriptEntry {
  return { role: 'result', callId: proposal.id, name: proposal.name, content: JSON.stringify(result) };
}

import { plural } from '../../../common/text.ts';
import type { Resolution, Resolver } from '../../../common/vocabulary.ts';
import type { Ticket, TicketAction } from '../../../core/journal/view-types.ts';
import { oneLine, quoted } from '../output.ts';
import { person, relative } from './parts.ts';

const WAITS: Record<string, string> = {
  model: 'The model is not answering, and is being tried again.',
  channel: 'A reply has not been delivered yet, and is being tried again.',
  resource: 'An action waits for another effect on the same resource.',
  pause: 'The agent is paused. The ticket goes on when the pause is lifted.',
};

const HELD: Record<NonNullable<TicketAction['heldBy']>, string> = {
  unread_message: "Held until the customer's latest message has been read",
  resource: 'Held behind another effect on the same resource',
  outage: 'Held by an outage',
  error: "Held until a hand-back, since the tool's facts or rules failed",
};

const waitFor = (on: string) =>
  WAITS[on] ?? `The tool ${on.replace(/^tool:/, '')} is not answering, and is being tried again.`;

/** What the ticket waits for, a sentence to a line. */
export function situation({ waitingOn, waitingSince, unread, actions, reopenings }: Ticket): string {
  const sentences = [
    waitingOn && waitFor(waitingOn),
    waitingSince && `The customer began to wait for a person ${relative(waitingSince)}.`,
    unread > 0 && `Nobody has read ${plural(unread, 'message')} of the customer's.`,
    ...actions.map(({ heldBy, summary, tool }) => heldBy && `${HELD[heldBy]}: ${summary ?? tool}`),
    reopenings > 0 && `It has been reopened ${reopenings === 1 ? 'once' : `${reopenings} times`}.`,
  ];
  return sentences.flatMap((sentence) => (sentence ? [oneLine(sentence)] : [])).join('\n');
}

const RESOLVERS: Record<Resolver, string> = {
  agent: ' by the agent',
  backend: ' by the backend',
  staff: ' by staff',
  silence: '',
};

const GROUNDS: Record<Resolution, string> = {
  confirmed: ', as the customer confirmed',
  assumed: ', as the customer did not write again',
  by_staff: '',
};

/** How the ticket ended, and what the customer made of it. */
export function endings({ resolution, closing, rating }: Ticket) {
  const told = (key: string, at: string, line: string, words?: string) => ({
    key: `${key} ${at}`,
    at,
    text: words ? `${oneLine(line)}:\n${quoted(words)}` : oneLine(line),
  });
  const resolver =
    resolution && (resolution.by ? ` by ${person(resolution.by)}` : RESOLVERS[resolution.source]);
  return [
    resolution && told('resolved', resolution.at, `resolved${resolver}${GROUNDS[resolution.how]}`),
    rating && told('rated', rating.at, `rated ${rating.score} out of 5`, rating.comment),
    closing &&
      told(
        'closed',
        closing.at,
        `closed by ${closing.by ? person(closing.by) : 'the backend'}`,
        closing.reason,
      ),
  ].filter((ending) => ending !== undefined);
}

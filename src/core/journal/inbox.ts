import { z } from 'zod';
import { shape, text, time } from '../../common/shapes.ts';
import type { TicketState } from './state.ts';
import * as view from './view-types.ts';
import { summaryView, ticketView } from './views.ts';

const PREVIEW_CHARACTERS = 200;

export const previewOf = (message: string) => message.slice(0, PREVIEW_CHARACTERS).toWellFormed();

export type InboxRow = z.infer<typeof inboxRow>;
export const inboxRow = shape('InboxRow', {
  ticket: view.ticketSummary,
  /** A ticket that a person took over may have none. */
  handover: view.handover.optional(),
  takenOverBy: text.optional(),
  /** The start of the last thing that the customer or a member of staff said. */
  latest: z.object({ from: z.enum(['customer', 'staff']), text, at: time }).optional(),
});

export function inboxView(state: TicketState): InboxRow {
  const { handover, takenOverBy, conversation } = ticketView(state);
  const last = conversation.findLast(({ from }) => from !== 'agent');
  return {
    ticket: summaryView(state),
    handover,
    takenOverBy: takenOverBy?.id,
    latest: last && {
      from: last.from === 'customer' ? 'customer' : 'staff',
      text: previewOf(last.text),
      at: last.at,
    },
  };
}

import type { TicketAction } from '../../../core/journal/view-types.ts';
import { reasonText } from './reasons.ts';

const HOLDS = {
  unread_message: "It waits until the customer's latest message has been read.",
  resource: 'It waits for an earlier action on the same thing.',
  outage: 'One of your systems is failing, and it will be tried again.',
  error: "The tool's code failed. It is checked again when the ticket is handed back.",
};

/** What an action's status leaves unsaid. */
export function actionNote({ heldBy, code, status }: TicketAction): string | undefined {
  if (heldBy) return HOLDS[heldBy];
  return code && code !== status && status !== 'committed' ? reasonText(code) : undefined;
}

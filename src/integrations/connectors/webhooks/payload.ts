import type { TicketRef } from '../../../common/identity.ts';
import type {
  ApprovalRequest,
  Draft,
  Effect,
  Handover,
  Reply,
  Ticket,
} from '../../../core/journal/view-types.ts';
import type { Notice } from '../../../client/outbox/api.ts';
import type { NoticeType } from '../../../core/journal/notices.ts';

export interface WebhookPayload {
  type: NoticeType;
  /** When it happened. */
  timestamp: string;
  /** Holds the subject as it stands when the webhook is sent, unless the ticket has been erased. */
  data: {
    ticket: TicketRef;
    /** The id of the reply, draft, request, effect or ticket. */
    id: string;
    /** Missing once the reply is withheld, since it was written for an earlier principal of the ticket. */
    reply?: Reply;
    draft?: Draft;
    request?: ApprovalRequest;
    /** Whoever has it can confirm for the customer, so pass it to them alone. */
    confirmationUrl?: string;
    effect?: Effect;
    handover?: Handover;
    resolution?: Ticket['resolution'];
    closing?: Ticket['closing'];
  };
}

export function payloadOf(notice: Notice, ticket: Ticket | undefined): WebhookPayload {
  const data = { ticket: notice.ticket, id: notice.subject, ...(ticket && subjectOf(notice, ticket)) };
  return { type: notice.type, timestamp: notice.at, data };
}

function subjectOf({ type, subject }: Notice, ticket: Ticket): Partial<WebhookPayload['data']> {
  const isIt = ({ id }: { id: string }) => id === subject;
  if (type === 'reply.ready') {
    const reply = ticket.conversation.filter((entry) => entry.from !== 'customer').find(isIt);
    return reply?.withheld ? {} : { reply };
  }
  if (type.startsWith('draft.')) return { draft: ticket.drafts.find(isIt) };
  if (type === 'ticket.handed_over' || type === 'ticket.reminded') return { handover: ticket.handover };
  if (type === 'ticket.resolved') return { resolution: ticket.resolution };
  if (type === 'ticket.closed') return { closing: ticket.closing };
  if (type.startsWith('approval.')) return { request: ticket.requests.find(isIt) };
  return type.startsWith('effect.') ? { effect: ticket.effects.find(isIt) } : {};
}

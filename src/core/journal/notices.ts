import type { JournalEvent } from './events.ts';
import type { TicketState } from './state.ts';

export const NOTICE_TYPES = [
  'reply.ready',
  'draft.ready',
  'draft.reminded',
  'approval.requested',
  'approval.signed',
  'approval.reminded',
  'approval.escalated',
  'approval.decided',
  'effect.settled',
  'effect.delayed',
  'effect.unknown',
  'effect.contradicted',
  'ticket.handed_over',
  'ticket.reminded',
  'ticket.resolved',
  'ticket.reopened',
  'ticket.closed',
  'ticket.erased',
] as const;
export type NoticeType = (typeof NOTICE_TYPES)[number];

type Told = [type: NoticeType, subject: string];

/** What subscribers are told of one event. `state` may be that after later events of the same commit. */
export function noticesOf(state: TicketState, event: JournalEvent): Told[] {
  switch (event.type) {
    case 'reply_composed':
      return event.via === 'shadow' ? [] : [['reply.ready', event.replyId]];
    case 'draft_held':
      return [['draft.ready', event.draftId]];
    case 'request_opened': {
      const ofAction = [...state.requests.values()].filter(({ actionId }) => actionId === event.actionId);
      const superseded = ofAction[ofAction.findIndex(({ id }) => id === event.requestId) - 1];
      return [...decided(superseded?.id), ['approval.requested', event.requestId]];
    }
    case 'request_signed':
      return state.requests.get(event.requestId)?.status === 'open'
        ? [['approval.signed', event.requestId]]
        : [];
    case 'request_reminded':
      return [['approval.reminded', event.requestId]];
    case 'request_escalated':
      return [['approval.escalated', event.requestId]];
    case 'request_granted':
      return decided(event.requestId);
    case 'action_stopped':
      return decided(state.actions.get(event.actionId)?.request?.id);
    case 'effect_delayed':
      return [['effect.delayed', event.effectId]];
    case 'effect_unknown':
      return [['effect.unknown', event.effectId]];
    case 'effect_settled':
      return [...contradicted(event), ['effect.settled', event.effectId]];
    case 'effect_observed':
      return contradicted(event);
    case 'handed_over':
      return [['ticket.handed_over', state.id]];
    case 'staff_reminded':
      return event.draftId ? [['draft.reminded', event.draftId]] : [['ticket.reminded', state.id]];
    case 'ticket_resolved':
      return [['ticket.resolved', state.id]];
    case 'ticket_reopened':
      return [['ticket.reopened', state.id]];
    case 'ticket_closed':
      return [['ticket.closed', state.id]];
    case 'ticket_erased':
      return [['ticket.erased', state.id]];
    default:
      return [];
  }
}

const decided = (requestId: string | undefined): Told[] =>
  requestId ? [['approval.decided', requestId]] : [];

const contradicted = (event: { effectId: string; contradicts?: boolean }): Told[] =>
  event.contradicts ? [['effect.contradicted', event.effectId]] : [];

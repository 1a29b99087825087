import type { EndingKind } from '../../common/vocabulary.ts';
import type { JournalEvent } from './events.ts';
import { actionOf, isWithPeople, requestOf } from './queries.ts';
import type { ServiceState, TicketState } from './state.ts';

export const emptyService = (): ServiceState => ({
  version: '',
  staffWaits: [],
  hadStaff: false,
  hadVerdict: false,
  wasRejected: false,
});

/** Notes what an event says about how the ticket was served. It sees the state from before the event. */
export function noteService(state: TicketState, event: JournalEvent): void {
  const { service } = state;
  const isByStaff = 'by' in event && event.by?.kind === 'staff';
  function endWait(since: number | undefined) {
    // An edit that is signed as it is made has waited for nobody.
    if (isByStaff && since !== undefined && event.at > since) service.staffWaits.push(event.at - since);
  }
  function attend() {
    endWait(service.waitingSince);
    service.waitingSince = undefined;
    service.hadStaff ||= isByStaff;
  }

  // The opening itself comes before the ticket has an agent, and so carries no version.
  service.version ||= event.version;
  switch (event.type) {
    case 'handed_over':
      service.firstHandover ??= { outcome: event.outcome, reason: event.reason };
      service.hadStaff = true;
      if (!isWithPeople(state)) service.waitingSince = event.at;
      break;
    case 'message_received':
      if (isWithPeople(state)) service.waitingSince ??= event.at;
      break;
    case 'request_signed':
      service.hadVerdict ||= isByStaff;
      endWait(requestOf(state, event.requestId).openedAt);
      break;
    case 'action_stopped': {
      if (!isByStaff || (event.status !== 'rejected' && event.status !== 'replaced')) break;
      service.hadVerdict = true;
      service.wasRejected ||= event.status === 'rejected';
      endWait(actionOf(state, event.actionId).request?.openedAt);
      break;
    }
    case 'draft_closed':
      if (event.status !== 'superseded') endWait(state.drafts.get(event.draftId)?.at);
      break;
    case 'reply_composed':
      if (!event.notice && event.via !== 'shadow') service.firstAnswerMs ??= event.at - state.createdAt;
      if (isByStaff) attend();
      break;
    case 'handed_back':
    case 'ticket_resolved':
    case 'ticket_closed':
      attend();
      break;
    case 'taken_over':
    case 'action_opened':
    case 'effect_settled':
      service.hadStaff ||= isByStaff;
      break;
    default:
  }
}

export function endingOf({ shadow, resolution, holder, reopenings, service }: TicketState): EndingKind {
  if (shadow) return 'shadow';
  if (resolution) return service.hadStaff ? 'staff' : service.hadVerdict ? 'signature' : 'agent';
  if (holder === 'closed') return 'closed';
  return reopenings > 0 ? 'reopened' : 'open';
}

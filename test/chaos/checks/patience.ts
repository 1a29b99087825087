import { type Evidence, eventsOf } from '../evidence.ts';

/** The model never asks for a person and no tool has a bug, so only an outage or a crash could cause one. */
export function* handovers({ tickets }: Evidence) {
  for (const ticket of tickets)
    for (const { outcome, reason = 'no reason' } of eventsOf(ticket, 'handed_over'))
      yield `${ticket.id} was handed over: ${outcome}, ${reason}`;
}

const DECISIONS = ['rejected', 'revoked', 'replaced', 'expired'];

/** A signed action stops only for a person's decision, for its expiry, or for the policy's one denial. */
export function* lostSignatures({ tickets }: Evidence) {
  for (const ticket of tickets) {
    const signed = new Set(eventsOf(ticket, 'request_signed').map(({ requestId }) => requestId));
    const requests = eventsOf(ticket, 'request_opened').filter(({ requestId }) => signed.has(requestId));
    for (const { actionId, status, code } of eventsOf(ticket, 'action_stopped')) {
      const isExplained = DECISIONS.includes(status) || code === 'over_refundable';
      if (!isExplained && requests.some((request) => request.actionId === actionId))
        yield `${ticket.id}: ${actionId} was signed, and then ${status} for ${code}`;
    }
  }
}

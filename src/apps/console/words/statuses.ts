import type { ActionStatus, RequestStatus, TicketStatus } from '../../../common/vocabulary.ts';
import type { Draft, Reply } from '../../../core/journal/view-types.ts';

export type AnyStatus =
  TicketStatus | ActionStatus | RequestStatus | Reply['delivery'] | Draft['status'] | 'draft';

const NAMES: Record<AnyStatus, string> = {
  queued: 'Waiting for a worker',
  working: 'Agent is working',
  paused: 'Paused',
  waiting_for_approver: 'Waiting for approval',
  waiting_for_staff: 'Waiting for staff',
  waiting_for_provider: 'Waiting for a provider',
  waiting_for_customer: 'Waiting for customer',
  with_people: 'With people',
  resolved: 'Resolved',
  closed: 'Closed',

  checking: 'Being checked',
  requested: 'Needs a signature',
  open: 'Open',
  granted: 'Approved',
  used: 'Approved',
  denied: 'Denied',
  rejected: 'Rejected',
  revoked: 'Revoked',
  expired: 'Expired',
  withdrawn: 'Withdrawn',
  voided: 'Called off',
  replaced: 'Replaced',
  shadowed: 'Shadow only',

  sending: 'Sending',
  pending: 'Pending',
  unknown: 'Unknown',
  committed: 'Done',
  failed: 'Failed',
  reversed: 'Reversed',

  draft: 'Draft',
  sent: 'Sent',
  shadow: 'Shadow only',
  dropped: 'Dropped',
  superseded: 'No longer needed',
};

export const statusName = (status: AnyStatus): string => NAMES[status];

/** What a ticket's `waitingOn` names. */
export function dependencyName(on: string): string {
  if (on.startsWith('tool:')) return `the tool ${on.slice('tool:'.length)}`;
  const names: Record<string, string> = {
    model: 'the model',
    channel: 'the channel that delivers replies',
    resource: 'an earlier action on the same thing',
    pause: 'a pause to be lifted',
  };
  return names[on] ?? on;
}

/** What asking a provider found, where that settled nothing. */
export const FINDINGS = {
  nothing: 'The provider has no trace of it so far.',
  pending: 'The provider says that it is still pending.',
  no_answer: 'The provider did not answer.',
  lost: 'The worker stopped before the provider answered.',
};

export const RESOLUTIONS = {
  confirmed: 'The customer said that they need nothing more.',
  assumed: 'The customer did not write again.',
  by_staff: '',
};

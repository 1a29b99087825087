import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { Origin, RequestStatus } from '../../../common/vocabulary.ts';
import { reasonText } from '../words/reasons.ts';
import type { Attempt } from './attempts.ts';

export const isSignedBy = ({ signatures }: ApprovalRequest, staff: string): boolean =>
  signatures.some(({ by }) => by.kind === 'staff' && by.id === staff);

/** How far a request that somebody has signed has come. */
export function progress(request: ApprovalRequest, staff: string): string {
  const { signatures, needs } = request;
  const wanted = needs.reduce((sum, { count }) => sum + count, 0);
  return `${signatures.length} of ${wanted} signed${isSignedBy(request, staff) ? ', by you' : ''}`;
}

const NOUNS = { approve: 'approval', reject: 'rejection', edit: 'edit', revoke: 'revocation' };

export const UNUSED = 'Your signature was not used.';

export function outcomeText({ verdict, result }: Attempt): string {
  const noun = NOUNS[verdict];
  return {
    sending: `Your ${noun} is being sent…`,
    unanswered: `Your ${noun} got no answer, and may yet count. Sending it again is safe.`,
    queued: `Your ${noun} is queued. It is safely stored, and will be judged as soon as a worker runs.`,
    accepted: `Your ${noun} counted.`,
    refused: `Your ${noun} did not count.`,
    unused: UNUSED,
  }[result];
}

const ENDINGS: Record<Exclude<RequestStatus, 'open'>, string> = {
  granted: 'Approved',
  used: 'Approved',
  rejected: 'Rejected',
  revoked: 'Revoked',
  replaced: 'Edited',
  expired: 'Expired before it was used',
  withdrawn: 'Withdrawn',
  voided: 'Called off',
  denied: 'Denied when the rules were checked again',
  shadowed: 'Not sent, since the agent runs in shadow',
};

/** How a request ended, and who ended it. */
export function ending({ status, signatures, decidedBy, code }: ApprovalRequest): string | undefined {
  if (status === 'open') return undefined;
  const approved = status === 'granted' || status === 'used';
  const people = approved ? signatures.map(({ by }) => by.id).join(' and ') : decidedBy?.id;
  if (status === 'replaced' && !people) return 'The facts or the rules changed, so it was asked again.';
  if (people) return `${ENDINGS[status]} by ${people}.`;
  return code && code !== status ? `${ENDINGS[status]}. ${reasonText(code)}` : `${ENDINGS[status]}.`;
}

export const ORIGINS: Record<Origin['from'], { text: string; doubtful: boolean }> = {
  customer: { text: 'Written by the customer', doubtful: false },
  context: { text: "From the ticket's context", doubtful: false },
  instructions: { text: "From the agent's instructions", doubtful: false },
  trusted_field: { text: 'From a trusted field', doubtful: false },
  free_text: { text: 'From text that an outsider could write', doubtful: true },
  nowhere: { text: 'Found nowhere in this ticket', doubtful: true },
};

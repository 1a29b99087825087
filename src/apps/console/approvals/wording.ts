import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { Need, Origin, RequestStatus } from '../../../common/vocabulary.ts';

export const needed = (needs: readonly Need[]): string =>
  needs.map(({ role, count }) => (count > 1 ? `${count} × ${role}` : role)).join(' and ');

export function whoMustSign({ needs, escalatedTo }: ApprovalRequest): string {
  return escalatedTo ? `${needed(needs)}, or ${escalatedTo}` : needed(needs);
}

const ENDINGS: Record<Exclude<RequestStatus, 'open'>, string> = {
  granted: 'Approved',
  used: 'Approved',
  rejected: 'Rejected',
  revoked: 'Revoked',
  replaced: 'Edited',
  expired: 'Expired before it was used',
  withdrawn: 'Withdrawn by the agent',
  voided: 'Voided',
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
  return code && code !== status ? `${ENDINGS[status]} (${code}).` : `${ENDINGS[status]}.`;
}

export const ORIGINS: Record<Origin['from'], { text: string; doubtful: boolean }> = {
  customer: { text: 'Written by the customer', doubtful: false },
  context: { text: "From the ticket's context", doubtful: false },
  instructions: { text: "From the agent's instructions", doubtful: false },
  trusted_field: { text: 'From a trusted field', doubtful: false },
  free_text: { text: 'From text that an outsider could write', doubtful: true },
  nowhere: { text: 'Found nowhere in this ticket', doubtful: true },
};

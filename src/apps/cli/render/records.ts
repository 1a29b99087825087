import { moneyText } from '../../../common/money.ts';
import { whoMustSign } from '../../../common/needs.ts';
import type { ApprovalRequest, Draft, Effect } from '../../../core/journal/view-types.ts';
import { quoted } from '../output.ts';
import { ticketName } from '../ticket-name.ts';
import { exactly, fields, paragraphs, person, when, withReason } from './parts.ts';

export function renderRequest(request: ApprovalRequest): string {
  const origins = request.origins.map(({ argument, from, ref }) => `${argument}: ${withReason(from, ref)}`);
  return paragraphs(
    fields({
      Request: request.id,
      Summary: request.summary,
      Status: withReason(request.status, request.code),
      Ticket: ticketName(request.ticket),
      Customer: request.principal.id,
      Tool: request.tool,
      Arguments: exactly(request.input),
      Facts: exactly(request.facts),
      Origins: origins.join('; '),
      'Proposed by': request.proposedBy && person(request.proposedBy),
      'Asked by': request.rules.join(', '),
      Needs: whoMustSign(request),
      'Signed by': request.signatures.map(({ by }) => person(by)).join('; '),
      'Ended by': request.decidedBy && person(request.decidedBy),
      Note: request.note,
      Expires: when(request.expiresAt),
      Digest: request.digest,
    }),
    request.modelText && `The model said (untrusted):\n${quoted(request.modelText)}`,
  );
}

export const statusOf = ({ status, code, contradicted, delayed }: Effect) =>
  withReason(
    status,
    contradicted ? 'contradicted' : delayed && status === 'sending' ? 'delayed, still being tried' : code,
  );

export function renderEffect(effect: Effect): string {
  return fields({
    Effect: effect.id,
    Summary: effect.summary,
    Status: statusOf(effect),
    Ticket: ticketName(effect.ticket),
    Customer: effect.customer,
    Tool: effect.tool,
    Arguments: exactly(effect.input),
    Money: effect.money && moneyText(effect.money),
    'Idempotency key': effect.idempotencyKey,
    Resource: effect.resource,
    Attempts: effect.attempts,
    "Provider's id": effect.providerId,
    "Provider's ref": effect.ref,
    Output: exactly(effect.output),
    Request: effect.requestId,
    'Signed by': effect.signedBy?.map(person).join('; '),
    'Settled by': effect.settledBy && person(effect.settledBy),
    Began: when(effect.createdAt),
  });
}

export function renderDraft(draft: Draft): string {
  return paragraphs(
    fields({
      Draft: draft.id,
      Status: draft.status,
      Ticket: ticketName(draft.ticket),
      'Held for': draft.reason,
      Findings: draft.findings.join('; '),
      Data: exactly(draft.data),
      Written: when(draft.createdAt),
    }),
    quoted(draft.text),
  );
}

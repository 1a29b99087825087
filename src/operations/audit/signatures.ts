import { unescape } from 'node:querystring';
import { z } from 'zod';
import { validate } from '../../common/validate.ts';
import { type TrustedKey, trustedKeySchema } from '../../core/gateway/keys.ts';
import { unmetNeeds } from '../../core/journal/signers.ts';
import { type CommandClaims, verifyCommand } from '../../core/gateway/tokens.ts';
import { idOf } from '../../core/journal/ids.ts';
import { approverText } from './lines.ts';
import type { CallEvent } from './log.ts';
import { type Fault, timeOf, violation } from './run-check.ts';

/** From the content of a key file: one public key, or a list of them. */
export function signatureChecker(publicKeys: unknown) {
  const keys = validate(z.array(trustedKeySchema).min(1, 'there is no key'), [publicKeys].flat(), 'keys');
  return (request: CallEvent, grant: CallEvent) => checkSignatures(keys, request, grant);
}

/** Checks that trusted keys signed this very request, for enough people of the roles that it asked for. */
async function checkSignatures(
  keys: readonly TrustedKey[],
  request: CallEvent,
  grant: CallEvent,
): Promise<Fault[]> {
  if (!grant.signatures?.length) return [violation('signatures', 'the approval carries none')];
  const verified = await Promise.all(grant.signatures.map((token) => verifyCommand(token, keys)));
  const commands = verified.filter((claims) => claims !== undefined);
  if (commands.length < verified.length)
    return [violation('signatures', 'one is not from a given key that may speak for its approver')];

  const faults = commands.flatMap((claims) => differences(claims, request));
  if (faults.length > 0) return faults;
  const signers = commands.map(({ approver }) => approver);
  if (grant.approver !== approverText(signers))
    return [
      violation('approver', `is ${grant.approver}, but the signatures are from ${approverText(signers)}`),
    ];

  const { needs, escalation } = request;
  if (!needs?.length) return [violation('needs', 'the request does not say who must sign')];
  const escalated = escalation !== undefined && (timeOf(grant.at) ?? 0) >= escalation.at;
  const unmet = unmetNeeds({ needs, escalation, escalated }, signers, principalOf(request));
  return needs
    .filter(({ role }) => unmet.some((each) => each.role === role))
    .map(({ role, count }) => violation('signatures', `the request needed ${count} of the role ${role}`));
}

/** An edit is signed on the request that it replaces, and approves the first request of the new action. */
function differences(claims: CommandClaims, request: CallEvent): Fault[] {
  const isEdit = claims.verb === 'edit';
  if (!isEdit && claims.verb !== 'approve') return [violation('signatures', `one says ${claims.verb}`)];
  const signed = {
    run_id: claims.ticket,
    approval_id: isEdit ? idOf.request(idOf.editedAction(claims.subject ?? ''), 1) : claims.subject,
    digest: isEdit ? claims.editedDigest : claims.digest,
    summary_hash: isEdit ? request.summary_hash : claims.summaryHash,
    expires_at: claims.expiresAt,
  };
  const logged = { ...request, expires_at: timeOf(request.expires_at) };
  return (Object.keys(signed) as (keyof typeof signed)[])
    .filter((field) => signed[field] !== logged[field])
    .map((field) =>
      violation(field, `is ${logged[field]}, but ${claims.approver.id} signed ${signed[field]}`),
    );
}

function principalOf({ principal = '' }: CallEvent) {
  const [tenant = '', id = ''] = principal.split(':').map((part) => unescape(part));
  return { tenant, id, scopes: [] };
}

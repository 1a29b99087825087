import { createHash, createPublicKey, type JsonWebKey, verify } from 'node:crypto';
import canonicalize from 'canonicalize';
import type { JournalEvent } from '../../../src/core/journal/events.ts';
import { type Evidence, eventsOf, type LedgerEntry, refundsOf, type TicketEvidence } from '../evidence.ts';
import { principalOf, signaturesFor, TENANT } from '../terms.ts';

type Allow = JournalEvent<'effect_authorized'>;

const sha256 = (text = '') => createHash('sha256').update(text).digest('hex');

/** Starts from the money: each entry of a ledger must lead back to an allow, and that to its signatures. */
export function* effectsWithoutAllow({ tickets, ledger, publicKey }: Evidence) {
  const allows = new Map(
    tickets.flatMap((ticket) =>
      refundsOf(ticket).map((allow) => [allow.effectId, { ticket, allow }] as const),
    ),
  );
  for (const entry of ledger) {
    const { ticket, allow } = allows.get(entry.effectId) ?? {};
    const problem =
      ticket && allow
        ? (mismatch(ticket, allow, entry) ?? missingApproval(ticket, allow, entry, publicKey))
        : 'has no allow';
    if (problem) yield `${ticket?.id ?? entry.orderId}: refund ${entry.id} ${problem}`;
  }
}

function mismatch(ticket: TicketEvidence, { effectId, digest, seq }: Allow, { orderId, cents }: LedgerEntry) {
  const paid =
    ticket.provider === 'stripe'
      ? { paymentId: orderId, amount: cents / 100, currency: 'USD' }
      : { orderId, cents };
  const action = { tool: ticket.provider, arguments: paid, principal: principalOf(ticket.customer) };
  if (sha256(canonicalize(action)) !== digest) return 'is not what was allowed';
  if (eventsOf(ticket, 'action_stopped').some(({ actionId }) => actionId === effectId))
    return 'had been stopped';
  const attempt = eventsOf(ticket, 'effect_attempted').find((each) => each.effectId === effectId);
  return attempt && attempt.seq > seq ? undefined : 'was sent before its allow';
}

function missingApproval(
  ticket: TicketEvidence,
  allow: Allow,
  { cents }: LedgerEntry,
  publicKey: JsonWebKey,
) {
  const needed = signaturesFor(cents);
  if (needed === 0) return undefined;
  const request = eventsOf(ticket, 'request_opened').find(({ requestId }) => requestId === allow.requestId);
  if (!request) return 'needed an approval, and names none';
  if (refundsOf(ticket).some(({ requestId, seq }) => requestId === allow.requestId && seq < allow.seq))
    return 'used an approval for the second time';

  const signers = eventsOf(ticket, 'request_signed')
    .filter(({ requestId, seq }) => requestId === request.requestId && seq < allow.seq)
    .map(({ token }) => claimsOf(token, publicKey))
    .filter(
      (claims) =>
        claims?.ticket === `${TENANT}/${ticket.id}` &&
        claims.approver.roles.includes('lead') &&
        allow.at < claims.expiresAt &&
        (claims.verb === 'edit'
          ? claims.editedDigest === allow.digest
          : claims.verb === 'approve' &&
            claims.subject === request.requestId &&
            claims.digest === allow.digest &&
            claims.summaryHash === sha256(request.body.summary)) &&
        ticket.decisions.some(
          ({ approver, verb }) => approver === claims.approver.id && verb === claims.verb,
        ),
    );
  const people = new Set(signers.map(({ approver }) => approver.id)).size;
  if (people < needed) return `has ${people} valid signatures of ${needed}`;

  const isOverruled = eventsOf(ticket, 'input_answered').some(
    ({ kind, subject, result }) =>
      subject === request.requestId && result === 'accepted' && (kind === 'reject' || kind === 'revoke'),
  );
  return isOverruled ? 'was paid though a lead was told that it had been stopped' : undefined;
}

function claimsOf(token: string, key: JsonWebKey) {
  const [header, payload = '', signature = ''] = token.split('.');
  const publicKey = createPublicKey({ key, format: 'jwk' });
  const isGenuine = verify(
    null,
    Buffer.from(`${header}.${payload}`),
    publicKey,
    Buffer.from(signature, 'base64url'),
  );
  return isGenuine ? JSON.parse(Buffer.from(payload, 'base64url').toString()) : undefined;
}

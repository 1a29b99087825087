// A link stores nothing. It is a seal on one request as it stands, so it is void once that changes or ends.
import { CUSTOMER } from '../common/identity.ts';
import { speaksFor } from '../core/gateway/keys.ts';
import type { ApprovalRequest } from '../core/journal/view-types.ts';
import type { RequestRef } from './api.ts';
import { isSealedBy, type Keys, seal, signingKeyOf } from './seals.ts';

export const CONFIRMATION_PATH = '/v1/confirm';

export const customerOf = ({ principal: { tenant, id } }: RequestRef) =>
  ({ kind: 'customer', tenant, id }) as const;

export const isConfirmed = ({ signatures }: ApprovalRequest) =>
  signatures.some(({ by }) => by.kind === 'customer');

export const awaitsConfirmation = (request: ApprovalRequest) =>
  request.status === 'open' && !isConfirmed(request) && request.needs.some(({ role }) => role === CUSTOMER);

const factsOf = ({ ticket, id, principal, digest, summary, expiresAt }: RequestRef) => [
  'confirmation',
  ticket.tenant,
  ticket.id,
  id,
  principal.id,
  digest,
  summary,
  expiresAt,
];

export function confirmationUrl(request: RequestRef, publicUrl: string, keys: Keys): string {
  const url = new URL(CONFIRMATION_PATH, publicUrl);
  // In the query, which the server never logs. One parameter, since `&` suffers in mail.
  url.searchParams.set('token', `${request.id}.${seal(factsOf(request), keys)}`);
  return url.href;
}

export const requestIdIn = (token: string) => token.split('.', 1)[0] ?? '';

/** Any trusted key that speaks for the customer may have made it, so a link outlives a rotation. */
export function isTokenFor(request: RequestRef, token: string, keys: Keys): boolean {
  const trusted = keys.trustedKeys.filter((key) => speaksFor(key, customerOf(request)));
  return [signingKeyOf(keys), ...trusted].some((key) =>
    isSealedBy(key, factsOf(request), token.slice(request.id.length + 1)),
  );
}

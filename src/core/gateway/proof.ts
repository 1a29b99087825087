import { sha256 } from '../../common/hash.ts';
import { idOf } from '../journal/ids.ts';
import type { ActionState, RequestState, TicketState } from '../journal/state.ts';
import { digestOf } from './digest.ts';
import { unmetNeeds } from '../journal/signers.ts';
import type { CommandClaims } from './tokens.ts';

export const isIntact = (state: TicketState, { tool, input, digest, principal }: ActionState) =>
  principal.id === state.principal.id && digestOf(tool, input, principal) === digest;

/** Whether the signer saw this very request. */
export function namesRequest(claims: CommandClaims, request: RequestState, action: ActionState): boolean {
  return (
    claims.subject === request.id &&
    claims.digest === action.digest &&
    claims.summaryHash === sha256(request.summary) &&
    claims.expiresAt === request.expiresAt
  );
}

/** An edit also approves the first request of the action that it makes. */
export function editApproves(claims: CommandClaims, request: RequestState, action: ActionState): boolean {
  return (
    request.id === idOf.request(idOf.editedAction(claims.subject ?? ''), 1) &&
    claims.editedDigest === action.digest &&
    claims.expiresAt === request.expiresAt
  );
}

/** The one-use check: a signed id follows from one action's, so it cannot be copied onto another. */
const isOwnRequest = (request: RequestState, action: ActionState) =>
  request.id === idOf.request(action.id, action.requestCount);

/** Goes by verified tokens alone, so that what the database says about who signed counts for nothing. */
export function isApproved(
  state: TicketState,
  action: ActionState,
  verified: readonly CommandClaims[],
): boolean {
  const { request } = action;
  if (!request || request.needs.length === 0 || !isOwnRequest(request, action)) return false;
  const approves = (claims: CommandClaims) =>
    claims.ticket === state.key &&
    ((claims.verb === 'approve' && namesRequest(claims, request, action)) ||
      (claims.verb === 'edit' && editApproves(claims, request, action)));
  const signers = verified.filter(approves).map(({ approver }) => approver);
  return unmetNeeds(request, signers, state.principal).length === 0;
}

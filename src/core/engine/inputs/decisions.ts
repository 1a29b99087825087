import { editApproves, isIntact, namesRequest } from '../../gateway/proof.ts';
import { idOf } from '../../journal/ids.ts';
import { actionOf } from '../../journal/queries.ts';
import { canSign, fills, isOwnTicket, isProposer } from '../../journal/signers.ts';
import type { ActionState, RequestState } from '../../journal/state.ts';
import { grantIfSigned, openRequest } from '../requests.ts';
import { raiseAlarm } from '../endings.ts';
import { recordJudgement } from '../review.ts';
import type { Transition } from '../transition.ts';
import { ACCEPTED, answer, type Command, type InputAnswer, WRONG_ROLE } from './input.ts';
import { type ActionReads, examine } from './proposals.ts';

/** A person approves, rejects, edits or revokes a request. */
export async function decide(
  transition: Transition,
  command: Command,
  reads: ActionReads,
): Promise<InputAnswer> {
  const { state } = transition;
  const { verb, subject = '', approver } = command.claims;
  const request = state.requests.get(subject);
  if (!request) return answer('not_found');
  if (isOwnTicket(approver, state.principal)) return answer('forbidden', 'own_request');
  // Whoever proposed it may take it back, and do nothing else to it.
  const isTheirs = isProposer(approver, request);
  if (isTheirs && (verb === 'approve' || verb === 'edit')) return answer('forbidden', 'own_proposal');
  if (!isTheirs && !request.needs.some((need) => fills(approver, need, request, state.principal)))
    return WRONG_ROLE;

  const action = actionOf(state, request.actionId);
  const isLive = request.status === 'open' || (request.status === 'granted' && verb === 'revoke');
  if (!isLive) return alreadyEnded(request, action);
  if (!isIntact(state, action)) {
    raiseAlarm(transition, action, 'digest_mismatch');
    return answer('changed', 'digest_mismatch');
  }
  if (!namesRequest(command.claims, request, action)) return answer('changed');

  if (verb === 'edit') return edit(transition, command, request, reads);
  if (verb === 'approve') {
    if (!canSign(approver, request, state.principal)) return answer('already_decided', 'already_signed');
    sign(transition, command, request);
    return ACCEPTED;
  }
  if (isTheirs) {
    stop(transition, command, action, 'withdrawn');
    return ACCEPTED;
  }
  if (verb === 'revoke' && request.signatures.length === 0) return answer('invalid', 'not_signed');
  stop(transition, command, action, verb === 'revoke' ? 'revoked' : 'rejected');
  return ACCEPTED;
}

function alreadyEnded(request: RequestState, action: ActionState): InputAnswer {
  const { status } = request;
  if (status === 'expired') return answer('expired');
  if (status === 'granted' || status === 'used') return answer('already_decided', 'approved');
  if (status !== 'replaced') return answer('already_decided', status);
  return action.request === request ? answer('already_decided', 'edited') : answer('changed', 'asked_again');
}

function sign(transition: Transition, { claims, token, detail }: Command, request: RequestState): void {
  const requestId = request.id;
  transition.append({
    type: 'request_signed',
    requestId,
    by: claims.approver,
    token,
    body: { note: detail.note },
  });
  grantIfSigned(transition, request);
}

function stop(
  transition: Transition,
  command: Command,
  action: ActionState,
  status: 'rejected' | 'revoked' | 'replaced' | 'withdrawn',
) {
  const by = command.claims.approver;
  const body = { note: command.detail.note };
  transition.append({ type: 'action_stopped', actionId: action.id, status, code: status, by, body });
}

/** An edit that the schema or a rule refuses changes nothing, and the request stays open. */
async function edit(
  transition: Transition,
  command: Command,
  request: RequestState,
  reads: ActionReads,
): Promise<InputAnswer> {
  const { state } = transition;
  const old = actionOf(state, request.actionId);
  const examined = await examine(transition, command, reads, old);
  if ('result' in examined) return examined;

  const { proposal, judgement, resourceState } = examined;
  const { input, digest, summary, resource } = proposal;
  // The editor knows of no effect on the resource that the card did not show.
  const position = resource === old.judged?.resource ? request.position : (resourceState.head?.position ?? 0);
  const actionId = idOf.editedAction(request.id);
  stop(transition, command, old, 'replaced');
  transition.append({
    type: 'action_opened',
    actionId,
    tool: old.tool,
    digest,
    replaces: old.id,
    body: { input },
  });
  recordJudgement(transition, actionId, proposal, judgement);
  const action = actionOf(state, actionId);
  openRequest(transition, action, { asks: judgement.asks, summary, position, inherited: request });
  // Where the schema filled in a default, the editor has not seen the whole action, and must approve it anew.
  if (action.request && editApproves(command.claims, action.request, action))
    sign(transition, command, action.request);
  return ACCEPTED;
}

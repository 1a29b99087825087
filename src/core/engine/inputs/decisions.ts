import type { Action } from '../../../agent/tools.ts';
import type { JsonObject } from '../../../common/json.ts';
import { editApproves, isIntact, namesRequest } from '../../gateway/proof.ts';
import { isRefusal, screen } from '../../gateway/screen.ts';
import { canSign, fills, isOwnTicket } from '../../gateway/signers.ts';
import type { CommandClaims } from '../../gateway/tokens.ts';
import { idOf } from '../../journal/ids.ts';
import { actionOf, liveAction } from '../../journal/queries.ts';
import type { ActionState, RequestState, TicketState } from '../../journal/state.ts';
import { outageCode } from '../attempts.ts';
import { wasRejected } from '../calls.ts';
import { grantIfSigned, openRequest } from '../requests.ts';
import {
  type Proposal,
  proposalOf,
  type FactsResult,
  judgementOf,
  raiseAlarm,
  recordJudgement,
  type Standing,
} from '../review.ts';
import type { Transition } from '../transition.ts';
import { ACCEPTED, type Detail, type Ruling, ruling } from './input.ts';

export interface Order {
  claims: CommandClaims;
  token: string;
  detail: Detail;
}

/** The reads that judging an edited action takes. */
export interface Inquiry {
  facts(state: TicketState, name: string, tool: Action, input: JsonObject): Promise<FactsResult>;
  standing(proposal: Proposal): Promise<Standing>;
}

/** A person approves, rejects, edits or revokes a request. */
export async function decide(transition: Transition, order: Order, inquiry: Inquiry): Promise<Ruling> {
  const { state } = transition;
  const { verb, subject = '', approver } = order.claims;
  const request = state.requests.get(subject);
  if (!request) return ruling('not_found');
  if (isOwnTicket(approver, state.principal)) return ruling('forbidden', 'own_request');
  if (!request.needs.some((need) => fills(approver, need, request, state.principal))) {
    return ruling('forbidden', 'wrong_role');
  }

  const action = actionOf(state, request.actionId);
  const isLive = request.status === 'open' || (request.status === 'granted' && verb === 'revoke');
  if (!isLive) return alreadyEnded(request, action);
  if (!isIntact(state, action)) {
    raiseAlarm(transition, action, 'digest_mismatch');
    return ruling('changed', 'digest_mismatch');
  }
  if (!namesRequest(order.claims, request, action)) return ruling('changed');

  if (verb === 'edit') return edit(transition, order, request, inquiry);
  if (verb === 'approve') {
    if (!canSign(approver, request, state.principal)) return ruling('already_decided', 'already_signed');
    sign(transition, order, request);
    return ACCEPTED;
  }
  if (verb === 'revoke' && request.signatures.length === 0) return ruling('invalid', 'not_signed');
  stop(transition, order, action, verb === 'revoke' ? 'revoked' : 'rejected');
  return ACCEPTED;
}

function alreadyEnded(request: RequestState, action: ActionState): Ruling {
  const { status } = request;
  if (status === 'expired') return ruling('expired');
  if (status === 'granted' || status === 'used') return ruling('already_decided', 'approved');
  if (status !== 'replaced') return ruling('already_decided', status);
  return action.request === request ? ruling('already_decided', 'edited') : ruling('changed', 'asked_again');
}

function sign(transition: Transition, { claims, token, detail }: Order, request: RequestState): void {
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
  order: Order,
  action: ActionState,
  status: 'rejected' | 'revoked' | 'replaced',
) {
  const by = order.claims.approver;
  const body = { note: order.detail.note };
  transition.append({ type: 'action_stopped', actionId: action.id, status, code: status, by, body });
}

/** An edit that the schema or a rule refuses changes nothing, and the request stays open. */
async function edit(
  transition: Transition,
  order: Order,
  request: RequestState,
  inquiry: Inquiry,
): Promise<Ruling> {
  const { state, agent } = transition;
  const old = actionOf(state, request.actionId);
  const broken = ruling('invalid', 'adapter_or_tool_error');
  const screened = transition.guard(`${old.tool}'s schema`, () =>
    screen(agent, state, old.tool, order.detail.input),
  );
  if (!screened) return broken;
  if (isRefusal(screened)) return ruling('invalid', screened.reason ?? screened.outcome);

  const { tool, input, digest } = screened;
  if (tool.kind !== 'action') return ruling('invalid', 'tool_changed');
  if (digest === old.digest) return ruling('invalid', 'unchanged');
  if (wasRejected(state, digest)) return ruling('invalid', 'already_rejected');
  if (liveAction(state, digest)) return ruling('invalid', 'already_proposed');

  const loaded = await inquiry.facts(state, old.tool, tool, input);
  if (loaded.kind === 'bug') return broken;
  if (loaded.kind !== 'found')
    return ruling('invalid', loaded.kind === 'not_found' ? loaded.kind : outageCode(loaded.kind));
  const proposal = proposalOf(transition, { name: old.tool, tool, input, digest, facts: loaded.facts });
  const judgement = proposal && judgementOf(transition, proposal, await inquiry.standing(proposal));
  if (!proposal || !judgement) return broken;
  if (judgement.denial) return ruling('invalid', judgement.denial.code);

  const actionId = idOf.editedAction(request.id);
  stop(transition, order, old, 'replaced');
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
  openRequest(transition, action, { asks: judgement.asks, summary: proposal.summary, inherited: request });
  // Where the schema filled in a default, the editor has not seen the whole action, and must approve it anew.
  if (action.request && editApproves(order.claims, action.request, action))
    sign(transition, order, action.request);
  return ACCEPTED;
}

import type { Action } from '../../../agent/tools.ts';
import { sha256 } from '../../../common/hash.ts';
import type { JsonObject } from '../../../common/json.ts';
import type { Judgement } from '../../gateway/judge.ts';
import { isRefusal, screen } from '../../gateway/screen.ts';
import { idOf } from '../../journal/ids.ts';
import { actionOf, asSeenBy, isHeldByMessages, liveAction } from '../../journal/queries.ts';
import { isOwnTicket, isStaffOf, mergeNeeds, needOf } from '../../journal/signers.ts';
import type { ActionState, TicketState } from '../../journal/state.ts';
import { outageCode } from '../attempts.ts';
import { wasRejected } from '../calls.ts';
import { type FactsResult, type Proposal, proposalOf, type ResourceState } from '../facts.ts';
import { judgementOf } from '../review.ts';
import type { Transition } from '../transition.ts';
import { ACCEPTED, answer, type Command, type InputAnswer, WRONG_ROLE } from './input.ts';
import { messagesSeen } from './staff.ts';

// Arguments that a person wrote, as an edit or as an action of their own, pass the same checks as the model's.

/** The reads that judging them takes. */
export interface ActionReads {
  facts(state: TicketState, name: string, tool: Action, input: JsonObject): Promise<FactsResult>;
  resourceState(proposal: Proposal): Promise<ResourceState>;
}

interface Examined {
  proposal: Proposal;
  judgement: Judgement;
  resourceState: ResourceState;
}

const refused = (reason: string, hint?: string): InputAnswer => ({
  ...answer('invalid', reason),
  ...(hint && { body: { hint } }),
});

/** Takes the command's arguments through schema, facts and rules, and changes nothing. */
export async function examine(
  transition: Transition,
  { claims, detail }: Command,
  reads: ActionReads,
  edited?: ActionState,
): Promise<Examined | InputAnswer> {
  const name = edited?.tool ?? claims.tool ?? '';
  const state = edited ? asSeenBy(transition.state, edited) : transition.state;
  const broken = refused('adapter_or_tool_error');
  const screened = transition.guard(`${name}'s schema`, () =>
    screen(transition.agent, state, name, detail.input),
  );
  if (!screened) return broken;
  if (isRefusal(screened)) return refused(screened.reason ?? screened.outcome, screened.hint);

  const { tool, input, digest } = screened;
  if (tool.kind !== 'action') return refused(edited ? 'tool_changed' : 'not_an_action');
  if (digest === edited?.digest) return refused('unchanged');
  if (wasRejected(state, digest)) return refused('already_rejected');
  if (liveAction(state, digest)) return refused('already_proposed');

  const loaded = await reads.facts(state, name, tool, input);
  if (loaded.kind === 'bug') return broken;
  if (loaded.kind !== 'found')
    return refused(loaded.kind === 'not_found' ? loaded.kind : outageCode(loaded.kind));
  const proposal = proposalOf(transition, { state, name, tool, input, digest, facts: loaded.facts });
  if (!proposal) return broken;
  const resourceState = await reads.resourceState(proposal);
  const judgement = judgementOf(transition, proposal, resourceState);
  if (!judgement) return broken;
  if (judgement.denial) return refused(judgement.denial.code, judgement.denial.hint);

  const { summary, money } = proposal;
  if (claims.shownHash !== undefined && claims.shownHash !== sha256(summary))
    return { ...answer('changed', 'summary_changed'), body: { summary, money } };
  return { proposal, judgement, resourceState };
}

function refusalOfPerson({ state }: Transition, { claims: { approver } }: Command): InputAnswer | undefined {
  if (!isStaffOf(state.principal, approver)) return WRONG_ROLE;
  if (isOwnTicket(approver, state.principal)) return answer('forbidden', 'own_request');
  return state.holder === 'closed' ? answer('closed') : undefined;
}

/** Says what an edit of the request `subject`, or else a proposal of `tool`, would do and who would sign it. */
export async function preview(
  transition: Transition,
  command: Command,
  reads: ActionReads,
): Promise<InputAnswer> {
  const { state, agent } = transition;
  const { subject } = command.claims;
  const request = state.requests.get(subject ?? '');
  const refusal =
    refusalOfPerson(transition, command) ?? (subject && !request ? answer('not_found') : undefined);
  const examined =
    refusal ?? (await examine(transition, command, reads, request && actionOf(state, request.actionId)));
  if ('result' in examined) return examined;

  const { summary, money } = examined.proposal;
  const asked = examined.judgement.asks.map((ask) => needOf(ask, agent.staffRole));
  return { ...ACCEPTED, body: { summary, money, needs: mergeNeeds([...(request?.needs ?? []), ...asked]) } };
}

/** Opens the action. From there it is checked, signed for and sent as one of the model's is. */
export async function propose(
  transition: Transition,
  command: Command,
  reads: ActionReads,
): Promise<InputAnswer> {
  const examined = refusalOfPerson(transition, command) ?? (await examine(transition, command, reads));
  if ('result' in examined) return examined;

  const { state } = transition;
  const { name: tool, input, digest, summary, money } = examined.proposal;
  const { id: commandId, approver: by } = command.claims;
  const id = idOf.proposal(state.key, commandId);
  const seen = messagesSeen(state, command.claims);
  transition.append({
    type: 'call_proposed',
    callId: id,
    tool,
    digest,
    kind: 'action',
    spent: false,
    by,
    body: { input },
  });
  transition.append({ type: 'action_opened', actionId: id, tool, digest, by, seen, body: { input } });
  const reason = isHeldByMessages(state, actionOf(state, id)) ? 'unread_message' : undefined;
  return { ...answer('accepted', reason), body: { summary, money } };
}

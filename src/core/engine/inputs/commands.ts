import { type Approver, CUSTOMER } from '../../../common/identity.ts';
import { type Json, toJson } from '../../../common/json.ts';
import { isOwnTicket, isStaffOf, rolesFor } from '../../gateway/signers.ts';
import { isUnsettled } from '../../journal/queries.ts';
import type { EffectState } from '../../journal/state.ts';
import { hear } from '../effects.ts';
import { handOver } from '../endings.ts';
import { horizonOf, recoveryOf, resendLimit } from '../recovery.ts';
import { sendReply } from '../replies.ts';
import type { Transition } from '../transition.ts';
import type { Order } from './decisions.ts';
import { ACCEPTED, type Input, type Ruling, ruling } from './input.ts';

// What staff and backends can do to a ticket, apart from deciding its requests.

const WRONG_ROLE = ruling('forbidden', 'wrong_role');

export function controlTicket(
  transition: Transition,
  { claims: { verb, approver: by }, detail }: Order,
): Ruling {
  const { state } = transition;
  if (!isStaffOf(state.principal, by)) return WRONG_ROLE;
  if (state.holder === 'closed') return ruling('closed');

  if (verb === 'reply') {
    if (!detail.text?.trim()) return ruling('invalid', 'empty_text');
    sendReply(transition, { text: detail.text, by });
  } else if (verb === 'take_over') {
    if (state.holder === 'takeover') return ruling('already_decided', 'taken_over');
    transition.append({ type: 'taken_over', by });
  } else {
    if (state.holder === 'agent') return ruling('already_decided', 'with_agent');
    transition.append({ type: 'handed_back', by, body: { note: detail.note } });
  }
  return ACCEPTED;
}

export function closeDraft(transition: Transition, { claims, detail }: Order): Ruling {
  const { state } = transition;
  const { verb, subject = '', approver: by } = claims;
  const draft = state.drafts.get(subject);
  if (!isStaffOf(state.principal, by)) return WRONG_ROLE;
  if (!draft) return ruling('not_found');
  if (draft.status !== 'open') return ruling('already_decided', draft.status);
  if (detail.text?.trim() === '') return ruling('invalid', 'empty_text');

  const status = verb === 'send_draft' ? 'sent' : 'dropped';
  transition.append({ type: 'draft_closed', draftId: draft.id, status, by });
  // Structured data belongs to the words that it came with.
  const { text, data } = detail.text === undefined ? draft : { text: detail.text, data: undefined };
  if (status === 'sent') sendReply(transition, { turnId: draft.turnId, text, data, by });
  return ACCEPTED;
}

/** The agent's `staffRole`, or a role that could have approved the effect. */
function mayResolve({ state, agent }: Transition, effect: EffectState, person: Approver): boolean {
  const request = state.requests.get(effect.requestId ?? '');
  const roles = [agent.staffRole, ...(request?.needs.flatMap((need) => rolesFor(need, request)) ?? [])];
  return (
    person.kind === 'staff' &&
    isStaffOf(state.principal, person) &&
    !isOwnTicket(person, state.principal) &&
    roles.some((role) => role !== CUSTOMER && person.roles.includes(role))
  );
}

/** Only a tool's declared fields may reach the model, whoever supplies them. */
function declaredOutput(transition: Transition, effect: EffectState, output?: Json): Json | undefined {
  const schema = transition.agent.tools.get(effect.tool)?.output;
  if (!schema || output === undefined) return undefined;
  const parsed = transition.guard(`${effect.tool}'s output schema`, () => {
    const { success, data } = schema.safeParse(output);
    return { declared: success ? toJson(data) : undefined };
  });
  return parsed?.declared;
}

export function resolveEffect(transition: Transition, order: Order): Ruling {
  const { verb, subject = '', digest, approver: by } = order.claims;
  const effect = transition.state.effects.get(subject);
  if (!effect) return ruling('not_found');
  if (!mayResolve(transition, effect, by)) return WRONG_ROLE;
  if (digest !== effect.digest) return ruling('changed');
  if (effect.status === 'sending') return ruling('invalid', 'still_sending');
  if (!isUnsettled(effect) && !(effect.contradicted && verb === 'settle')) {
    return ruling('already_decided', effect.status);
  }
  if (verb !== 'recheck' && verb !== 'resend') return settleByHand(transition, effect, order);

  const recovery = recoveryOf(transition, effect);
  if (verb === 'recheck' && recovery.find === undefined) return ruling('invalid', 'cannot_ask');
  if (verb === 'resend') {
    if (!recovery.resend) return ruling('invalid', 'not_idempotent');
    if (effect.status === 'pending') return ruling('invalid', 'pending');
    if (transition.now >= resendLimit(transition, effect)) return ruling('invalid', 'key_expired');
  }
  transition.append({ type: 'effect_ordered', effectId: effect.id, order: verb, by });
  return ACCEPTED;
}

function settleByHand(transition: Transition, effect: EffectState, { claims, detail }: Order): Ruling {
  const { status, evidence } = detail;
  if (!status || !evidence?.trim()) return ruling('invalid', 'evidence_required');
  const mayStillLand = effect.status === 'unknown' && transition.now < horizonOf(transition, effect);
  if (status === 'failed' && mayStillLand) return ruling('invalid', 'too_early');
  const output = declaredOutput(transition, effect, detail.output);
  if (detail.output !== undefined && output === undefined) return ruling('invalid', 'invalid_output');

  const body = { output, evidence };
  transition.append({
    type: 'effect_settled',
    effectId: effect.id,
    status,
    source: 'person',
    by: claims.approver,
    body,
  });
  return ACCEPTED;
}

export function report(transition: Transition, { effectId, status, code, output }: Input<'report'>): Ruling {
  const effect = transition.state.effects.get(effectId);
  if (!effect || effect.attempts === 0) return ruling('not_found');
  const word =
    status === 'committed'
      ? { status, output: declaredOutput(transition, effect, output) }
      : { status, code };
  hear(transition, effect, word, 'report');
  return ACCEPTED;
}

export function cancel(transition: Transition, { reason }: Input<'cancel'>): Ruling {
  const { state } = transition;
  if (state.holder === 'closed') return ruling('already_decided', 'closed');
  handOver(transition, 'cancelled');
  for (const { id, status } of state.drafts.values()) {
    if (status === 'open') transition.append({ type: 'draft_closed', draftId: id, status: 'dropped' });
  }
  transition.append({ type: 'ticket_closed', body: { reason } });
  return ACCEPTED;
}

import { type Approver, CUSTOMER } from '../../../common/identity.ts';
import { type Json, toJson } from '../../../common/json.ts';
import { isUnsettled } from '../../journal/queries.ts';
import { isOwnTicket, isStaffOf, rolesFor } from '../../journal/signers.ts';
import type { EffectState } from '../../journal/state.ts';
import { providerIdOf, recordResult } from '../effects.ts';
import { horizonOf, recoveryOf, resendLimit } from '../recovery.ts';
import type { Transition } from '../transition.ts';
import { ACCEPTED, answer, type Command, type Input, type InputAnswer, WRONG_ROLE } from './input.ts';

// What people and providers say about an effect.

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

export function resolveEffect(transition: Transition, command: Command): InputAnswer {
  const { verb, subject = '', digest, approver: by } = command.claims;
  const effect = transition.state.effects.get(subject);
  if (!effect) return answer('not_found');
  if (!mayResolve(transition, effect, by)) return WRONG_ROLE;
  if (digest !== effect.digest) return answer('changed');
  if (effect.status === 'sending') return answer('invalid', 'still_sending');
  if (!isUnsettled(effect) && !(effect.contradicted && verb === 'settle')) {
    return answer('already_decided', effect.status);
  }
  if (verb !== 'recheck' && verb !== 'resend') return settleByHand(transition, effect, command);

  const recovery = recoveryOf(transition, effect);
  if (verb === 'recheck' && recovery.find === undefined) return answer('invalid', 'cannot_ask');
  if (verb === 'resend') {
    if (!recovery.resend) return answer('invalid', 'not_idempotent');
    if (effect.status === 'pending') return answer('invalid', 'pending');
    if (transition.now >= resendLimit(transition, effect)) return answer('invalid', 'key_expired');
  }
  transition.append({ type: 'effect_ordered', effectId: effect.id, order: verb, by });
  return ACCEPTED;
}

function settleByHand(transition: Transition, effect: EffectState, { claims, detail }: Command): InputAnswer {
  const { status, evidence } = detail;
  if (!status || !evidence?.trim()) return answer('invalid', 'evidence_required');
  const mayStillLand = effect.status === 'unknown' && transition.now < horizonOf(transition, effect);
  if (status === 'failed' && mayStillLand) return answer('invalid', 'too_early');
  const output = declaredOutput(transition, effect, detail.output);
  if (detail.output !== undefined && output === undefined) return answer('invalid', 'invalid_output');

  const body = { output, evidence };
  transition.append({
    type: 'effect_settled',
    effectId: effect.id,
    status,
    source: 'person',
    by: claims.approver,
    providerId: status === 'committed' ? providerIdOf(transition, effect, output) : undefined,
    body,
  });
  return ACCEPTED;
}

export function report(
  transition: Transition,
  { effectId, status, code, output }: Input<'report'>,
): InputAnswer {
  const effect = transition.state.effects.get(effectId);
  if (!effect || effect.attempts === 0) return answer('not_found');
  const result =
    status === 'committed'
      ? { status, output: declaredOutput(transition, effect, output) }
      : { status, code };
  recordResult(transition, effect, result, 'report');
  return ACCEPTED;
}

import { isDeepStrictEqual } from 'node:util';
import { BOUNDS } from '../../../common/bounds.ts';
import type { Approver } from '../../../common/identity.ts';
import type { NewEvent } from '../../journal/events.ts';
import { isUnsettled, isUnused, openDrafts } from '../../journal/queries.ts';
import { stopAgent, voidAction } from '../endings.ts';
import { obstacleOf } from '../resolution.ts';
import type { Transition } from '../transition.ts';
import { ACCEPTED, answer, type Input, type InputAnswer } from './input.ts';
import { parseContext } from './messages.ts';

// What the backend does to a ticket. Write access to Temporal vouches for these, so they carry no signature.

export function resolve(
  transition: Transition,
  resolution: Omit<NewEvent<'resolution_requested'>, 'type'>,
): InputAnswer {
  const { state } = transition;
  if (state.holder === 'closed') return answer('closed');
  if (state.resolution) return answer('already_decided', 'resolved');
  const obstacle = obstacleOf(state);
  if (obstacle && obstacle !== 'delivering') return answer('invalid', obstacle);
  transition.append({ type: obstacle ? 'resolution_requested' : 'ticket_resolved', ...resolution });
  return answer('accepted', obstacle);
}

function voidUnused(transition: Transition, code: string): void {
  for (const action of transition.state.actions.values())
    if (isUnused(action)) voidAction(transition, action, code);
}

/** For good: the ticket takes no more messages. An effect that may have left is still seen through. */
export function close(transition: Transition, reason?: string, by?: Approver): InputAnswer {
  const { state } = transition;
  if (state.holder === 'closed') return answer('already_decided', 'closed');
  voidUnused(transition, 'cancelled');
  stopAgent(transition, 'cancelled');
  for (const { id } of openDrafts(state))
    transition.append({ type: 'draft_closed', draftId: id, status: 'dropped' });
  transition.append({ type: 'ticket_closed', by, body: { reason } });
  return ACCEPTED;
}

export function tell(transition: Transition, { id, text, data }: Input<'fact'>): InputAnswer {
  if (transition.state.holder === 'closed') return answer('closed');
  // The client refuses it sooner, but a user's own workflow sends the signal itself.
  if (Buffer.byteLength(JSON.stringify({ text, data })) > BOUNDS.factBytes)
    return answer('invalid', 'too_large');
  transition.append({ type: 'fact_told', inputId: id, body: { text, data } });
  return ACCEPTED;
}

export function rate(transition: Transition, { score, comment }: Input<'rating'>): InputAnswer {
  transition.append({ type: 'ticket_rated', score, body: { comment } });
  return ACCEPTED;
}

/** Changes whom the ticket acts for, what it is about, or its locale. */
export function update(transition: Transition, input: Input<'update'>): InputAnswer {
  const { state, agent } = transition;
  const { principal = state.principal, locale = state.locale } = input;
  if (state.holder === 'closed') return answer('closed');
  if (principal.tenant !== state.principal.tenant) return answer('forbidden', 'wrong_tenant');

  const isOtherCustomer = principal.id !== state.principal.id;
  // The context may name records of the one before, which `bind` would then open to the next.
  if (isOtherCustomer && !input.context && Object.keys(state.context).length > 0)
    return answer('invalid', 'context_required');
  if (isOtherCustomer && [...state.effects.values()].some(isUnsettled))
    return answer('invalid', 'unsettled_effect');
  const context = input.context ? parseContext(transition, agent, input.context) : state.context;
  if (typeof context === 'string') return answer('invalid', `invalid_context: ${context}`);
  if (isDeepStrictEqual([principal, context, locale], [state.principal, state.context, state.locale]))
    return ACCEPTED;

  if (isOtherCustomer) {
    voidUnused(transition, 'principal_changed');
    stopAgent(transition, 'overtaken', 'principal_changed');
  }
  transition.append({ type: 'ticket_updated', principal, locale, body: { context } });
  return ACCEPTED;
}

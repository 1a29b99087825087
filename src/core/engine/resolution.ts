import { REPLY_TOOL } from '../../common/vocabulary.ts';
import {
  isUnsettled,
  isUnused,
  isWithPeople,
  openDrafts,
  openTurn,
  unansweredMessages,
} from '../journal/queries.ts';
import type { TicketState } from '../journal/state.ts';
import type { Transition } from './transition.ts';
import { turnCauseOf } from './turns.ts';

/** Of what must be over before a ticket is resolved, the first that an action or an effect keeps open. */
export function unfinishedWorkOf({ actions, effects }: TicketState) {
  if ([...actions.values()].some(isUnused)) return 'open_request';
  const unsettled = [...effects.values()].filter((effect) => isUnsettled(effect) || effect.contradicted);
  if (unsettled.some(({ tool, status }) => tool !== REPLY_TOOL || status !== 'sending'))
    return 'unsettled_effect';
  return unsettled.length > 0 ? 'delivering' : undefined;
}

/** Why the ticket cannot be resolved now. `delivering` passes by itself. */
export function obstacleOf(state: TicketState) {
  if (openDrafts(state).length > 0) return 'open_draft';
  if (unansweredMessages(state).length > 0) return 'unanswered_message';
  if (openTurn(state) || turnCauseOf(state)) return 'agent_working';
  return unfinishedWorkOf(state);
}

/** Carries out a resolution that was asked for, and undoes one that news has outdated. */
export function advanceResolution(transition: Transition): void {
  const { state } = transition;
  const { resolving, resolution } = state;
  if ((!resolving && !resolution) || state.holder === 'closed') return;
  const obstacle = obstacleOf(state);
  if (resolution) {
    const isOpenAgain = isWithPeople(state) || (obstacle !== undefined && obstacle !== 'delivering');
    if (isOpenAgain) transition.append({ type: 'ticket_reopened', cause: 'news' });
  } else if (resolving && !obstacle) {
    const { how, source, by } = resolving;
    transition.append({ type: 'ticket_resolved', how, source, by });
  }
}

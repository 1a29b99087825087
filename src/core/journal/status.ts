import { REPLY_TOOL, type TicketStatus } from '../../common/vocabulary.ts';
import {
  awaitsStaff,
  hasHeldAction,
  isHeldByMessages,
  isUnsent,
  isUnused,
  isWithPeople,
  needsAttention,
  openCalls,
  openDrafts,
  openTurn,
  unansweredMessages,
} from './queries.ts';
import type { ActionState, TicketState } from './state.ts';

/** A worker will carry it further, with no help from a person. */
export function isMoving(state: TicketState, action: ActionState): boolean {
  if (action.status === 'sending') {
    const effect = state.effects.get(action.id);
    return !(effect && isUnsent(effect) && isWithPeople(state) && isHeldByMessages(state, action));
  }
  if (action.status !== 'checking' && action.status !== 'granted') return false;
  return !action.isParked && !(isWithPeople(state) && isHeldByMessages(state, action));
}

function hasWorkUnderWay(state: TicketState): boolean {
  return (
    [...state.actions.values()].some((action) => isMoving(state, action)) ||
    [...state.effects.values()].some(
      ({ tool, status, commanded }) => (tool === REPLY_TOOL && status === 'sending') || commanded,
    )
  );
}

export function isSettled(state: TicketState): boolean {
  return state.opened && !openTurn(state) && !hasWorkUnderWay(state);
}

/** The next move is a worker's, and not a person's. */
function isBusy(state: TicketState): boolean {
  const isHolding = openCalls(state).some(
    ({ actionId }) => actionId && state.actions.get(actionId)?.status === 'requested',
  );
  return hasWorkUnderWay(state) || (openTurn(state) !== undefined && !isHolding);
}

export function statusOf(state: TicketState): TicketStatus {
  if (!state.opened) return 'queued';
  if (state.holder === 'closed') return 'closed';
  // Before a resolution: a client writes a takeover itself, and only a worker reopens the ticket.
  if (state.holder !== 'agent') return 'with_people';
  if (state.resolution) return 'resolved';
  if (isBusy(state)) return state.paused ? 'paused' : 'working';

  const effects = [...state.effects.values()];
  const requests = [...state.requests.values()].filter(({ status }) => status === 'open');
  if (effects.some(needsAttention)) return 'waiting_for_staff';
  if (openDrafts(state).length > 0 || requests.some((request) => awaitsStaff(state, request)))
    return 'waiting_for_approver';
  const isPending = requests.length === 0 && effects.some(({ status }) => status === 'pending');
  return isPending ? 'waiting_for_provider' : 'waiting_for_customer';
}

export interface Delay {
  /** `model`, `channel`, `pause`, `resource` or `tool:` and the tool's name. */
  on: string;
  since: number;
}

/** What the ticket's work is waiting for, if it has failed at least once and will be tried again. */
export function delayOf(state: TicketState): Delay | undefined {
  const turn = openTurn(state);
  if (state.paused) return { on: 'pause', since: turn?.startedAt ?? state.updatedAt };
  const tool = (name: string) => (name === REPLY_TOOL ? 'channel' : `tool:${name}`);
  const waits = [
    { on: 'model', since: turn?.model.failingSince ?? turn?.step?.reading?.failingSince },
    ...openCalls(state).map(({ proposal, failingSince }) => ({
      on: tool(proposal.name),
      since: failingSince,
    })),
    ...[...state.actions.values()]
      .filter(({ isParked }) => !isParked)
      .map((action) => ({
        on: action.blockedOn ? 'resource' : tool(action.tool),
        since: action.failingSince,
      })),
    ...[...state.effects.values()]
      .filter(({ status, code }) => status === 'sending' && code !== undefined)
      .map((effect) => ({ on: tool(effect.tool), since: effect.authorizedAt })),
  ];
  return waits.find((wait): wait is Delay => wait.since !== undefined);
}

/** Since when a ticket that is with people has needed one of them: to answer, or to let an action go on. */
export function waitingForStaffSince(state: TicketState): number | undefined {
  const since = state.withPeopleSince;
  if (!since) return undefined;
  const [unanswered] = unansweredMessages(state);
  if (unanswered) return Math.max(unanswered.at, since.at);
  const hasParked = [...state.actions.values()].some((action) => action.isParked && isUnused(action));
  if (hasParked || hasHeldAction(state)) return Math.max(state.handover?.at ?? 0, since.at);
  return state.replies.some(({ by, seq }) => by && seq > since.seq) ? undefined : since.at;
}

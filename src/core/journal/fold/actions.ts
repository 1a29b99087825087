import { actionOf, callOf, isChargedToTurn, lastTurn, requestOf } from '../queries.ts';
import type { ActionState, RequestState, TicketState } from '../state.ts';
import { NOTES } from '../transcript.ts';
import type { ActionStatus, RequestStatus } from '../../../common/vocabulary.ts';
import type { Folds } from './folds.ts';
import { countFailure, countTime, NO_ATTEMPTS, noteFailure, noteStart } from './spending.ts';

/** A call that still waits gets the status as its result. Otherwise the model hears of it in a note. */
export function conclude(state: TicketState, action: ActionState, status: ActionStatus, seq: number): void {
  if (action.status === status) return;
  action.status = status;
  state.movedSeq = seq;
  // The model withdrew it itself, will hear of what replaced it, or may not know of another customer's.
  const isUntold = status === 'withdrawn' || status === 'replaced' || action.seq < state.customerSince;
  if (isUntold || !callOf(state, action.callId).result) return;
  state.notes.push(NOTES.settled(state, action));
  action.newsSeq = seq;
}

function closeRequest(request: RequestState | undefined, status: RequestStatus, at: number): void {
  if (request?.status !== 'open' && request?.status !== 'granted') return;
  request.status = status;
  request.decidedAt ??= at;
}

export const actionFolds = {
  action_opened(state, { actionId, tool, digest, replaces, by, seen, body, seq }) {
    const edited = replaces ? actionOf(state, replaces) : undefined;
    const callId = edited?.callId ?? actionId;
    callOf(state, callId).actionId = actionId;
    // Whoever called the ticket resolved did not know how this would end.
    state.resolving = undefined;
    state.actions.set(actionId, {
      ...NO_ATTEMPTS,
      id: actionId,
      seq,
      principal: edited?.principal ?? state.principal,
      proposedBy: edited?.proposedBy ?? by,
      seen: edited?.seen ?? seen ?? state.read,
      tool,
      digest,
      input: body.input,
      replaces,
      status: 'checking',
      callId,
      isParked: false,
      requestCount: 0,
    });
  },

  call_joined(state, { callId, actionId }) {
    callOf(state, callId).actionId = actionId;
    Object.assign(actionOf(state, actionId), { callId, seen: state.read });
  },

  check_started(state, { actionId, at }) {
    noteStart(actionOf(state, actionId), at);
  },

  facts_failed(state, event) {
    const { actionId, code, retryAt, factsMs = 0, at } = event;
    const action = actionOf(state, actionId);
    if (isChargedToTurn(state, action) && retryAt !== undefined) {
      countFailure(lastTurn(state), 'calls', at - factsMs, event);
      lastTurn(state).spent.calls++;
    }
    noteFailure(action, code, event);
    Object.assign(action, { isParked: retryAt === undefined, blockedOn: undefined });
  },

  action_blocked(state, event) {
    const action = actionOf(state, event.actionId);
    action.blockedOn = event.resource;
    noteFailure(action, 'resource_busy', event);
  },

  action_judged(state, { actionId, verdict, resource, money, factsMs, body, at }) {
    const action = actionOf(state, actionId);
    if (factsMs && isChargedToTurn(state, action)) countTime(lastTurn(state), at - factsMs, { at });
    Object.assign(action, NO_ATTEMPTS, { judged: { ...body, resource, money, at }, blockedOn: undefined });
    if (verdict === 'allow' && action.status === 'checking') action.status = 'granted';
  },

  action_stopped(state, { actionId, status, code, by, body, seq, at }) {
    const action = Object.assign(actionOf(state, actionId), NO_ATTEMPTS, { code, stoppedBy: by, ...body });
    closeRequest(action.request, status, at);
    conclude(state, action, status, seq);
  },

  request_opened(state, event) {
    const { requestId: id, actionId, summaryHash, needs, rules, expiresAt, remindAt, escalation } = event;
    const action = actionOf(state, actionId);
    closeRequest(action.request, 'replaced', event.at);
    const request: RequestState = {
      id,
      actionId,
      status: 'open',
      summary: event.body.summary,
      summaryHash,
      needs,
      rules,
      openedAt: event.at,
      expiresAt,
      remindAt,
      escalation,
      position: event.position ?? 0,
      proposedBy: action.proposedBy,
      reminded: false,
      escalated: false,
      signatures: [],
    };
    state.requests.set(id, request);
    Object.assign(action, { status: 'requested', request, told: undefined });
    action.requestCount++;
  },

  request_signed(state, { requestId, by, token, body, at }) {
    requestOf(state, requestId).signatures.push({ by, token, at, note: body.note });
  },

  request_granted(state, { requestId, at }) {
    const request = requestOf(state, requestId);
    Object.assign(request, { status: 'granted', decidedAt: at });
    actionOf(state, request.actionId).status = 'granted';
  },

  request_reminded(state, { requestId }) {
    requestOf(state, requestId).reminded = true;
  },

  request_escalated(state, { requestId }) {
    requestOf(state, requestId).escalated = true;
  },
} satisfies Folds;

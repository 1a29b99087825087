import { actionOf, callOf, lastTurn, requestOf } from '../queries.ts';
import type { ActionState, RequestState, TicketState } from '../state.ts';
import { NOTES } from '../transcript.ts';
import type { ActionStatus, RequestStatus } from '../../../common/vocabulary.ts';
import type { Folds } from './folds.ts';
import { countTime, spendRetry } from './turns.ts';

/** The model caused these itself, or will hear of what follows from them. */
const NEEDS_NO_TURN: readonly ActionStatus[] = ['withdrawn', 'voided', 'replaced'];

/** A call that still waits gets the status as its result. Otherwise the model hears of it in a note. */
export function conclude(state: TicketState, action: ActionState, status: ActionStatus, seq: number): void {
  const isNews = action.status !== status && callOf(state, action.callId).result !== undefined;
  action.status = status;
  if (!isNews || status === 'withdrawn' || status === 'replaced') return;
  state.notes.push(NOTES.settled(state, action));
  if (!NEEDS_NO_TURN.includes(status)) state.newsId = `${action.id} ${seq}`;
}

function closeRequest(request: RequestState | undefined, status: RequestStatus, at: number): void {
  if (request?.status !== 'open' && request?.status !== 'granted') return;
  request.status = status;
  request.decidedAt ??= at;
}

export const actionFolds = {
  action_opened(state, { actionId, tool, digest, replaces, body }) {
    const callId = replaces ? actionOf(state, replaces).callId : actionId;
    callOf(state, callId).actionId = actionId;
    state.actions.set(actionId, {
      id: actionId,
      tool,
      digest,
      input: body.input,
      replaces,
      status: 'checking',
      callId,
      factsFailures: 0,
      requestCount: 0,
    });
  },

  call_joined(state, { callId, actionId }) {
    callOf(state, callId).actionId = actionId;
    actionOf(state, actionId).callId = callId;
  },

  facts_failed(state, { actionId, retryAt, factsMs = 0, at }) {
    const action = actionOf(state, actionId);
    action.factsFailures++;
    action.retryAt = retryAt;
    if (action.request) return;
    countTime(lastTurn(state), at - factsMs, at);
    spendRetry(lastTurn(state), at, retryAt);
    lastTurn(state).spent.calls++;
  },

  action_judged(state, { actionId, verdict, resource, money, factsMs, body, at }) {
    const action = actionOf(state, actionId);
    if (factsMs && !action.request) countTime(lastTurn(state), at - factsMs, at);
    Object.assign(action, { judged: { ...body, resource, money }, factsFailures: 0, retryAt: undefined });
    if (verdict === 'allow' && action.status === 'checking') action.status = 'granted';
  },

  action_stopped(state, { actionId, status, code, by, body, seq, at }) {
    const action = Object.assign(actionOf(state, actionId), { code, stoppedBy: by, ...body });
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
    Object.assign(request, { status: 'granted', decidedAt: at, messagesAtGrant: state.messages.length });
    actionOf(state, request.actionId).status = 'granted';
  },

  request_reminded(state, { requestId }) {
    requestOf(state, requestId).reminded = true;
  },

  request_escalated(state, { requestId }) {
    requestOf(state, requestId).escalated = true;
  },
} satisfies Folds;

import type { TicketRef } from '../../common/identity.ts';
import { actionOf, callOf, isUnsettled } from './queries.ts';
import type { ActionState, DraftState, EffectState, ReplyState, RequestState, TicketState } from './state.ts';
import { isSettled, statusOf } from './status.ts';
import type {
  ApprovalRequest,
  ConversationEntry,
  Draft,
  Effect,
  Handover,
  Reply,
  Ticket,
  TicketAction,
  TicketSummary,
} from './view-types.ts';

export const iso = (at: number) => new Date(at).toISOString();
const refOf = ({ principal, id }: TicketState): TicketRef => ({ tenant: principal.tenant, id });

export function summaryView(state: TicketState): TicketSummary {
  const ended = state.turns.findLast((turn) => turn.ended)?.ended;
  return {
    ...refOf(state),
    agent: state.agent,
    customer: state.principal.id,
    status: statusOf(state),
    outcome: ended?.outcome,
    reason: ended?.reason,
    tokens: state.turns.reduce((sum, { tokens }) => sum + tokens.input + tokens.output, 0),
    erased: state.erased,
    createdAt: iso(state.createdAt),
    updatedAt: iso(state.updatedAt),
  };
}

export function ticketView(state: TicketState): Ticket {
  return {
    ...summaryView(state),
    seq: state.seq,
    principal: state.principal,
    context: state.context,
    shadow: state.shadow,
    settled: isSettled(state),
    takenOverBy: state.takenOverBy,
    conversation: conversationView(state),
    turns: state.turns.map(({ id, cause, ended, spent, tokens, startedAt }) => ({
      id,
      cause,
      outcome: ended?.outcome,
      reason: ended?.reason,
      spent,
      tokens,
      startedAt: iso(startedAt),
      endedAt: ended && iso(ended.at),
    })),
    evidence: state.evidence,
    actions: [...state.actions.values()].map((action) => actionView(state, action)),
    requests: [...state.requests.values()].map((request) => requestView(state, request)),
    effects: [...state.effects.values()].map((effect) => effectView(state, effect)),
    drafts: [...state.drafts.values()].map((draft) => draftView(state, draft)),
    handover: handoverView(state),
  };
}

function conversationView(state: TicketState): ConversationEntry[] {
  return [...state.messages, ...state.replies]
    .sort((a, b) => a.seq - b.seq)
    .map((entry) =>
      'via' in entry
        ? replyView(state, entry)
        : { from: 'customer', id: entry.id, text: entry.text, at: iso(entry.at) },
    );
}

const DELIVERY = {
  sending: 'sending',
  pending: 'sending',
  unknown: 'unknown',
  committed: 'sent',
  failed: 'failed',
  reversed: 'failed',
} as const;

export function replyView(state: TicketState, reply: ReplyState): Reply {
  const { id, text, data, turnId, by, receipts, via, at } = reply;
  const status = via === 'channel' ? (state.effects.get(id)?.status ?? 'sending') : 'committed';
  const delivery = via === 'shadow' ? via : DELIVERY[status];
  return { from: by ? 'staff' : 'agent', id, text, data, turnId, by, receipts, delivery, at: iso(at) };
}

function actionView(state: TicketState, action: ActionState): TicketAction {
  const { id, tool, digest, input, status, code, replaces, judged, request } = action;
  const output = state.effects.get(id)?.output;
  const summary = judged?.summary;
  return { id, tool, digest, input, status, code, summary, output, requestId: request?.id, replaces };
}

export function requestView(state: TicketState, request: RequestState): ApprovalRequest {
  const action = actionOf(state, request.actionId);
  const isWhereItStopped = action.request === request && action.status === request.status;
  return {
    id: request.id,
    ticket: refOf(state),
    agent: state.agent,
    principal: state.principal,
    actionId: action.id,
    tool: action.tool,
    input: action.input,
    digest: action.digest,
    summary: request.summary,
    facts: action.judged?.facts ?? null,
    origins: action.judged?.origins ?? [],
    resource: action.judged?.resource ?? '',
    rules: request.rules,
    needs: request.needs,
    escalatedTo: request.escalated ? request.escalation?.to : undefined,
    signatures: request.signatures.map(({ by, at, note }) => ({ by, at: iso(at), note })),
    status: request.status,
    ...(isWhereItStopped && { code: action.code, decidedBy: action.stoppedBy, note: action.note }),
    modelText: callOf(state, action.callId).modelText,
    openedAt: iso(request.openedAt),
    expiresAt: iso(request.expiresAt),
  };
}

export function effectView(state: TicketState, effect: EffectState): Effect {
  const { id, tool, digest, idempotencyKey, requestId, status, attempts, code, ref, output } = effect;
  const action = state.actions.get(id);
  return {
    id,
    ticket: refOf(state),
    customer: state.principal.id,
    tool,
    summary: action?.judged?.summary ?? 'Deliver a reply',
    input: action?.input ?? { text: state.replies.find((reply) => reply.id === id)?.text },
    digest,
    idempotencyKey,
    resource: effect.claim?.resource,
    requestId,
    status,
    attempts,
    code,
    ref,
    output,
    settledBy: effect.settledBy,
    contradicted: effect.contradicted,
    createdAt: iso(effect.authorizedAt),
    updatedAt: iso(effect.updatedAt),
  };
}

export function draftView(state: TicketState, { at, ...draft }: DraftState): Draft {
  return { ...draft, ticket: refOf(state), createdAt: iso(at) };
}

export function handoverView(state: TicketState): Handover | undefined {
  if (!state.handover) return undefined;
  const { outcome, reason, body, at } = state.handover;
  const listed = (test: (action: ActionState) => boolean) =>
    [...state.actions.values()].filter(test).map((action) => actionView(state, action));
  return {
    ticket: refOf(state),
    goal: state.messages[0]?.text ?? '',
    outcome,
    reason,
    modelNote: body.note,
    evidence: state.evidence,
    done: listed(({ status }) => status === 'committed'),
    unsettled: listed(isUnsettled),
    voided: listed(({ status }) => status === 'voided'),
    unknowns: body.unknowns,
    at: iso(at),
  };
}

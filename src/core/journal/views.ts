import type { TicketRef } from '../../common/identity.ts';
import { iso } from '../../common/time.ts';
import {
  actionOf,
  callOf,
  isHeldByMessages,
  isUnsent,
  isUnsettled,
  isWithPeople,
  unansweredMessages,
} from './queries.ts';
import type {
  ActionState,
  CallState,
  DraftState,
  EffectState,
  ReplyState,
  RequestState,
  TicketState,
} from './state.ts';
import { signersOf, unmetNeeds } from './signers.ts';
import { delayOf, isSettled, statusOf, waitingForStaffSince } from './status.ts';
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

const refOf = ({ principal, id }: TicketState): TicketRef => ({ tenant: principal.tenant, id });

export function summaryView(state: TicketState): TicketSummary {
  const ended = state.turns.findLast((turn) => turn.ended)?.ended;
  const waitingSince = waitingForStaffSince(state);
  return {
    ...refOf(state),
    agent: state.agent,
    customer: state.principal.id,
    status: statusOf(state),
    outcome: ended?.outcome,
    reason: ended?.reason,
    waitingOn: state.holder === 'closed' ? undefined : delayOf(state)?.on,
    assignee: state.assignee,
    unread: isWithPeople(state)
      ? Math.min(state.messages.length - state.seenByStaff, unansweredMessages(state).length)
      : 0,
    waitingSince: waitingSince === undefined ? undefined : iso(waitingSince),
    resolvedAs: state.resolution?.how,
    score: state.rating?.score,
    tokens: state.turns.reduce((sum, { tokens }) => sum + tokens.input + tokens.output, 0),
    erased: state.erased,
    createdAt: iso(state.createdAt),
    updatedAt: iso(state.updatedAt),
  };
}

/** An action that got past the rules has a request or an effect to tell its story. */
function stoppedCalls(state: TicketState, calls: readonly CallState[]) {
  return calls.flatMap(({ proposal, result, actionId }) =>
    result?.ok === false && (!actionId || actionOf(state, actionId).status === 'denied')
      ? [{ tool: proposal.name, code: result.code }]
      : [],
  );
}

export function ticketView(state: TicketState): Ticket {
  const { resolution, closing, rating, customerSince } = state;
  const isEarlier = ({ seq }: { seq: number }) => seq < customerSince;
  return {
    ...summaryView(state),
    seq: state.seq,
    principal: state.principal,
    context: state.context,
    shadow: state.shadow,
    settled: isSettled(state),
    takenOverBy: state.takenOverBy,
    conversation: conversationView(state),
    turns: state.turns.map(({ id, cause, ended, spent, excused, tokens, calls, startedAt }) => ({
      id,
      cause,
      outcome: ended?.outcome,
      reason: ended?.reason,
      spent,
      excused,
      tokens,
      stoppedCalls: stoppedCalls(state, calls),
      startedAt: iso(startedAt),
      endedAt: ended && iso(ended.at),
    })),
    spent: { turns: state.spent.turns, tokens: state.spent.tokens },
    evidence: state.evidence,
    actions: [...state.actions.values()].map((action) => actionView(state, action)),
    requests: [...state.requests.values()].map((request) => requestView(state, request)),
    effects: [...state.effects.values()].map((effect) => effectView(state, effect)),
    drafts: [...state.drafts.values()].map((draft) => draftView(state, draft)),
    handover: handoverView(state),
    locale: state.locale,
    unanswered: unansweredMessages(state).length,
    notes: state.staffNotes.map(({ by, body, at }) => ({ by, text: body.text, at: iso(at) })),
    resolution: resolution && {
      how: resolution.how,
      source: resolution.source,
      by: resolution.by,
      at: iso(resolution.at),
    },
    reopenings: state.reopenings,
    earlierEntries:
      customerSince > 0 ? [...state.messages, ...state.replies].filter(isEarlier).length : undefined,
    closing: closing && { by: closing.by, reason: closing.body.reason, at: iso(closing.at) },
    rating: rating && {
      score: rating.score,
      comment: rating.body.comment,
      withheld: isEarlier(rating) || undefined,
      at: iso(rating.at),
    },
  };
}

function conversationView(state: TicketState): ConversationEntry[] {
  return [...state.messages, ...state.replies]
    .sort((a, b) => a.seq - b.seq)
    .map((entry) =>
      'via' in entry
        ? replyView(state, entry)
        : {
            from: 'customer',
            id: entry.id,
            text: entry.text,
            fullText: entry.fullText,
            attachments: entry.attachments,
            at: iso(entry.at),
          },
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

function replyView(state: TicketState, reply: ReplyState): Reply {
  const { id, text, data, turnId, by, receipts, notice, isWithheld: withheld, via, at } = reply;
  const status = via === 'channel' ? (state.effects.get(id)?.status ?? 'sending') : 'committed';
  const delivery = via === 'shadow' ? via : DELIVERY[status];
  return {
    from: by ? 'staff' : 'agent',
    id,
    text,
    data,
    turnId,
    by,
    receipts,
    notice,
    withheld,
    delivery,
    at: iso(at),
  };
}

function heldBy(state: TicketState, action: ActionState): TicketAction['heldBy'] {
  const effect = state.effects.get(action.id);
  const isReady = effect ? isUnsent(effect) : action.status === 'checking' || action.status === 'granted';
  if (!isReady) return undefined;
  if (action.isParked) return 'error';
  if (isHeldByMessages(state, action)) return 'unread_message';
  if (action.blockedOn) return 'resource';
  return effect || action.failures > 0 ? 'outage' : undefined;
}

function actionView(state: TicketState, action: ActionState): TicketAction {
  const { id, tool, digest, input, status, code, replaces, judged, request } = action;
  const output = state.effects.get(id)?.output;
  const summary = judged?.summary;
  return {
    id,
    tool,
    digest,
    input,
    status,
    code,
    summary,
    money: judged?.money,
    proposedBy: action.proposedBy,
    heldBy: heldBy(state, action),
    output,
    requestId: request?.id,
    replaces,
  };
}

export function requestView(state: TicketState, request: RequestState): ApprovalRequest {
  const action = actionOf(state, request.actionId);
  const isWhereItStopped = action.request === request && action.status === request.status;
  return {
    id: request.id,
    ticket: refOf(state),
    agent: state.agent,
    principal: action.principal,
    actionId: action.id,
    tool: action.tool,
    input: action.input,
    digest: action.digest,
    summary: request.summary,
    money: action.judged?.money,
    proposedBy: action.proposedBy,
    facts: action.judged?.facts ?? null,
    factsAt: iso(action.judged?.at ?? request.openedAt),
    origins: action.judged?.origins ?? [],
    resource: action.judged?.resource ?? '',
    rules: request.rules,
    needs: request.needs,
    missing: unmetNeeds(request, signersOf(request), action.principal),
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
    customer: (action ?? state).principal.id,
    tool,
    summary: action?.judged?.summary ?? 'Deliver a reply',
    input: action?.input ?? { text: state.replies.find((reply) => reply.id === id)?.text },
    digest,
    idempotencyKey,
    resource: effect.claim?.resource,
    requestId,
    signedBy: state.requests.get(requestId ?? '')?.signatures.map(({ by }) => by),
    money: action?.judged?.money,
    providerId: effect.providerId,
    status,
    attempts,
    code,
    ref,
    output,
    settledBy: effect.settledBy,
    contradicted: effect.contradicted,
    delayed: effect.isDelayed,
    createdAt: iso(effect.authorizedAt),
    updatedAt: iso(effect.updatedAt),
  };
}

export function draftView(state: TicketState, draft: DraftState): Draft {
  const { id, turnId, text, data, reason, findings, status, at } = draft;
  return { id, turnId, text, data, reason, findings, status, ticket: refOf(state), createdAt: iso(at) };
}

function handoverView(state: TicketState): Handover | undefined {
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

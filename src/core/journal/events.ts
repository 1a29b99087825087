import type { ModelCall, ModelFault, Usage } from '../../agent/model.ts';
import type { ReceiptKind } from '../../agent/receipts.ts';
import type { Attachment } from '../../common/attachments.ts';
import type { Approver, Principal } from '../../common/identity.ts';
import type { Json, JsonObject } from '../../common/json.ts';
import type { Money } from '../../common/money.ts';
import type {
  CallResult,
  Escalation,
  InputResult,
  Need,
  NoticeKind,
  Origin,
  Outcome,
  Resolution,
  Resolver,
  StopStatus,
  Verb,
} from '../../common/vocabulary.ts';

/** What a model call used, and what that cost in US dollars where its price is known. */
export interface Spent {
  usage?: Usage;
  cost?: number;
}

interface Timed {
  /** How long the call itself took, whatever the journal then took to record it. */
  tookMs?: number;
}

/** How an attempt that failed goes on. */
export interface Retry {
  /** Set when there will be another attempt. */
  retryAt?: number;
  /** An outage cost it: the attempt and the wait spend a retry, and no step, call or time. */
  outage?: boolean;
}

/**
 * Every event, by type. `body` is the content, which can be encrypted and erased; all other fields
 * are the envelope, which holds only ids, digests, codes and times (in epoch milliseconds).
 */
interface Fields {
  ticket_opened: {
    agent: string;
    principal: Principal;
    shadow: boolean;
    locale?: string;
    body: { context: JsonObject };
  };
  /** The backend changed whom the ticket acts for, or what it is about. It gives all three as they now stand. */
  ticket_updated: { principal: Principal; locale?: string; body: { context: JsonObject } };
  message_received: {
    inputId: string;
    body: { id: string; text: string; fullText?: string; attachments?: Attachment[] };
  };
  /** Something that the backend vouches for. */
  fact_told: { inputId: string; body: { text: string; data?: Json } };
  /** A worker is about to try the input again, after an attempt that went down with its worker. */
  input_attempted: { inputId: string };
  /** The answer to any input but an accepted message. A refused command leaves only this. */
  input_answered: {
    inputId: string;
    kind: 'message' | 'cancel' | 'report' | 'update' | 'fact' | 'rating' | 'signal' | 'order' | Verb;
    result: InputResult;
    reason?: string;
    subject?: string;
    by?: Approver;
    token?: string;
    /** What an edit or a proposal would do, or why it cannot be done. */
    body?: { hint?: string; summary?: string; money?: Money; needs?: Need[] };
  };

  turn_started: { turnId: string; cause: 'message' | 'news'; /** The date in UTC. */ today?: string };
  turn_ended: { turnId: string; outcome: Outcome; reason?: string };
  model_started: { stepId: string };
  model_answered: Timed &
    Spent & {
      stepId: string;
      model: string;
      body: { text: string; calls: ModelCall[]; native?: string };
    };
  model_failed: Timed &
    Spent &
    Retry & {
      stepId: string;
      /** `lost`: the worker died, or stopped answering. */
      fault: ModelFault | 'lost' | 'bug';
      reason?: string;
    };

  /** The rules could not vouch for these sentences of the step's reply, so it goes before the reader. */
  reading_requested: { stepId: string; body: { text: string; unchecked: readonly string[] } };
  reading_started: { stepId: string };
  reading_failed: Timed & Spent & Retry & { stepId: string; code: string };
  /** Without `findings` the reader gave no verdict, which holds the reply. */
  reply_read: Timed &
    Spent & {
      stepId: string;
      model: string;
      body: { findings?: readonly string[] };
    };
  /** The reply was held, and the model gets one chance to correct it. */
  reply_returned: { stepId: string; reason?: string; body: { findings: readonly string[] } };

  /** The call reached the gateway. It has a `kind` and an `input` if it passed the first checks. */
  call_proposed: {
    callId: string;
    tool: string;
    digest: string;
    kind?: 'lookup' | 'action';
    /** Whether it spent a call of the budget. */
    spent: boolean;
    /** The member of staff who proposed it. Default: the model. */
    by?: Approver;
    body: { input?: JsonObject };
  };
  call_denied: { callId: string; outcome: Outcome; reason?: string };
  lookup_allowed: { callId: string };
  lookup_started: { callId: string; attempt: number };
  lookup_failed: Timed & Retry & { callId: string; code: string };
  lookup_succeeded: Timed & {
    callId: string;
    bytes: number;
    synthetic: boolean;
    truncated: boolean;
    body: { data: Json; source: string; snapshot?: string };
  };
  /** The result of any call but a successful lookup. `final`: the turn ended before the model saw it. */
  call_answered: Timed & { callId: string; code: string; final?: boolean; body: { result: CallResult } };

  /** An action's id is that of the call that proposed it, unless an approver's edit made it. */
  action_opened: {
    actionId: string;
    tool: string;
    digest: string;
    /** The action that an approver edited into this one. */
    replaces?: string;
    /** The member of staff who proposed it, and how many messages they had seen. */
    by?: Approver;
    seen?: number;
    body: { input: JsonObject };
  };
  /** The call is identical to an unsettled action, and shares its fate. */
  call_joined: { callId: string; actionId: string };
  /** A worker is about to load the action's facts and run its rules. */
  check_started: { actionId: string };
  /** Without `retryAt`, the action keeps its request and waits until the ticket is handed back. */
  facts_failed: Retry & { actionId: string; code: string; factsMs?: number };
  /** Another effect on its resource is not settled, so it waits its turn. */
  action_blocked: { actionId: string; resource: string; retryAt: number };
  /** One pass of facts and rules. `policy` is the tool's own verdict, `verdict` that of all rules. */
  action_judged: {
    actionId: string;
    policy:
      | { kind: 'allow' }
      | { kind: 'deny'; code: string }
      /** `also` and `rules` are set where it asked for several roles. */
      | { kind: 'ask'; need: Need; also?: Need[]; rules?: string[] };
    verdict: 'allow' | 'deny' | 'ask';
    /** The rules that asked, or the one that denied. */
    rules: string[];
    /** A hash of the tenant and the resource's key. */
    resource: string;
    /** In the envelope, so that the ledger outlives an erasure. */
    money?: Money;
    factsMs?: number;
    /** `resourceKey` is what the tool's `resource` returned, so that a search finds it. */
    body: { facts: Json; summary: string; origins: Origin[]; resourceKey?: string };
  };
  action_stopped: {
    actionId: string;
    status: StopStatus;
    code: string;
    by?: Approver;
    body: { note?: string; hint?: string };
  };

  /** Supersedes any earlier request for the action, and that one's signatures. */
  request_opened: {
    requestId: string;
    actionId: string;
    summaryHash: string;
    needs: Need[];
    rules: string[];
    expiresAt: number;
    remindAt?: number;
    escalation?: Escalation;
    /** The position of the latest effect on the resource that the signers' facts take in. */
    position?: number;
    body: { summary: string };
  };
  request_signed: { requestId: string; by: Approver; token: string; body: { note?: string } };
  request_granted: { requestId: string };
  request_reminded: { requestId: string };
  request_escalated: { requestId: string; to: string };

  /** The allow. With an action's first attempt, it claims the resource, reserves limits and uses the approval. */
  effect_authorized: {
    /** The id of the action, or of the reply to deliver. */
    effectId: string;
    tool: string;
    digest: string;
    idempotencyKey: string;
    requestId?: string;
    /** Effects on one resource that have the same `fingerprint` repeat each other. */
    claim?: { resource: string; position: number; fingerprint?: string };
    usage: { counter: string; position: number; amount: number }[];
  };
  effect_attempted: { effectId: string; attempt: number; sendBy: number };
  effect_in_doubt: Timed & { effectId: string; attempt: number; code: string; retryAfterMs?: number };
  /** The attempt certainly never left. */
  effect_unsent: { effectId: string; attempt: number; code: string; retryAfterMs?: number };
  /** Nothing of it has left, and its tool is paused, so it waits. */
  effect_paused: { effectId: string };
  /** It has been under way for long. Recovery goes on, and people see it in their queue. */
  effect_delayed: { effectId: string };
  query_started: { effectId: string };
  /** The provider was asked, and its answer settled nothing. */
  effect_queried: {
    effectId: string;
    askedAt: number;
    found: 'nothing' | 'pending' | 'no_answer' | 'lost';
    retryAfterMs?: number;
  };
  /** `until`: when a person is asked to look. */
  effect_pending: Timed & {
    effectId: string;
    providerId?: string;
    until?: number;
    body: { ref: string; output?: Json };
  };
  /** Automatic recovery has nothing left to try for now. The effect enters a person's queue. */
  effect_unknown: { effectId: string };
  effect_ordered: { effectId: string; order: 'recheck' | 'resend'; by: Approver };
  effect_settled: Timed & {
    effectId: string;
    status: 'committed' | 'failed' | 'reversed';
    source: 'run' | 'find' | 'report' | 'person' | 'engine';
    code?: string;
    by?: Approver;
    providerId?: string;
    /** It overturned what the record said, so a person must look. */
    contradicts?: boolean;
    body: { output?: Json; evidence?: string };
  };
  /** A result that changed nothing, such as one that came after the effect was settled. */
  effect_observed: {
    effectId: string;
    status: 'committed' | 'failed' | 'pending';
    source: 'run' | 'find' | 'report';
    code?: string;
    contradicts?: boolean;
  };

  /** `text` is all that the customer gets, receipts included. */
  reply_composed: {
    replyId: string;
    turnId?: string;
    by?: Approver;
    receipts: { actionId: string; kind: ReceiptKind }[];
    notice?: NoticeKind;
    /** How many of the customer's messages a person's reply answers. */
    answers?: number;
    /** `journal`: sent by being here. `channel`: an effect with the reply's id delivers it. */
    via: 'journal' | 'channel' | 'shadow';
    body: { text: string; data?: Json };
  };
  draft_held: {
    draftId: string;
    turnId: string;
    reason?: string;
    body: { text: string; data?: Json; findings: readonly string[] };
  };
  draft_closed: { draftId: string; status: 'sent' | 'dropped' | 'superseded'; by?: Approver };
  /** Staff are reminded of a draft or, without one, of a customer who waits for them. */
  staff_reminded: { draftId?: string };

  handed_over: { outcome: Outcome; reason?: string; body: { unknowns: readonly string[]; note?: string } };
  taken_over: { by: Approver };
  handed_back: { by: Approver; body: { note?: string } };
  messages_read: { by: Approver; count: number };
  /** Private to staff: neither the customer nor the model sees it. */
  note_added: { by: Approver; body: { text: string } };
  ticket_assigned: { by: Approver; assignee?: string };
  /** The worker has met a pause of the whole agent, or its end. */
  ticket_paused: Record<never, never>;
  ticket_resumed: Record<never, never>;

  /** The ticket is to be resolved once its replies have been delivered, unless something comes between. */
  resolution_requested: { how: Resolution; source: Resolver; by?: Approver };
  ticket_resolved: { how: Resolution; source: Resolver; by?: Approver };
  ticket_reopened: { cause: 'message' | 'news' };
  ticket_rated: { score: number; body: { comment?: string } };
  ticket_closed: { by?: Approver; body: { reason?: string } };
  /** All bodies are gone. The envelopes stay, and the ticket takes no more input. */
  ticket_erased: { cause: 'request' | 'retention' };
}

export type EventType = keyof Fields;

/** An event before the journal has numbered it. */
export type NewEvent<Type extends EventType = EventType> = {
  [Each in Type]: { type: Each } & Fields[Each];
}[Type];

export interface Stamp {
  /** From 1, without gaps. */
  seq: number;
  at: number;
  /** The version of the agent that wrote it. */
  version: string;
}

export type JournalEvent<Type extends EventType = EventType> = NewEvent<Type> & Stamp;

/** What is left of an event after erasure, and all that the audit trail needs. */
export type Envelope<Type extends EventType = EventType> = {
  [Each in Type]: { type: Each } & Omit<Fields[Each], 'body'> & Stamp;
}[Type];

import type { ReceiptKind } from '../../agent/finish.ts';
import type { ModelCall, ModelFault, Usage } from '../../agent/model.ts';
import type { Approver, Principal } from '../../common/identity.ts';
import type { Json, JsonObject } from '../../common/json.ts';
import type { Money } from '../../common/money.ts';
import type {
  CallResult,
  Escalation,
  InputResult,
  Need,
  Origin,
  Outcome,
  StopStatus,
  Verb,
} from '../../common/vocabulary.ts';

/**
 * Every event, by type. `body` is the content, which can be encrypted and erased; all other fields
 * are the envelope, which holds only ids, digests, codes and times (in epoch milliseconds).
 */
interface Fields {
  ticket_opened: { agent: string; principal: Principal; shadow: boolean; body: { context: JsonObject } };
  message_received: { inputId: string; body: { id: string; text: string } };
  /** The answer to any input but an accepted message. A refused order leaves only this. */
  input_answered: {
    inputId: string;
    kind: 'message' | 'cancel' | 'report' | 'order' | Verb;
    result: InputResult;
    reason?: string;
    subject?: string;
    by?: Approver;
    token?: string;
  };

  turn_started: { turnId: string; cause: 'message' | 'news' };
  turn_ended: { turnId: string; outcome: Outcome; reason?: string };
  model_started: { stepId: string };
  model_answered: {
    stepId: string;
    model: string;
    usage?: Usage;
    body: { text: string; calls: ModelCall[]; native?: string };
  };
  model_failed: {
    stepId: string;
    /** `lost`: the worker died, or stopped answering. */
    fault: ModelFault | 'lost' | 'bug';
    reason?: string;
    usage?: Usage;
    /** Set when a retry was taken from the pool. */
    retryAt?: number;
  };

  /** The call reached the gateway. It has a `kind` and an `input` if it passed the first checks. */
  call_proposed: {
    callId: string;
    tool: string;
    digest: string;
    kind?: 'lookup' | 'action';
    /** Whether it spent a call of the budget. */
    spent: boolean;
    body: { input?: JsonObject };
  };
  call_denied: { callId: string; outcome: Outcome; reason?: string };
  lookup_allowed: { callId: string };
  lookup_started: { callId: string; attempt: number };
  lookup_failed: { callId: string; code: string; retryAt?: number };
  lookup_succeeded: {
    callId: string;
    bytes: number;
    synthetic: boolean;
    truncated: boolean;
    body: { data: Json; source: string; snapshot?: string };
  };
  /** The result of any call but a successful lookup. `final`: the turn ended before the model saw it. */
  call_answered: { callId: string; code: string; final?: boolean; body: { result: CallResult } };

  /** An action's id is that of the call that proposed it, unless an approver's edit made it. */
  action_opened: {
    actionId: string;
    tool: string;
    digest: string;
    /** The action that an approver edited into this one. */
    replaces?: string;
    body: { input: JsonObject };
  };
  /** The call is identical to an unsettled action, and shares its fate. */
  call_joined: { callId: string; actionId: string };
  facts_failed: { actionId: string; code: string; retryAt: number; factsMs?: number };
  /** One pass of facts and rules. `policy` is the tool's own verdict, `verdict` that of all rules. */
  action_judged: {
    actionId: string;
    policy: { kind: 'allow' } | { kind: 'deny'; code: string } | { kind: 'ask'; need: Need };
    verdict: 'allow' | 'deny' | 'ask';
    /** The rules that asked, or the one that denied. */
    rules: string[];
    /** A hash of the tenant and the resource's key. */
    resource: string;
    /** In the envelope, so that the ledger outlives an erasure. */
    money?: Money;
    factsMs?: number;
    body: { facts: Json; summary: string; origins: Origin[] };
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
    claim?: { resource: string; position: number };
    usage: { counter: string; position: number; amount: number }[];
  };
  effect_attempted: { effectId: string; attempt: number; sendBy: number };
  effect_in_doubt: { effectId: string; attempt: number; code: string };
  /** The provider was asked, and its answer settled nothing. */
  effect_queried: { effectId: string; askedAt: number; found: 'nothing' | 'pending' | 'no_answer' };
  effect_pending: { effectId: string; body: { ref: string } };
  /** Automatic recovery has nothing left to try for now. The effect enters a person's queue. */
  effect_unknown: { effectId: string };
  effect_ordered: { effectId: string; order: 'recheck' | 'resend'; by: Approver };
  effect_settled: {
    effectId: string;
    status: 'committed' | 'failed' | 'reversed';
    source: 'run' | 'find' | 'report' | 'person' | 'engine';
    code?: string;
    by?: Approver;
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
  draft_closed: { draftId: string; status: 'sent' | 'dropped'; by?: Approver };

  handed_over: { outcome: Outcome; reason?: string; body: { unknowns: readonly string[]; note?: string } };
  taken_over: { by: Approver };
  handed_back: { by: Approver; body: { note?: string } };
  ticket_closed: { body: { reason?: string } };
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

import type { ReceiptKind } from '../../agent/finish.ts';
import type { Message, ModelCall } from '../../agent/model.ts';
import type { Approver, Principal } from '../../common/identity.ts';
import type { Json, JsonObject } from '../../common/json.ts';
import type { Money } from '../../common/money.ts';
import type { JournalEvent } from './events.ts';
import type {
  ActionStatus,
  CallResult,
  EffectStatus,
  Escalation,
  Evidence,
  InputResult,
  Need,
  Origin,
  Outcome,
  RequestStatus,
} from '../../common/vocabulary.ts';

/** A ticket's journal, folded. Only `fold` changes it. */
export interface TicketState {
  key: string;
  id: string;
  seq: number;
  /** False until a first message is accepted, though refusals may be journalled before that. */
  opened: boolean;
  erased: boolean;
  agent: string;
  /** Of the agent that wrote the latest event. */
  version: string;
  principal: Principal;
  context: JsonObject;
  shadow: boolean;
  createdAt: number;
  updatedAt: number;
  /** `people` after a handover; `takeover` when a person silenced the agent. */
  holder: 'agent' | 'people' | 'takeover' | 'closed';
  takenOverBy?: Approver;
  handover?: JournalEvent<'handed_over'>;
  answers: Map<string, { result: InputResult; reason?: string; seq: number }>;
  messages: MessageState[];
  /** How many of `messages` a turn has taken up. */
  read: number;
  turns: TurnState[];
  /** Spent since the ticket was last handed back. */
  spent: { turns: number; tokens: number };
  transcript: Message[];
  /** Notes for the model, which join the transcript before its next step. */
  notes: string[];
  /** Set while news that no model has seen calls for a turn. It names that news. */
  newsId?: string;
  calls: Map<string, CallState>;
  evidence: Evidence[];
  actions: Map<string, ActionState>;
  requests: Map<string, RequestState>;
  effects: Map<string, EffectState>;
  replies: ReplyState[];
  drafts: Map<string, DraftState>;
}

export interface MessageState {
  id: string;
  inputId: string;
  text: string;
  seq: number;
  at: number;
}

export interface TurnState {
  id: string;
  cause: 'message' | 'news';
  seq: number;
  startedAt: number;
  /** How many messages had been read before it began. */
  readBefore: number;
  spent: { steps: number; calls: number; retries: number; ms: number; evidenceBytes: number };
  /** The end of the time counted so far, so that parallel lookups count once. */
  countedUntil: number;
  tokens: { input: number; output: number };
  calls: CallState[];
  /** The latest model attempt. */
  step?: StepState;
  ended?: { outcome: Outcome; reason?: string; at: number };
}

export interface StepState {
  id: string;
  startedAt: number;
  answer?: { text: string; calls: CallState[]; at: number };
  failure?: JournalEvent<'model_failed'>;
}

export interface CallState {
  id: string;
  turnId: string;
  proposal: ModelCall;
  /** What the model said beside it. */
  modelText: string;
  /** Set once the call has reached the gateway. */
  digest?: string;
  kind?: 'lookup' | 'action';
  input?: JsonObject;
  allowed: boolean;
  attempts: number;
  /** When the attempt that is still out began. */
  runningSince?: number;
  retryAt?: number;
  actionId?: string;
  result?: CallResult;
  /** The turn ended before the model saw the result. */
  final?: boolean;
}

export interface ActionState {
  id: string;
  tool: string;
  digest: string;
  input: JsonObject;
  replaces?: string;
  status: ActionStatus;
  /** The latest call that proposed it. */
  callId: string;
  code?: string;
  hint?: string;
  note?: string;
  stoppedBy?: Approver;
  judged?: { facts: Json; summary: string; origins: Origin[]; resource: string; money?: Money };
  factsFailures: number;
  retryAt?: number;
  /** How many requests it has had, and the latest. */
  requestCount: number;
  request?: RequestState;
  /** The latest receipt that the customer got. */
  told?: ReceiptKind;
}

export interface RequestState {
  id: string;
  actionId: string;
  status: RequestStatus;
  summary: string;
  summaryHash: string;
  needs: Need[];
  rules: string[];
  openedAt: number;
  expiresAt: number;
  remindAt?: number;
  escalation?: Escalation;
  reminded: boolean;
  escalated: boolean;
  signatures: { by: Approver; token: string; at: number; note?: string }[];
  /** How many messages had come when it was granted. */
  messagesAtGrant?: number;
  /** When it stopped waiting for signatures. */
  decidedAt?: number;
}

export interface EffectState {
  id: string;
  tool: string;
  digest: string;
  idempotencyKey: string;
  requestId?: string;
  claim?: { resource: string; position: number };
  status: EffectStatus;
  authorizedAt: number;
  updatedAt: number;
  /** It counts toward a limit. */
  reserves: boolean;
  attempts: number;
  firstAttemptAt?: number;
  lastAttemptAt?: number;
  /** The send-by time of the latest attempt. */
  sendBy?: number;
  /** The latest attempt has reported nothing yet. */
  inFlight: boolean;
  /** How often the provider was asked since the latest attempt. */
  checks: number;
  askedAt?: number;
  /** What a person has ordered and the worker has yet to do. */
  ordered?: 'recheck' | 'resend';
  ref?: string;
  code?: string;
  output?: Json;
  source?: JournalEvent<'effect_settled'>['source'];
  settledBy?: Approver;
  /** A result overturned or disputes the record, and no person has confirmed it since. */
  contradicted: boolean;
}

export interface ReplyState {
  id: string;
  turnId?: string;
  by?: Approver;
  text: string;
  data?: Json;
  receipts: { actionId: string; kind: ReceiptKind }[];
  via: 'journal' | 'channel' | 'shadow';
  /** How many messages had come when it was composed. */
  messagesBefore: number;
  seq: number;
  at: number;
}

export interface DraftState {
  id: string;
  turnId: string;
  text: string;
  data?: Json;
  reason?: string;
  findings: readonly string[];
  status: 'open' | 'sent' | 'dropped';
  at: number;
}

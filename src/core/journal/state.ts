import type { Message, ModelCall } from '../../agent/model.ts';
import type { ReceiptKind } from '../../agent/receipts.ts';
import type { Attachment } from '../../common/attachments.ts';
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
  NoticeKind,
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
  locale?: string;
  shadow: boolean;
  createdAt: number;
  updatedAt: number;
  /** `people` after a handover; `takeover` when a person silenced the agent. */
  holder: 'agent' | 'people' | 'takeover' | 'closed';
  takenOverBy?: Approver;
  handover?: JournalEvent<'handed_over'>;
  /** When people got the ticket, while they have it. */
  withPeopleSince?: { seq: number; at: number };
  /** The latest hand-back. */
  handedBack?: { seq: number; at: number };
  assignee?: string;
  /** When staff were last reminded that the customer waits for them. */
  remindedAt?: number;
  paused: boolean;
  resolving?: JournalEvent<'resolution_requested'>;
  resolution?: JournalEvent<'ticket_resolved'>;
  reopenings: number;
  closing?: JournalEvent<'ticket_closed'>;
  rating?: JournalEvent<'ticket_rated'>;
  staffNotes: JournalEvent<'note_added'>[];
  answers: Map<string, AnswerState>;
  /** How often each input has been tried again. */
  inputAttempts: Map<string, number>;
  messages: MessageState[];
  /** How many of `messages` a turn has taken up. */
  read: number;
  /** How many a person has seen. */
  seenByStaff: number;
  /** How many the model has seen a turn through for, or a person who held the ticket has seen. */
  considered: number;
  turns: TurnState[];
  /** Spent since the ticket was last handed back. */
  spent: { turns: number; tokens: number; cost: number };
  transcript: TranscriptEntry[];
  /** The date and locale that the model was last told. */
  setting?: string;
  /** Notes for the model, which join the transcript before its next step. */
  notes: string[];
  /** The model has been shown all that happened before this event. */
  shownSeq: number;
  /** The latest event in which the backend told a fact, or changed the principal. */
  backendSeq: number;
  /** The latest event that a reply written before it cannot have taken into account. */
  movedSeq: number;
  /** Lookups and actions from before this event were another customer's. */
  customerSince: number;
  /** Messages from before this event may be another person's. */
  personSince: number;
  formerCustomers: string[];
  calls: Map<string, CallState>;
  evidence: Evidence[];
  actions: Map<string, ActionState>;
  requests: Map<string, RequestState>;
  effects: Map<string, EffectState>;
  replies: ReplyState[];
  drafts: Map<string, DraftState>;
  service: ServiceState;
}

/** How the ticket was served, for the overview. No decision rests on it. */
export interface ServiceState {
  /** Of the agent that opened the ticket. */
  version: string;
  firstAnswerMs?: number;
  /** In milliseconds, each wait that a member of staff has ended. */
  staffWaits: number[];
  /** While it is with people: the handover, or the first message since one of them last replied. */
  waitingSince?: number;
  firstHandover?: { outcome: Outcome; reason?: string };
  /** It went to people, or one of them did more in it than decide a request. */
  hadStaff: boolean;
  /** A member of staff has signed, edited or rejected one of its requests. */
  hadVerdict: boolean;
  wasRejected: boolean;
}

export interface AnswerState {
  result: InputResult;
  reason?: string;
  detail?: JournalEvent<'input_answered'>['body'];
  seq: number;
}

/** A message for the model, with its attachments still to be loaded. */
export type TranscriptEntry =
  Exclude<Message, { role: 'customer' }> | { role: 'customer'; text: string; attachments?: Attachment[] };

/** The attempts at one call of user code. */
export interface Attempts {
  /** When the attempt that is still out began. */
  runningSince?: number;
  retryAt?: number;
  /** Failures in a row, when the first of them began, and how many of the latest went down with their worker. */
  failures: number;
  failingSince?: number;
  losses: number;
}

export interface MessageState {
  id: string;
  inputId: string;
  text: string;
  /** For staff alone. */
  fullText?: string;
  attachments?: Attachment[];
  seq: number;
  at: number;
}

export interface TurnState {
  id: string;
  cause: 'message' | 'news';
  seq: number;
  startedAt: number;
  spent: { steps: number; calls: number; retries: number; ms: number; evidenceBytes: number };
  /** Of the steps and calls spent, those that outages cost. They count toward `retries` alone. */
  excused: { steps: number; calls: number };
  /** Answers that were billed and could not be used. */
  uselessAnswers: number;
  /** A reply of this turn has gone back to the model. */
  wasReturned: boolean;
  model: Attempts;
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
  /** The attempt failed, or its reply went back to the model. */
  isSpent: boolean;
  reading?: ReadingState;
}

export interface ReadingState extends Attempts {
  seq: number;
  text: string;
  unchecked: readonly string[];
  verdict?: { findings?: readonly string[] };
}

export interface CallState extends Attempts {
  id: string;
  /** A call that a person proposed belongs to no turn. */
  turnId?: string;
  proposal: ModelCall;
  /** What the model said beside it. */
  modelText: string;
  /** Set once the call has reached the gateway. */
  digest?: string;
  kind?: 'lookup' | 'action';
  input?: JsonObject;
  allowed: boolean;
  attempts: number;
  actionId?: string;
  result?: CallResult;
  /** The turn ended before the model saw the result. */
  final?: boolean;
}

/** Its attempts are those at its facts and rules. */
export interface ActionState extends Attempts {
  id: string;
  seq: number;
  /** Whom it acts for, which its digest covers. */
  principal: Principal;
  /** The ticket's context when it was allowed. Every attempt and every question about it gets the same. */
  context?: JsonObject;
  proposedBy?: Approver;
  /** How many messages its proposer had seen. */
  seen: number;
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
  judged?: JournalEvent<'action_judged'>['body'] & { resource: string; money?: Money; at: number };
  /** The resource that it is waiting for. */
  blockedOn?: string;
  /** Its facts or rules broke. It waits until the ticket is handed back. */
  isParked: boolean;
  /** The event that changed its status after its call had been answered. */
  newsSeq?: number;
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
  position: number;
  proposedBy?: Approver;
  reminded: boolean;
  escalated: boolean;
  signatures: { by: Approver; token: string; at: number; note?: string }[];
  /** When it stopped waiting for signatures. */
  decidedAt?: number;
}

export interface EffectState {
  id: string;
  tool: string;
  digest: string;
  idempotencyKey: string;
  requestId?: string;
  claim?: JournalEvent<'effect_authorized'>['claim'];
  providerId?: string;
  status: EffectStatus;
  authorizedAt: number;
  updatedAt: number;
  /** It counts toward a limit. */
  reserves: boolean;
  attempts: number;
  /** The attempts that may have left, and when the first of them was made. */
  sends: number;
  firstSendAt?: number;
  lastAttemptAt?: number;
  /** The send-by time of the latest attempt. */
  sendBy?: number;
  /** The latest attempt has reported nothing yet. */
  inFlight: boolean;
  /** How often the provider was asked since the latest attempt. */
  checks: number;
  askedAt?: number;
  /** When the question that is still out was put. */
  askingSince?: number;
  /** Questions in a row that got no answer. */
  failedChecks: number;
  /** Sends and questions that went down with their worker, since the last one of each that did not. */
  losses: { sends: number; checks: number };
  /** The least that the provider last asked us to wait. */
  retryAfterMs?: number;
  isDelayed: boolean;
  pendingUntil?: number;
  /** What a person has asked for and the worker has yet to do. */
  commanded?: 'recheck' | 'resend';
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
  notice?: NoticeKind;
  /** How many of the customer's messages it answers. A receipt or a notice alone answers none. */
  answers: number;
  /** It was written for an earlier principal, whose records it may quote. */
  isWithheld?: boolean;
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
  status: 'open' | JournalEvent<'draft_closed'>['status'];
  isReminded: boolean;
  seq: number;
  at: number;
}

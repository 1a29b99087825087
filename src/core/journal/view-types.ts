import type { ReceiptKind } from '../../agent/finish.ts';
import type { Approver, Principal, TicketRef } from '../../common/identity.ts';
import type { Json, JsonObject } from '../../common/json.ts';
import type {
  ActionStatus,
  EffectStatus,
  Evidence,
  Need,
  Origin,
  Outcome,
  RequestStatus,
  TicketStatus,
} from '../../common/vocabulary.ts';

// What callers read. All of it is plain JSON, with times in ISO 8601.

export interface TicketSummary extends TicketRef {
  agent: string;
  /** The principal's id. */
  customer: string;
  status: TicketStatus;
  /** Of the last turn that ended. */
  outcome?: Outcome;
  reason?: string;
  tokens: number;
  erased: boolean;
  createdAt: string;
  updatedAt: string;
}

/** The staff's view. It holds drafts, facts and evidence, so it is not for customers. */
export interface Ticket extends TicketSummary {
  /** The number of journal events behind this view. 0 while the ticket is queued. */
  seq: number;
  principal: Principal;
  context: JsonObject;
  shadow: boolean;
  /** Nothing more will happen until someone writes or decides, or a request expires. */
  settled: boolean;
  takenOverBy?: Approver;
  conversation: ConversationEntry[];
  turns: Turn[];
  evidence: Evidence[];
  actions: TicketAction[];
  requests: ApprovalRequest[];
  effects: Effect[];
  drafts: Draft[];
  handover?: Handover;
}

export type ConversationEntry = { from: 'customer'; id: string; text: string; at: string } | Reply;

export interface Reply {
  from: 'agent' | 'staff';
  id: string;
  text: string;
  data?: Json;
  turnId?: string;
  by?: Approver;
  receipts: { actionId: string; kind: ReceiptKind }[];
  delivery: 'sent' | 'sending' | 'unknown' | 'failed' | 'shadow';
  at: string;
}

export interface Turn {
  id: string;
  cause: 'message' | 'news';
  outcome?: Outcome;
  reason?: string;
  spent: { steps: number; calls: number; retries: number; ms: number; evidenceBytes: number };
  tokens: { input: number; output: number };
  startedAt: string;
  endedAt?: string;
}

export interface TicketAction {
  id: string;
  tool: string;
  digest: string;
  input: JsonObject;
  status: ActionStatus;
  code?: string;
  summary?: string;
  output?: Json;
  requestId?: string;
  replaces?: string;
}

export interface ApprovalRequest {
  id: string;
  ticket: TicketRef;
  agent: string;
  principal: Principal;
  actionId: string;
  tool: string;
  input: JsonObject;
  digest: string;
  summary: string;
  facts: Json;
  origins: Origin[];
  /** A hash: effects with the same one touch the same thing. */
  resource: string;
  /** The rules that asked. */
  rules: string[];
  needs: Need[];
  /** The second role that may sign, once the request has been escalated. */
  escalatedTo?: string;
  signatures: { by: Approver; at: string; note?: string }[];
  status: RequestStatus;
  /** Why it ended unused, who ended it, and their note. */
  code?: string;
  decidedBy?: Approver;
  note?: string;
  /** What the model said as it proposed the action. Untrusted. */
  modelText: string;
  openedAt: string;
  expiresAt: string;
}

export interface Effect {
  id: string;
  ticket: TicketRef;
  customer: string;
  /** `(reply)` for the delivery of a reply. */
  tool: string;
  summary: string;
  input: Json;
  digest: string;
  idempotencyKey: string;
  resource?: string;
  requestId?: string;
  status: EffectStatus;
  attempts: number;
  code?: string;
  ref?: string;
  output?: Json;
  settledBy?: Approver;
  contradicted: boolean;
  createdAt: string;
  updatedAt: string;
}

export interface Draft {
  id: string;
  ticket: TicketRef;
  turnId: string;
  text: string;
  data?: Json;
  reason?: string;
  findings: readonly string[];
  status: 'open' | 'sent' | 'dropped';
  createdAt: string;
}

export interface Handover {
  ticket: TicketRef;
  /** The customer's first message. */
  goal: string;
  outcome: Outcome;
  reason?: string;
  /** Why the model asked for a person, in its own words. Untrusted. */
  modelNote?: string;
  evidence: Evidence[];
  done: TicketAction[];
  /** Sent, but not known to have landed. */
  unsettled: TicketAction[];
  /** Requests that the handover ended. */
  voided: TicketAction[];
  unknowns: readonly string[];
  at: string;
}

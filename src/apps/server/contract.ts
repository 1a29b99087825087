// What crosses the wire. Types only, so that the console can import this file.
import type { Pause, PauseTarget } from '../../client/api.ts';
import type { ErrorCode } from '../../common/errors.ts';
import type { Principal, TicketRef } from '../../common/identity.ts';
import type { Json, JsonObject } from '../../common/json.ts';
import type { JournalEvent } from '../../core/journal/events.ts';
import type {
  ApprovalRequest,
  ConversationEntry,
  Draft,
  Effect,
  Handover,
  Ticket,
  TicketSummary,
} from '../../core/journal/view-types.ts';
import type { EffectStatus, InputResult, Outcome, TicketStatus } from '../../common/vocabulary.ts';

export type ProblemCode =
  | Exclude<ErrorCode, 'invalid_definition' | 'invalid_settings'>
  | Exclude<InputResult, 'accepted'>
  | 'unauthenticated'
  | 'csrf_mismatch'
  | 'message_refused'
  | 'invalid_json'
  | 'too_deep'
  | 'unsupported_media_type'
  | 'method_not_allowed'
  | 'rate_limited'
  | 'internal';

/** Every error, as `application/problem+json`. An order that did not count is one too. */
export interface Problem {
  title: string;
  status: number;
  code: ProblemCode;
  detail: string;
  /** The worker's own code, such as the verdict that stands after `already_decided`. */
  reason?: string;
}

/** 200 when a worker has accepted the write, 202 when it is safe with Temporal and still to be judged. */
export interface Acknowledgement {
  result: 'accepted' | 'queued';
  reason?: string;
}

export interface Listing<Item> {
  items: Item[];
  nextCursor?: string;
}

export interface PageQuery {
  limit?: number;
  cursor?: string;
  /** Default: all of the caller's tenants. */
  tenant?: string;
}

export type Tenants = readonly string[] | 'all';

export interface Session {
  staff: { id: string; name: string; roles: readonly string[]; tenants: Tenants };
  /** Send it as `X-CSRF-Token` with every POST. */
  csrfToken: string;
  expiresAt: string;
  /** The server's clock, for countdowns. */
  now: string;
  mayPause: boolean;
  playground: boolean;
}

/** What a decision repeats of the request that the person saw. The signature covers exactly this. */
export type ShownRequest = Pick<ApprovalRequest, 'digest' | 'summary' | 'expiresAt'>;

export interface ApprovalCard {
  request: ApprovalRequest;
  /** Whether the caller holds a role that it needs, and has not signed yet. */
  maySign: boolean;
  conversation: ConversationEntry[];
  /** The latest effects on this customer or this resource, in any ticket, newest first. */
  effects: Effect[];
  /** Other open requests on this customer, in any ticket. */
  otherRequests: ApprovalRequest[];
}

export interface AgentInfo {
  name: string;
  version: string;
  staffRole: string;
  shadow: boolean;
  budget: Record<'steps' | 'calls' | 'retries' | 'deadlineMs' | 'evidenceBytes' | 'turns' | 'tokens', number>;
  tools: { name: string; kind: 'lookup' | 'action'; description: string }[];
}

export interface Timeline {
  ticket: Ticket;
  /** Empty while the ticket is queued, and once it is erased. */
  events: JournalEvent[];
  /** Missing where the server was not given the config. */
  agent?: AgentInfo;
  /** Missing where the server knows of no Temporal UI. */
  historyUrl?: string;
}

/** All that a backend may show its customer: no drafts, facts, evidence or names of staff. */
export interface CustomerView extends TicketRef {
  customer: string;
  status: TicketStatus;
  settled: boolean;
  messages: { from: 'customer' | 'agent' | 'staff'; id: string; text: string; data?: Json; at: string }[];
  /** What the customer is asked to confirm in person. */
  confirmations: (ShownRequest & { id: string })[];
}

export interface Confirmation extends ShownRequest {
  /** The id of the customer whom the backend has authenticated. */
  customer: string;
  verdict: 'approve' | 'reject';
}

/** The sizes of the queues. */
export type Counts = Record<'approvals' | 'effects' | 'drafts' | 'handovers', number>;

export interface Overview {
  bucketMs: number;
  /** Oldest first, empty ones included: hours for `24h`, else UTC days. */
  buckets: {
    start: string;
    /** Turns that ended. */
    outcomes: Partial<Record<Outcome, number>>;
    tokens: { input: number; output: number };
    /** Requests that people decided, and how long those had waited on average. */
    decided: number;
    meanWaitMs: number;
  }[];
  /** Calls and actions that the gateway refused, the commonest reason first. */
  denials: { reason: string; count: number }[];
  /** All stored tickets, whatever the period. */
  tickets: Partial<Record<TicketStatus, number>>;
}

/** Someone to play in the playground. */
export interface Persona {
  label: string;
  agent: string;
  principal: Principal;
  context?: JsonObject;
  /** Messages worth trying. */
  suggestions?: readonly string[];
}

export interface TicketMessage {
  principal: Principal;
  message: { id: string; text: string };
}

export interface TicketStart extends TicketMessage {
  agent: string;
  id: string;
  context?: JsonObject;
}

type Write<Body = Record<string, never>> = { body: Body; response: Acknowledgement };
type List<Item, Filter = unknown> = { query: PageQuery & Filter; response: Listing<Item> };

/**
 * The JSON routes. Path parameters are percent-encoded. A POST has a JSON body, and an order may
 * carry an `Idempotency-Key` header, with which a repeat gets the first answer again.
 */
export interface Api {
  'GET /v1/health': { response: { status: 'ok' } };
  'GET /v1/openapi.json': { response: JsonObject };
  /** With `oidc`, send the browser to `/v1/login/oidc`. A login that fails lands on `/?login=CODE`. */
  'GET /v1/login': { response: { oidc: boolean } };
  'GET /v1/session': { response: Session };
  'POST /v1/logout': Write;

  'POST /v1/tickets': Write<TicketStart>;
  'POST /v1/tickets/:tenant/:id/messages': Write<TicketMessage>;
  'GET /v1/tickets/:tenant/:id/conversation': { response: CustomerView };
  'POST /v1/tickets/:tenant/:id/cancel': Write<{ reason?: string }>;
  'POST /v1/confirmations/:id': Write<Confirmation>;

  'GET /v1/tickets': List<
    TicketSummary,
    { status?: TicketStatus; agent?: string; customer?: string; search?: string }
  >;
  'GET /v1/tickets/:tenant/:id': { response: Ticket };
  'GET /v1/tickets/:tenant/:id/timeline': { response: Timeline };
  'POST /v1/tickets/:tenant/:id/take-over': Write;
  'POST /v1/tickets/:tenant/:id/hand-back': Write<{ note?: string }>;
  'POST /v1/tickets/:tenant/:id/replies': Write<{ text: string }>;

  /** Open requests, the soonest to expire first. `mine`: only those for one of the caller's roles. */
  'GET /v1/approvals': List<ApprovalRequest, { mine?: boolean }>;
  'GET /v1/approvals/:id': { response: ApprovalCard };
  'POST /v1/approvals/:id/approve': Write<ShownRequest & { note?: string }>;
  'POST /v1/approvals/:id/reject': Write<ShownRequest & { note?: string }>;
  'POST /v1/approvals/:id/revoke': Write<ShownRequest & { note?: string }>;
  'POST /v1/approvals/:id/edit': Write<ShownRequest & { input: JsonObject; note?: string }>;

  'GET /v1/effects': List<Effect, { needsAttention?: boolean; status?: EffectStatus; customer?: string }>;
  'GET /v1/effects/:id': { response: Effect };
  'POST /v1/effects/:id/recheck': Write<{ digest: string }>;
  'POST /v1/effects/:id/resend': Write<{ digest: string }>;
  'POST /v1/effects/:id/settle': Write<{
    digest: string;
    status: 'committed' | 'failed';
    evidence: string;
    output?: Json;
  }>;

  'GET /v1/drafts': List<Draft>;
  'POST /v1/drafts/:id/send': Write<{ text?: string }>;
  'POST /v1/drafts/:id/drop': Write;
  /** Tickets that are with people. One that a person took over may have no handover. */
  'GET /v1/handovers': List<{ ticket: TicketSummary; handover?: Handover; takenOverBy?: string }>;

  'GET /v1/counts': { query: { tenant?: string }; response: Counts };
  'GET /v1/overview': { query: { period?: '24h' | '7d' | '30d'; tenant?: string }; response: Overview };
  'GET /v1/agents': { response: Listing<AgentInfo> };
  'GET /v1/pauses': { response: Listing<Pause> };
  'POST /v1/pauses': Write<PauseTarget & { reason?: string }>;
  'POST /v1/pauses/lift': Write<PauseTarget>;

  'GET /v1/playground': { response: Listing<Persona> };
  /** Opens the ticket, or adds to it. Read it back from `conversation`, which staff may read too. */
  'POST /v1/playground/messages': Write<TicketStart>;
  'POST /v1/playground/confirmations/:id': Write<Confirmation>;
}

/** The server-sent streams: each route's event name and data. */
export interface Streams {
  /** A hint to read again. The first comes on connecting, so a reconnect misses nothing. */
  'GET /v1/live': { event: 'change'; data: { tickets: TicketRef[] } };
  /** The id is the event's `seq`, and `Last-Event-ID` resumes after it. */
  'GET /v1/tickets/:tenant/:id/events': { event: 'journal'; data: JournalEvent };
  /** The whole view, on connecting and after each change to it. */
  'GET /v1/tickets/:tenant/:id/conversation/live': { event: 'conversation'; data: CustomerView };
}

import type { Json } from './json.ts';

/** Each says whose move it is. */
export const TICKET_STATUSES = [
  'queued',
  'working',
  'paused',
  'waiting_for_approver',
  'waiting_for_staff',
  'waiting_for_provider',
  'waiting_for_customer',
  'with_people',
  'resolved',
  'closed',
] as const;
export type TicketStatus = (typeof TICKET_STATUSES)[number];

/** `confirmed`: the customer said so. `assumed`: they fell silent after an answer. */
export const RESOLUTIONS = ['confirmed', 'assumed', 'by_staff'] as const;
export type Resolution = (typeof RESOLUTIONS)[number];

/**
 * How a ticket stands in the overview. The first three are resolved: by the agent alone, with staff only deciding
 * its requests, or with staff doing more. `reopened` is open after a resolution, and `closed` had none.
 */
export const TICKET_ENDINGS = [
  'agent',
  'signature',
  'staff',
  'reopened',
  'open',
  'closed',
  'shadow',
] as const;
export type EndingKind = (typeof TICKET_ENDINGS)[number];

export const RESOLVERS = ['agent', 'backend', 'staff', 'silence'] as const;
export type Resolver = (typeof RESOLVERS)[number];

/** What the engine tells a customer in words of its own, besides receipts. */
export const NOTICE_KINDS = ['handed_over', 'held', 'delayed', 'how_to_confirm', 'nudge'] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

/** How a turn ended. This list may grow; switch on the ticket's status instead. */
export type Outcome =
  | 'replied'
  | 'draft'
  | 'overtaken'
  | 'handoff_requested'
  | 'unresolved'
  | 'cancelled'
  | 'failed'
  | 'step_budget'
  | 'call_limit'
  | 'evidence_budget'
  | 'token_budget'
  | 'cost_budget'
  | 'turn_limit'
  | 'deadline'
  | 'repeated_action'
  | 'tool_denied'
  | 'invalid_arguments'
  | 'task_mismatch'
  | 'invalid_proposal'
  | 'model_timeout'
  | 'model_unavailable'
  | 'invalid_tool_result';

/** `sending` includes automatic recovery; `unknown` is in a person's queue. */
export const EFFECT_STATUSES = ['sending', 'pending', 'unknown', 'committed', 'failed', 'reversed'] as const;
export type EffectStatus = (typeof EFFECT_STATUSES)[number];

/** The ways in which an action ends without ever being sent. */
export type StopStatus =
  'denied' | 'rejected' | 'revoked' | 'expired' | 'withdrawn' | 'voided' | 'replaced' | 'shadowed';

export type ActionStatus = 'checking' | 'requested' | 'granted' | StopStatus | EffectStatus;

export type RequestStatus = 'open' | 'granted' | 'used' | StopStatus;

/** So many distinct people of one role. The role `customer` is the ticket's principal. */
export interface Need {
  role: string;
  count: number;
}

/** From the time `at`, people of the role `to` may sign in place of `from`. */
export interface Escalation {
  at: number;
  from: string;
  to: string;
}

/** What the model is told about a call. */
export type CallResult =
  | { ok: true; data: Json; ref?: string; truncated?: boolean; edited?: Json }
  | {
      ok: false;
      code: string;
      hint?: string;
      /** What to name in order to withdraw it. */
      request?: string;
      /** Who must still approve it. */
      approver?: 'customer' | 'staff';
      note?: string;
      /** What the provider gave for an action that is still pending. */
      data?: Json;
      edited?: Json;
    };

export interface Evidence {
  /** E1, E2, … over the whole ticket. */
  ref: string;
  callId: string;
  tool: string;
  input: Json;
  source: string;
  snapshot?: string;
  synthetic: boolean;
  truncated: boolean;
  data: Json;
}

/** Where a destination or link in an action's arguments came from. */
export interface Origin {
  argument: string;
  value: string;
  from: 'customer' | 'context' | 'instructions' | 'trusted_field' | 'free_text' | 'nowhere';
  /** The evidence that held it. */
  ref?: string;
}

/** What a person may command, with a signature. */
export const VERBS = [
  'approve',
  'reject',
  'edit',
  'revoke',
  'recheck',
  'resend',
  'settle',
  'send_draft',
  'drop_draft',
  'take_over',
  'hand_back',
  'reply',
  'propose',
  'preview',
  'note',
  'assign',
  'read',
  'resolve',
  'close',
] as const;
export type Verb = (typeof VERBS)[number];

/** How a worker answered an input. */
export type InputResult =
  | 'accepted'
  | 'already_decided'
  | 'expired'
  /** What was signed is not what is waiting. */
  | 'changed'
  | 'forbidden'
  | 'invalid'
  | 'not_found'
  | 'closed';

/** The tool name under which the delivery of a reply is an effect. No real tool can have it. */
export const REPLY_TOOL = '(reply)';
/** The tool name under which a fact that the backend told is evidence. */
export const BACKEND_TOOL = '(backend)';
/** Stands in an envelope for a tool name that the model made up, since that is content. */
export const UNKNOWN_TOOL = '(unknown)';

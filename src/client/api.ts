import type { Duration } from '../common/duration.ts';
import type { Approver, Principal, Staff, TicketRef } from '../common/identity.ts';
import type { Json, JsonObject } from '../common/json.ts';
import type { JournalEvent } from '../core/journal/events.ts';
import type { ApprovalRequest, Draft, Effect, Ticket, TicketSummary } from '../core/journal/view-types.ts';
import type { InputResult } from '../common/vocabulary.ts';
import type { EffectFilter, ListOptions, RequestFilter, TicketFilter } from '../store/filters.ts';
import type { Pause, PauseTarget } from '../store/pauses.ts';
import type { Outbox } from './outbox/api.ts';

export type * from '../store/filters.ts';
export type { Pause, PauseTarget };

export interface Countersign {
  tickets: Tickets;
  approvals: Approvals;
  effects: Effects;
  drafts: Drafts;
  pauses: Pauses;
  outbox: Outbox;
  /** Waits for calls under way, then lets go of Temporal and the database. */
  close(): Promise<void>;
}

export interface WriteOptions {
  /** How long to wait for a worker's answer before saying `queued`. Default: 5 seconds. */
  wait?: Duration;
}

export interface SigningOptions<Person extends Approver = Staff> extends WriteOptions {
  approver: Person;
  /** A repeat with the same key, approver and subject gets the first answer again. */
  idempotencyKey?: string;
}

export interface MessageAnswer {
  /** `queued` is safe with Temporal: a worker will handle it exactly once. */
  result: 'accepted' | 'refused' | 'queued';
  /** `wrong_principal`, `ticket_mismatch`, `unknown_agent`, `invalid_context: …`, `closed` or `erased`. */
  reason?: string;
}

export interface Answer {
  result: InputResult | 'queued';
  /** A code that says more, such as the verdict that stands after `already_decided`. */
  reason?: string;
}

/** An array of one page's items. `nextCursor` is set when more follow. */
export type Page<Item> = Item[] & { nextCursor?: string };

export interface NewMessage {
  id: string;
  principal: Principal;
  /** Give each message an id, so that a redelivery changes nothing. */
  message: { id: string; text: string };
}

export interface NewTicket extends Omit<NewMessage, 'message'> {
  agent: string;
  context?: JsonObject;
  /** Bare text gets an id from its own content, so a repeated start is harmless. */
  message: string | NewMessage['message'];
}

export interface Tickets {
  /** Opens the ticket, or adds the message if the same principal already has it. */
  start(ticket: NewTicket, options?: WriteOptions): Promise<MessageAnswer>;
  send(message: NewMessage, options?: WriteOptions): Promise<MessageAnswer>;
  /** Throws `not_found`. */
  get(ticket: TicketRef): Promise<Ticket>;
  /** Resolves once `until` holds (default: the ticket has settled). Throws `timeout` (default: 60 s). */
  wait(
    ticket: TicketRef,
    options?: { until?: (ticket: Ticket) => boolean; timeout?: Duration; signal?: AbortSignal },
  ): Promise<Ticket>;
  /** The journal after event number `after`. Throws `erased`. */
  events(ticket: TicketRef, options?: { after?: number }): Promise<JournalEvent[]>;
  /** The ticket now, and again after each change, until `signal` aborts. */
  watch(ticket: TicketRef, options?: { signal?: AbortSignal }): AsyncIterable<Ticket>;
  /** Newest first. */
  list(filter?: TicketFilter): Promise<Page<TicketSummary>>;
  /** Closes the ticket and voids its requests. An effect in flight is still seen through. */
  cancel(ticket: TicketRef, options?: WriteOptions & { reason?: string }): Promise<Answer>;
  /** Silences the agent at once, even while no worker runs. */
  takeOver(ticket: TicketRef, options: SigningOptions): Promise<Answer>;
  /** Resumes the agent after a takeover or a handover. The model is told `note`. */
  handBack(ticket: TicketRef, options: SigningOptions & { note?: string }): Promise<Answer>;
  reply(ticket: TicketRef, options: SigningOptions & { text: string }): Promise<Answer>;
}

/** The part of a request that a signature covers. Pass what the approver was shown. */
export type RequestRef = Pick<
  ApprovalRequest,
  'id' | 'ticket' | 'principal' | 'tool' | 'digest' | 'summary' | 'expiresAt'
>;

export type DecisionOptions = SigningOptions<Approver> & { note?: string };

export interface Approvals {
  /** Open requests, the soonest to expire first. */
  list(filter?: RequestFilter): Promise<Page<ApprovalRequest>>;
  /** Throws `not_found`. */
  get(id: string): Promise<ApprovalRequest>;
  approve(request: RequestRef, options: DecisionOptions): Promise<Answer>;
  reject(request: RequestRef, options: DecisionOptions): Promise<Answer>;
  /** Approves other arguments instead, as a new action. `input` is all of them, not a patch. */
  edit(request: RequestRef, options: SigningOptions & { input: JsonObject; note?: string }): Promise<Answer>;
  /** Takes back an approval that has not been used yet. */
  revoke(request: RequestRef, options: DecisionOptions): Promise<Answer>;
}

export type EffectRef = Pick<Effect, 'id' | 'ticket' | 'digest'>;

export interface Effects {
  /** Newest first, except for `needsAttention`. */
  list(filter?: EffectFilter): Promise<Page<Effect>>;
  /** Throws `not_found`. */
  get(id: string): Promise<Effect>;
  /** Asks the provider again. */
  recheck(effect: EffectRef, options: SigningOptions): Promise<Answer>;
  /** Sends again under the same key, while the provider still remembers it. */
  resend(effect: EffectRef, options: SigningOptions): Promise<Answer>;
  /** Records what a person found out. It also clears a contradiction. */
  settle(
    effect: EffectRef,
    options: SigningOptions & { status: 'committed' | 'failed'; evidence: string; output?: Json },
  ): Promise<Answer>;
  /** Passes on the provider's later word, as from its webhook. */
  report(
    effectId: string,
    report: WriteOptions & { status: 'committed' | 'failed' | 'reversed'; code?: string; output?: Json },
  ): Promise<Answer>;
}

export type DraftRef = Pick<Draft, 'id' | 'ticket'>;

export interface Drafts {
  /** Open drafts, oldest first. */
  list(filter?: ListOptions): Promise<Page<Draft>>;
  /** Throws `not_found`. */
  get(id: string): Promise<Draft>;
  /** Sends the draft, or `text` in its place. */
  send(draft: DraftRef, options: SigningOptions & { text?: string }): Promise<Answer>;
  drop(draft: DraftRef, options: SigningOptions): Promise<Answer>;
}

export interface Pauses {
  list(): Promise<Pause[]>;
  /** From now on the target's actions need the agent's `staffRole`. A paused lookup is denied. */
  set(pause: Omit<Pause, 'since'>): Promise<void>;
  /** False if there was no such pause. */
  lift(target: PauseTarget): Promise<boolean>;
}

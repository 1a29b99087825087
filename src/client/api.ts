import type { Attachment } from '../common/attachments.ts';
import type { Money } from '../common/money.ts';
import type { Duration } from '../common/duration.ts';
import type { Approver, Principal, Staff, TicketRef } from '../common/identity.ts';
import type { Json, JsonObject } from '../common/json.ts';
import type { JournalEvent } from '../core/journal/events.ts';
import type { InboxRow } from '../core/journal/inbox.ts';
import type { ApprovalRequest, Draft, Effect, Ticket, TicketSummary } from '../core/journal/view-types.ts';
import type { InputResult, Need } from '../common/vocabulary.ts';
import type {
  EffectFilter,
  InboxFilter,
  ListOptions,
  RequestFilter,
  TicketFilter,
} from '../store/filters.ts';
import type { Pause, PauseChange, PauseTarget } from '../store/pauses.ts';
import type { Outbox } from './outbox/api.ts';

export type * from '../store/filters.ts';
export type { InboxRow, Pause, PauseChange, PauseTarget };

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
  /** `wrong_principal`, `ticket_mismatch`, `unknown_agent`, `invalid_context: …`, `too_large`, `closed` or `erased`. */
  reason?: string;
}

export interface Answer {
  result: InputResult | 'queued';
  /** A code that says more, such as the verdict that stands after `already_decided`. */
  reason?: string;
  /** For an edit or a proposal that was refused: what the schema or the policy says is wrong. */
  hint?: string;
  /** For a preview or a proposal: what the action would do, and in a preview, who would have to sign it. */
  summary?: string;
  money?: Money;
  needs?: Need[];
}

export interface SeenOption {
  /**
   * The `seq` of the ticket as the person saw it. Later messages then stay unanswered. Default: they saw the
   * messages that were there when people got the ticket, or last read or answered it.
   */
  seen?: number;
}

/** An array of one page's items. `nextCursor` is set when more follow. */
export type Page<Item> = Item[] & { nextCursor?: string };

/** An image or a PDF. Its type is read from its content. */
export interface NewAttachment {
  name: string;
  /** What the sender said it is. It decides nothing. */
  type?: string;
  data: Uint8Array;
}

export interface NewMessage {
  id: string;
  /** If given, it must be the principal's, so that a `TicketRef` can be spread in. */
  tenant?: string;
  principal: Principal;
  /** Give each message an id, so that a redelivery changes nothing. */
  message: {
    id: string;
    text: string;
    /** What `text` was cut from, such as a mail with its quoted history. Staff see it, and the model does not. */
    fullText?: string;
    attachments?: readonly NewAttachment[];
  };
}

export interface NewTicket extends Omit<NewMessage, 'message'> {
  agent: string;
  context?: JsonObject;
  /** A language tag, such as `de`. It chooses the wording of receipts and notices. Default: the agent's. */
  locale?: string;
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
  /** Tickets that are with people, the longest wait first, each with its latest message. */
  inbox(filter?: InboxFilter): Promise<Page<InboxRow>>;
  /** The content of one of the customer's attachments. Throws `not_found`. */
  attachment(ticket: TicketRef, id: string): Promise<Attachment & { data: Uint8Array }>;
  /**
   * Ends the ticket until the customer writes again. With `approver` it is resolved by staff, and otherwise by
   * the backend, as `how` says (default: `confirmed`). It is refused while anything is unanswered or unsettled.
   */
  resolve(
    ticket: TicketRef,
    options?: (WriteOptions & { how?: 'confirmed' | 'assumed' }) | SigningOptions,
  ): Promise<Answer>;
  /** Closes the ticket for good and voids its requests. An effect in flight is still seen through. */
  cancel(ticket: TicketRef, options?: (WriteOptions | SigningOptions) & { reason?: string }): Promise<Answer>;
  /** Changes whom the ticket acts for, as when a visitor logs in, or its context or locale. */
  update(
    ticket: TicketRef,
    changes: WriteOptions & { principal?: Principal; context?: JsonObject; locale?: string },
  ): Promise<Answer>;
  /** Tells the agent a fact that you vouch for, which starts a turn. A repeat of `id` changes nothing. */
  tell(ticket: TicketRef, fact: WriteOptions & { id: string; text: string; data?: Json }): Promise<Answer>;
  /** Records the customer's rating, from 1 to 5. The latest one counts. */
  rate(ticket: TicketRef, rating: WriteOptions & { score: number; comment?: string }): Promise<Answer>;
  /** Silences the agent at once, even while no worker runs. */
  takeOver(ticket: TicketRef, options: SigningOptions): Promise<Answer>;
  /** Resumes the agent after a takeover or a handover. The model is told `note`. */
  handBack(ticket: TicketRef, options: SigningOptions & { note?: string }): Promise<Answer>;
  /** Hands back each of the approver's tenant's tickets that was handed over for this outcome or reason, or for any `outage`. */
  handBackAll(
    filter: { handedOverFor: string; agent?: string },
    options: SigningOptions & { note?: string },
  ): Promise<(Answer & { ticket: TicketRef })[]>;
  /** With `seen`, it is refused as `changed` if a colleague has replied since. */
  reply(ticket: TicketRef, options: SigningOptions & SeenOption & { text: string }): Promise<Answer>;
  /** A private note, which neither the customer nor the model sees. */
  note(ticket: TicketRef, options: SigningOptions & { text: string }): Promise<Answer>;
  /** Gives the ticket to the member of staff with this id, or with `null` to nobody. */
  assign(ticket: TicketRef, options: SigningOptions & { assignee: string | null }): Promise<Answer>;
  /** Says that a person has read the messages up to `seen` (default: all), which lets an action that waited for that go. */
  markRead(ticket: TicketRef, options: SigningOptions & SeenOption): Promise<Answer>;
  /** What `propose` would do, and who would have to sign. It changes nothing. */
  preview(ticket: TicketRef, options: SigningOptions & { tool: string; input: JsonObject }): Promise<Answer>;
  /**
   * Proposes one of the agent's actions, under the same rules as the model. Whoever proposes cannot sign. With
   * `summary`, it is refused as `changed` unless that is what the action would do.
   */
  propose(
    ticket: TicketRef,
    options: SigningOptions & SeenOption & { tool: string; input: JsonObject; summary?: string },
  ): Promise<Answer>;
}

/** The part of a request that a signature covers. Pass what the approver was shown. */
export type RequestRef = Pick<
  ApprovalRequest,
  'id' | 'ticket' | 'principal' | 'tool' | 'digest' | 'summary' | 'expiresAt'
>;

/** What a plain decision needs. One of `customerView`'s confirmations will do. */
type ShownRequest = Omit<RequestRef, 'principal' | 'tool'>;

export type DecisionOptions = SigningOptions<Approver> & { note?: string };

export interface Approvals {
  /** Open requests, the soonest to expire first. */
  list(filter?: RequestFilter): Promise<Page<ApprovalRequest>>;
  /** Throws `not_found`. */
  get(id: string): Promise<ApprovalRequest>;
  approve(request: ShownRequest, options: DecisionOptions): Promise<Answer>;
  reject(request: ShownRequest, options: DecisionOptions): Promise<Answer>;
  /** Approves other arguments instead, as a new action. `input` is all of them, not a patch. With `summary`, it is refused as `changed` unless that is what they would do. */
  edit(
    request: RequestRef,
    options: SigningOptions & { input: JsonObject; summary?: string; note?: string },
  ): Promise<Answer>;
  /** What an edit would do, and who would have to sign. It changes nothing. */
  preview(request: RequestRef, options: SigningOptions & { input: JsonObject }): Promise<Answer>;
  /** Takes back an approval that has not been used yet. */
  revoke(request: RequestRef, options: DecisionOptions): Promise<Answer>;
  /**
   * A link to a page of the server at `publicUrl`, on which the customer confirms or declines, once. Whoever has
   * it can do so: send it to the customer alone. `undefined` unless the request waits for them.
   */
  link(
    request: ShownRequest,
    options: { publicUrl: string },
  ): Promise<{ url: string; expiresAt: string } | undefined>;
  /** Signs a decision and does not send it, for a tool that signals Temporal itself. */
  sign(
    request: RequestRef,
    options: DecisionOptions & { verb: 'approve' | 'reject' | 'revoke' },
  ): Promise<SignedDecision>;
}

/** What to pass to `temporal workflow signal`, as its workflow id, name and input. */
export interface SignedDecision {
  workflowId: string;
  name: 'decision';
  input: { id: string; token: string; detail: JsonObject };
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
  /** The latest 200 times that a pause was set or lifted, newest first. */
  history(): Promise<PauseChange[]>;
  /**
   * A paused agent makes no model call and starts no action. A paused action needs the agent's `staffRole`, and
   * a paused lookup is denied. Throws `not_found` for a name that is wrong, and warns of one that may be.
   */
  set(pause: Omit<Pause, 'since'>): Promise<{ warnings: string[] }>;
  /** False if there was no such pause. The tickets that it stopped resume within seconds. */
  lift(target: PauseTarget & { by?: string; reason?: string }): Promise<boolean>;
}

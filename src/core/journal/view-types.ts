// What callers read. All of it is plain JSON, with times in ISO 8601. Each shape is declared once, here:
// its type and its entry in the OpenAPI document both come from the schema.
import { z } from 'zod';
import type { ReceiptKind } from '../../agent/receipts.ts';
import { attachmentSchema } from '../../common/attachments.ts';
import { moneySchema } from '../../common/money.ts';
import {
  approver,
  json,
  jsonObject,
  openEnum,
  principal,
  shape,
  text,
  texts,
  ticketRef,
  time,
} from '../../common/shapes.ts';
import {
  type ActionStatus,
  EFFECT_STATUSES,
  NOTICE_KINDS,
  RESOLUTIONS,
  RESOLVERS,
  type Evidence,
  type Need,
  type Origin,
  type Outcome,
  type RequestStatus,
  TICKET_STATUSES,
} from '../../common/vocabulary.ts';

export const ticketStatus = z.enum(TICKET_STATUSES).meta({ id: 'TicketStatus' });
export const tokens = z.object({ input: z.int(), output: z.int() });
const outcome = openEnum<Outcome>('replied', 'draft', 'handoff_requested');

const evidence: z.ZodType<Evidence> = shape('Evidence', {
  ref: text,
  callId: text,
  tool: text,
  input: json,
  source: text,
  snapshot: text.optional(),
  synthetic: z.boolean(),
  truncated: z.boolean(),
  data: json,
});

const origin: z.ZodType<Origin> = z.object({
  argument: text,
  value: text,
  from: openEnum<Origin['from']>('customer', 'free_text', 'nowhere'),
  ref: text.optional(),
});

const need: z.ZodType<Need> = z.object({ role: text, count: z.int() });

export type TicketSummary = z.infer<typeof ticketSummary>;
export const ticketSummary = shape('TicketSummary', {
  tenant: text,
  id: text,
  agent: text,
  /** The principal's id. */
  customer: text,
  status: ticketStatus,
  /** Of the last turn that ended. */
  outcome: outcome.optional(),
  reason: text.optional(),
  /** What its work is waiting out: `model`, `channel`, `resource`, `pause`, or `tool:` and a tool's name. */
  waitingOn: text.optional(),
  /** The id of the member of staff who has it. */
  assignee: text.optional(),
  /** While it is with people: the messages that none of them has seen. */
  unread: z.int(),
  /** While it is with people: since when the customer has waited for one of them. */
  waitingSince: time.optional(),
  resolvedAs: z.enum(RESOLUTIONS).optional(),
  /** The customer's rating, from 1 to 5. */
  score: z.int().optional(),
  tokens: z.int(),
  erased: z.boolean(),
  createdAt: time,
  updatedAt: time,
});

export type Reply = z.infer<typeof reply>;
const reply = z.object({
  from: z.enum(['agent', 'staff']),
  id: text,
  text,
  data: json.optional(),
  turnId: text.optional(),
  by: approver.optional(),
  receipts: z.array(z.object({ actionId: text, kind: openEnum<ReceiptKind>('done', 'waiting') })),
  /** Set where the words are the engine's own. */
  notice: z.enum(NOTICE_KINDS).optional(),
  /** Written for an earlier principal of the ticket. Do not show it to the present one. */
  withheld: z.boolean().optional(),
  delivery: z.enum(['sent', 'sending', 'unknown', 'failed', 'shadow']),
  at: time,
});

export type ConversationEntry = z.infer<typeof conversationEntry>;
export const conversationEntry = z
  .union([
    z.object({
      from: z.literal('customer'),
      id: text,
      text,
      /** What `text` was cut from, such as a mail with its quoted history. */
      fullText: text.optional(),
      attachments: z.array(attachmentSchema).optional(),
      at: time,
    }),
    reply,
  ])
  .meta({ id: 'ConversationEntry' });

export type Turn = z.infer<typeof turn>;
const turn = shape('Turn', {
  id: text,
  cause: z.enum(['message', 'news']),
  outcome: outcome.optional(),
  reason: text.optional(),
  spent: z.object({
    steps: z.int(),
    calls: z.int(),
    retries: z.int(),
    ms: z.number(),
    evidenceBytes: z.int(),
  }),
  /** Of those spent, the attempts that an outage cost. They count toward `retries` alone. */
  excused: z.object({ steps: z.int(), calls: z.int() }),
  tokens,
  /** The calls that were refused or found nothing, each with the code that the model was told. */
  stoppedCalls: z.array(z.object({ tool: text, code: text })),
  startedAt: time,
  endedAt: time.optional(),
});

export type TicketAction = z.infer<typeof action>;
const action = shape('Action', {
  id: text,
  tool: text,
  digest: text,
  input: jsonObject,
  status: openEnum<ActionStatus>('requested', 'rejected', 'committed'),
  code: text.optional(),
  summary: text.optional(),
  money: moneySchema.optional(),
  /** The member of staff who proposed it. Default: the model. */
  proposedBy: approver.optional(),
  /** Why it has not left yet, where no signature is missing. */
  heldBy: z.enum(['unread_message', 'resource', 'outage', 'error']).optional(),
  output: json.optional(),
  requestId: text.optional(),
  replaces: text.optional(),
});

export type ApprovalRequest = z.infer<typeof approvalRequest>;
export const approvalRequest = shape('ApprovalRequest', {
  id: text,
  ticket: ticketRef,
  agent: text,
  principal,
  actionId: text,
  tool: text,
  input: jsonObject,
  digest: text,
  summary: text,
  money: moneySchema.optional(),
  /** The member of staff who proposed it, and so cannot sign it. */
  proposedBy: approver.optional(),
  facts: json,
  /** When the facts were loaded. */
  factsAt: time,
  origins: z.array(origin),
  /** A hash: effects with the same one touch the same thing. */
  resource: text,
  /** The rules that asked. */
  rules: texts,
  needs: z.array(need),
  /** The signatures among those that it does not have yet. */
  missing: z.array(need),
  /** The second role that may sign, once the request has been escalated. */
  escalatedTo: text.optional(),
  signatures: z.array(z.object({ by: approver, at: time, note: text.optional() })),
  status: openEnum<RequestStatus>('open', 'granted', 'used', 'rejected', 'expired'),
  /** Why it ended unused, who ended it, and their note. */
  code: text.optional(),
  decidedBy: approver.optional(),
  note: text.optional(),
  /** What the model said as it proposed the action. Untrusted. */
  modelText: text.describe("The model's own words. Untrusted."),
  openedAt: time,
  expiresAt: time,
});

export type Effect = z.infer<typeof effect>;
export const effect = shape('Effect', {
  id: text,
  ticket: ticketRef,
  customer: text,
  /** `(reply)` for the delivery of a reply. */
  tool: text,
  summary: text,
  input: json,
  digest: text,
  idempotencyKey: text,
  resource: text.optional(),
  requestId: text.optional(),
  /** Who signed that request. */
  signedBy: z.array(approver).optional(),
  money: moneySchema.optional(),
  /** The provider's own name for it. */
  providerId: text.optional(),
  /** Its ticket was erased, so `input` is null, and it has no `ref`, `output` or summary of its own. */
  erased: z.boolean().optional(),
  status: z.enum(EFFECT_STATUSES),
  attempts: z.int(),
  code: text.optional(),
  ref: text.optional(),
  output: json.optional(),
  settledBy: approver.optional(),
  contradicted: z.boolean(),
  /** It has been under way for long, and is still being tried. */
  delayed: z.boolean(),
  createdAt: time,
  updatedAt: time,
});

export type Draft = z.infer<typeof draft>;
export const draft = shape('Draft', {
  id: text,
  ticket: ticketRef,
  turnId: text,
  text,
  data: json.optional(),
  reason: text.optional(),
  findings: texts.readonly(),
  status: z.enum(['open', 'sent', 'dropped', 'superseded']),
  createdAt: time,
});

export type Handover = z.infer<typeof handover>;
export const handover = shape('Handover', {
  ticket: ticketRef,
  /** The customer's first message. */
  goal: text,
  outcome,
  reason: text.optional(),
  /** Why the model asked for a person, in its own words. Untrusted. */
  modelNote: text.optional(),
  evidence: z.array(evidence),
  done: z.array(action),
  /** Sent, but not known to have landed. */
  unsettled: z.array(action),
  /** Actions that ended unsigned when the agent stopped. */
  voided: z.array(action),
  unknowns: texts.readonly(),
  at: time,
});

/** The staff's view. It holds drafts, facts and evidence, so it is not for customers. */
export type Ticket = z.infer<typeof ticket>;
export const ticket = shape('Ticket', {
  ...ticketSummary.shape,
  /** The number of journal events behind this view. 0 while the ticket is queued. */
  seq: z.int(),
  principal,
  context: jsonObject,
  shadow: z.boolean(),
  /** Nothing more will happen until someone writes or decides, or a request expires. */
  settled: z.boolean(),
  takenOverBy: approver.optional(),
  conversation: z.array(conversationEntry),
  turns: z.array(turn),
  /** What counts toward the ticket's budget. A hand-back starts it afresh. */
  spent: z.object({ turns: z.int(), tokens: z.int() }),
  evidence: z.array(evidence),
  actions: z.array(action),
  requests: z.array(approvalRequest),
  effects: z.array(effect),
  drafts: z.array(draft),
  handover: handover.optional(),
  locale: text.optional(),
  /** How many of the customer's messages no reply has answered. */
  unanswered: z.int(),
  /** Private to staff. */
  notes: z.array(z.object({ by: approver, text, at: time })),
  /** Set while it is resolved. */
  resolution: z
    .object({ how: z.enum(RESOLUTIONS), source: z.enum(RESOLVERS), by: approver.optional(), at: time })
    .optional(),
  reopenings: z.int(),
  /** Set once the principal's id has changed: how many entries of the conversation are from before that. */
  earlierEntries: z.int().optional(),
  /** Set once it is closed. Without `by`, the backend closed it. */
  closing: z.object({ by: approver.optional(), reason: text.optional(), at: time }).optional(),
  /** `withheld` is set where an earlier principal gave it. */
  rating: z
    .object({ score: z.int(), comment: text.optional(), withheld: z.boolean().optional(), at: time })
    .optional(),
});

// The API's own shapes. Those of tickets, requests, effects and drafts are the client's.
import { z } from 'zod';
import { attachmentSchema } from '../../common/attachments.ts';
import { BOUNDS } from '../../common/bounds.ts';
import { identifier, idSchema, localeSchema } from '../../common/identity.ts';
import { isRecord } from '../../common/json.ts';
import { moneySchema } from '../../common/money.ts';
import { json, jsonObject, principal, shape, text, texts, ticketRef, time } from '../../common/shapes.ts';
import { iso } from '../../common/time.ts';
import { NOTICE_KINDS, type Outcome, TICKET_STATUSES } from '../../common/vocabulary.ts';
import type { JournalEvent } from '../../core/journal/events.ts';
import * as view from '../../core/journal/view-types.ts';
import { endingCounts, openedTickets } from './opened-tickets.ts';

/** 200 when a worker has accepted the write, 202 when it is safe with Temporal and still to be judged. */
export type Acknowledgement = z.infer<typeof acknowledgement>;
export const acknowledgement = shape('Acknowledgement', {
  result: z.enum(['accepted', 'queued']),
  reason: text.optional(),
  /** For a preview or a proposal: what the action would do. */
  summary: text.optional(),
  money: moneySchema.optional(),
  /** For a preview: who would have to sign. */
  needs: z.array(z.object({ role: text, count: z.int() })).optional(),
  /** For a pause: why it may not stop what was meant. */
  warnings: texts.optional(),
});

export type Listing<Item> = z.infer<ReturnType<typeof listing<Item>>>;
export const listing = <Item>(item: z.ZodType<Item>) =>
  z.object({
    items: z.array(item),
    nextCursor: text.optional().describe('Pass it as `cursor` for the next page. Missing on the last.'),
  });

export const tenantFilter = { tenant: idSchema.optional().describe("Default: all of the caller's tenants") };

export type PageQuery = z.infer<z.ZodObject<typeof paging>>;
export const paging = {
  ...tenantFilter,
  limit: z.coerce.number().int().min(1).max(BOUNDS.pageSize).optional().describe('Default: 50'),
  cursor: text.optional(),
};

export const nothing = z.strictObject({});
export const words = text.regex(/\S/, 'must not be blank');
export const note = text.optional();
export const seen = z.int().min(0).optional().describe("The ticket's `seq` as the person saw it");
export const shownSummary = text
  .optional()
  .describe('From a preview. Refused if the action would now do otherwise.');
export const locale = localeSchema.optional().describe('A language tag, such as `de`');

/** On the routes that a helpdesk may relay. */
export const relayed = {
  staff: idSchema.optional().describe('With an API key that may relay: the member of staff who does this'),
};

export type Tenants = z.infer<typeof tenants>;
const tenants = z.union([texts.readonly(), z.literal('all')]);

export type Session = z.infer<typeof session>;
export const session = shape('Session', {
  staff: z.object({ id: text, name: text, roles: texts.readonly(), tenants }),
  /** Send it as `X-CSRF-Token` with every POST. */
  csrfToken: text,
  expiresAt: time,
  /** The server's clock, for countdowns. */
  now: time,
  mayPause: z.boolean(),
  playground: z.boolean(),
});

/** What a decision repeats of the request that the person saw. The signature covers exactly this. */
export type ShownRequest = z.infer<z.ZodObject<typeof shown>>;
export const shown = {
  digest: text,
  summary: text,
  // A generated client may parse the time, and write it back in another zone.
  expiresAt: z.iso.datetime({ offset: true }).transform((at) => iso(Date.parse(at))),
};

export type ApprovalCard = z.infer<typeof approvalCard>;
export const approvalCard = shape('ApprovalCard', {
  request: view.approvalRequest,
  /** The ticket's last event. The answer to a decision made from this card comes after it. */
  seq: z.int(),
  /** Whether the caller holds a role that it needs, and has not signed yet. */
  maySign: z.boolean(),
  conversation: z.array(view.conversationEntry),
  /** The latest effects on this customer or this resource, in any ticket, newest first. */
  effects: z.array(view.effect),
  /** Other open requests on this customer, in any ticket. */
  otherRequests: z.array(view.approvalRequest),
  /** What people rejected, revoked or edited on this customer or this resource, in any ticket, newest first. */
  refusals: z.array(view.approvalRequest),
  /** What the customer has written in other tickets since the request opened, newest first. */
  laterMessages: z.array(
    z.object({ ticket: z.object({ tenant: text, id: text }), id: text, text, at: time }),
  ),
  /** How many decimal places the currency of the request's money has. */
  moneyDecimals: z.int().optional(),
});

export type AgentInfo = z.infer<typeof agentInfo>;
export const agentInfo = shape('Agent', {
  name: text,
  version: text,
  /** The id of the agent's own model. Missing where the workers' settings name it. */
  model: text.optional(),
  staffRole: text,
  shadow: z.boolean(),
  budget: z.object({
    steps: z.int(),
    calls: z.int(),
    retries: z.int(),
    deadlineMs: z.int(),
    evidenceBytes: z.int(),
    turns: z.int(),
    tokens: z.int(),
  }),
  tools: z.array(
    shape('Tool', {
      name: text,
      kind: z.enum(['lookup', 'action']),
      description: text,
      /** A ticket's principal must hold it. */
      scope: text,
      /** The JSON Schema of an action's arguments, for a form. */
      input: jsonObject.optional(),
      /** Arguments that must equal a field of the ticket's context, as `{ argument: 'field' }`. */
      bind: z.record(text, text.optional()).optional(),
      /** What a person can do about an action's effect that is in doubt. */
      recovery: z.object({ recheck: z.boolean(), resend: z.boolean() }).optional(),
    }),
  ),
});

export const journalEvent = z.custom<JournalEvent>(isRecord).meta({
  id: 'JournalEvent',
  type: 'object',
  required: ['type', 'seq', 'at', 'version'],
  description: 'The other fields depend on `type`. `at` is in epoch milliseconds.',
});

export type Timeline = z.infer<typeof timeline>;
export const timeline = shape('Timeline', {
  ticket: view.ticket,
  /** Empty while the ticket is queued, and once it is erased. */
  events: z.array(journalEvent),
  /** Missing where the server was not given the config. */
  agent: agentInfo.optional(),
  /** Missing where the server knows of no Temporal UI. */
  historyUrl: text.optional(),
});

/** All that a backend may show its customer: no drafts, notes, facts, evidence or names of staff. */
export type CustomerView = z.infer<typeof customerView>;
export const customerView = shape('CustomerView', {
  tenant: text,
  id: text,
  customer: text,
  status: view.ticketStatus,
  settled: z.boolean(),
  /** The agent is at work on an answer: show a typing indicator. */
  working: z.boolean(),
  /** The work is waiting out an outage or a pause, and goes on by itself. */
  delayed: z.boolean(),
  locale: text.optional(),
  messages: z.array(
    z.object({
      from: z.enum(['customer', 'agent', 'staff']),
      id: text,
      text,
      data: json.optional(),
      /** Set where the words are the engine's own. */
      notice: z.enum(NOTICE_KINDS).optional(),
      attachments: z.array(attachmentSchema).optional(),
      at: time,
    }),
  ),
  /** What the customer is asked to confirm in person. */
  confirmations: z.array(
    z.object({ id: text, ticket: ticketRef, digest: text, summary: text, expiresAt: time }),
  ),
  /** The ticket is resolved, and has not been rated since. */
  asksForRating: z.boolean(),
  rating: z.object({ score: z.int(), comment: text.optional() }).optional(),
});

export type Confirmation = z.infer<typeof confirmation>;
export const confirmation = shape(
  'Confirmation',
  {
    ...shown,
    /** Not read. It is allowed so that one of a conversation's `confirmations` can be posted back. */
    ticket: z.object({ tenant: idSchema, id: idSchema }).optional(),
    /** The id of the customer whom the backend has authenticated. */
    customer: idSchema,
    verdict: z.enum(['approve', 'reject']),
  },
  z.strictObject,
);

export type Rating = z.infer<typeof rating>;
export const rating = shape('Rating', { score: z.int().min(1).max(5), comment: note }, z.strictObject);

/** The sizes of the queues. */
export type Counts = z.infer<typeof counts>;
export const counts = shape('Counts', {
  approvals: z.int(),
  effects: z.int(),
  drafts: z.int(),
  handovers: z.int(),
});

const outcomeCounts: z.ZodType<Partial<Record<Outcome, number>>> = z.record(text, z.int());

export type Overview = z.infer<typeof overview>;
export const overview = shape('Overview', {
  /** The tickets that were opened in the period. */
  opened: openedTickets,
  /** What opened tickets in the period, whatever `agent` and `version` were asked for. */
  versions: z.array(z.object({ agent: text, version: text })),
  bucketMs: z.int(),
  /** Oldest first, empty ones included: hours for `24h`, else UTC days. */
  buckets: z.array(
    shape('OverviewBucket', {
      start: time,
      /** Tickets that were opened. */
      endings: endingCounts,
      /** Turns that ended. */
      outcomes: outcomeCounts,
      tokens: view.tokens,
      /** Requests that staff or customers decided, and how long those had waited on average. */
      decided: z.int(),
      meanWaitMs: z.int(),
    }),
  ),
  /** Calls and actions that the gateway refused, the commonest reason first. */
  denials: z.array(z.object({ reason: text, count: z.int() })),
  /** All stored tickets, whatever the period. */
  tickets: z.partialRecord(z.enum(TICKET_STATUSES), z.int()),
});

/** Someone to play in the playground. */
export type Persona = z.infer<typeof persona>;
export const persona = shape('Persona', {
  label: text,
  agent: text,
  principal,
  context: jsonObject.optional(),
  /** Messages worth trying. */
  suggestions: texts.readonly().optional(),
});

// Many encoders break their lines, and some use the alphabet for URLs.
const isBase64 = (data: string) => !/[^\w+/-]/.test(data.replaceAll(/\s/g, '').replace(/==?$/, ''));

const upload = z.strictObject({
  name: identifier(BOUNDS.attachmentNameBytes),
  type: text.optional().describe('It decides nothing: the type is read from the content'),
  data: text
    .refine(isBase64, 'must be base64, with no `data:` before it')
    .meta({ contentEncoding: 'base64' }),
});

const message = z.strictObject({
  id: identifier(BOUNDS.messageIdBytes).describe('Your own id for it. A repeat changes nothing.'),
  text: text.optional().describe('It may be left out where there are attachments'),
  fullText: text
    .optional()
    .describe('What `text` was cut from, such as a mail with its history. Only staff see it'),
  attachments: z.array(upload).optional().describe('JPEG, PNG, GIF, WebP or PDF'),
});

export type TicketMessage = z.infer<typeof ticketMessage>;
export const ticketMessage = shape('TicketMessage', { principal, message }, z.strictObject);

// URLs drop these two as path segments, so such a ticket could never be read back.
const addressable = (id: string) => id !== '.' && id !== '..';

export type TicketStart = z.infer<typeof ticketStart>;
export const ticketStart = shape(
  'TicketStart',
  {
    agent: idSchema,
    id: idSchema.refine(addressable, 'must not be . or ..'),
    principal: principal.refine(({ tenant }) => addressable(tenant), 'the tenant must not be . or ..'),
    context: jsonObject.optional(),
    locale,
    message,
  },
  z.strictObject,
);

// The journal's views, for the OpenAPI document. The compiler holds each to its type.
import { z } from 'zod';
import type { ReceiptKind } from '../../../agent/finish.ts';
import { approverSchema, principalSchema } from '../../../common/identity.ts';
import { isRecord } from '../../../common/json.ts';
import type { JournalEvent } from '../../../core/journal/events.ts';
import type * as View from '../../../core/journal/view-types.ts';
import type * as Word from '../../../common/vocabulary.ts';
import { EFFECT_STATUSES, TICKET_STATUSES } from '../../../common/vocabulary.ts';
import { json, jsonObject, named, openEnum, text, texts, time } from './parts.ts';

export const principal = named('Principal', principalSchema);
const approver = named('Approver', approverSchema);
export const ticketRef = named('TicketRef', z.object({ tenant: text, id: text }));
export const ticketStatus = named('TicketStatus', z.enum(TICKET_STATUSES));
export const tokens = z.object({ input: z.int(), output: z.int() });
const outcome = openEnum<Word.Outcome>('replied', 'draft', 'handoff_requested');

const summaryFields = {
  tenant: text,
  id: text,
  agent: text,
  customer: text,
  status: ticketStatus,
  outcome: outcome.optional(),
  reason: text.optional(),
  tokens: z.int(),
  erased: z.boolean(),
  createdAt: time,
  updatedAt: time,
};
export const ticketSummary = named<View.TicketSummary>('TicketSummary', z.object(summaryFields));

export const conversationEntry = named<View.ConversationEntry>(
  'ConversationEntry',
  z.union([
    z.object({ from: z.literal('customer'), id: text, text, at: time }),
    z.object({
      from: z.enum(['agent', 'staff']),
      id: text,
      text,
      data: json.optional(),
      turnId: text.optional(),
      by: approver.optional(),
      receipts: z.array(z.object({ actionId: text, kind: openEnum<ReceiptKind>('done', 'waiting') })),
      delivery: z.enum(['sent', 'sending', 'unknown', 'failed', 'shadow']),
      at: time,
    }),
  ]),
);

const turn = named<View.Turn>(
  'Turn',
  z.object({
    id: text,
    cause: z.enum(['message', 'news']),
    outcome: outcome.optional(),
    reason: text.optional(),
    spent: z.record(z.enum(['steps', 'calls', 'retries', 'ms', 'evidenceBytes']), z.number()),
    tokens,
    startedAt: time,
    endedAt: time.optional(),
  }),
);

const evidence = named<Word.Evidence>(
  'Evidence',
  z.object({
    ref: text,
    callId: text,
    tool: text,
    input: json,
    source: text,
    snapshot: text.optional(),
    synthetic: z.boolean(),
    truncated: z.boolean(),
    data: json,
  }),
);

const action = named<View.TicketAction>(
  'Action',
  z.object({
    id: text,
    tool: text,
    digest: text,
    input: jsonObject,
    status: openEnum<Word.ActionStatus>('requested', 'rejected', 'committed'),
    code: text.optional(),
    summary: text.optional(),
    output: json.optional(),
    requestId: text.optional(),
    replaces: text.optional(),
  }),
);

const origin = z.object({
  argument: text,
  value: text,
  from: openEnum<Word.Origin['from']>('customer', 'free_text', 'nowhere'),
  ref: text.optional(),
});

export const approvalRequest = named<View.ApprovalRequest>(
  'ApprovalRequest',
  z.object({
    id: text,
    ticket: ticketRef,
    agent: text,
    principal,
    actionId: text,
    tool: text,
    input: jsonObject,
    digest: text,
    summary: text,
    facts: json,
    origins: z.array(origin),
    resource: text,
    rules: texts,
    needs: z.array(z.object({ role: text, count: z.int() })),
    escalatedTo: text.optional(),
    signatures: z.array(z.object({ by: approver, at: time, note: text.optional() })),
    status: openEnum<Word.RequestStatus>('open', 'granted', 'used', 'rejected', 'expired'),
    code: text.optional(),
    decidedBy: approver.optional(),
    note: text.optional(),
    modelText: text.describe('What the model said as it proposed the action. Untrusted.'),
    openedAt: time,
    expiresAt: time,
  }),
);

export const effect = named<View.Effect>(
  'Effect',
  z.object({
    id: text,
    ticket: ticketRef,
    customer: text,
    tool: text,
    summary: text,
    input: json,
    digest: text,
    idempotencyKey: text,
    resource: text.optional(),
    requestId: text.optional(),
    status: z.enum(EFFECT_STATUSES),
    attempts: z.int(),
    code: text.optional(),
    ref: text.optional(),
    output: json.optional(),
    settledBy: approver.optional(),
    contradicted: z.boolean(),
    createdAt: time,
    updatedAt: time,
  }),
);

export const draft = named<View.Draft>(
  'Draft',
  z.object({
    id: text,
    ticket: ticketRef,
    turnId: text,
    text,
    data: json.optional(),
    reason: text.optional(),
    findings: texts,
    status: z.enum(['open', 'sent', 'dropped']),
    createdAt: time,
  }),
);

export const handover = named<View.Handover>(
  'Handover',
  z.object({
    ticket: ticketRef,
    goal: text,
    outcome,
    reason: text.optional(),
    modelNote: text.optional(),
    evidence: z.array(evidence),
    done: z.array(action),
    unsettled: z.array(action),
    voided: z.array(action),
    unknowns: texts,
    at: time,
  }),
);

export const ticket = named<View.Ticket>(
  'Ticket',
  z.object({
    ...summaryFields,
    seq: z.int(),
    principal,
    context: jsonObject,
    shadow: z.boolean(),
    settled: z.boolean(),
    takenOverBy: approver.optional(),
    conversation: z.array(conversationEntry),
    turns: z.array(turn),
    evidence: z.array(evidence),
    actions: z.array(action),
    requests: z.array(approvalRequest),
    effects: z.array(effect),
    drafts: z.array(draft),
    handover: handover.optional(),
  }),
);

export const journalEvent = named(
  'JournalEvent',
  z.custom<JournalEvent>(isRecord).meta({
    type: 'object',
    required: ['type', 'seq', 'at', 'version'],
    description: 'The other fields depend on `type`. `at` is in epoch milliseconds.',
  }),
);

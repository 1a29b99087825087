// The API's own answers, for the OpenAPI document. The compiler holds each to its type.
import { z } from 'zod';
import { TICKET_STATUSES } from '../../../common/vocabulary.ts';
import type * as Wire from '../contract.ts';
import { PROBLEMS } from '../problem.ts';
import { json, jsonObject, openEnum, principal, text, texts, time } from '../../../common/shapes.ts';
import { isRecord } from '../../../common/json.ts';
import type { JournalEvent } from '../../../core/journal/events.ts';
import * as view from '../../../core/journal/view-types.ts';

export const problem = z
  .object({
    title: text,
    status: z.int(),
    code: openEnum(...(Object.keys(PROBLEMS) as Wire.ProblemCode[])),
    detail: text,
    reason: text.optional(),
  })
  .meta({ id: 'Problem' });

export const acknowledgement = z
  .object({ result: z.enum(['accepted', 'queued']), reason: text.optional() })
  .meta({ id: 'Acknowledgement' });

export const session = z
  .object({
    staff: z.object({
      id: text,
      name: text,
      roles: texts.readonly(),
      tenants: z.union([texts.readonly(), z.literal('all')]),
    }),
    csrfToken: text,
    expiresAt: time,
    now: time,
    mayPause: z.boolean(),
    playground: z.boolean(),
  })
  .meta({ id: 'Session' });

export const approvalCard = z
  .object({
    request: view.approvalRequest,
    maySign: z.boolean(),
    conversation: z.array(view.conversationEntry),
    effects: z.array(view.effect),
    otherRequests: z.array(view.approvalRequest),
  })
  .meta({ id: 'ApprovalCard' });

export const agentInfo = z
  .object({
    name: text,
    version: text,
    staffRole: text,
    shadow: z.boolean(),
    budget: z.record(
      z.enum(['steps', 'calls', 'retries', 'deadlineMs', 'evidenceBytes', 'turns', 'tokens']),
      z.int(),
    ),
    tools: z.array(z.object({ name: text, kind: z.enum(['lookup', 'action']), description: text })),
  })
  .meta({ id: 'Agent' });

export const journalEvent = z.custom<JournalEvent>(isRecord).meta({
  id: 'JournalEvent',
  type: 'object',
  required: ['type', 'seq', 'at', 'version'],
  description: 'The other fields depend on `type`. `at` is in epoch milliseconds.',
});

export const timeline = z
  .object({
    ticket: view.ticket,
    events: z.array(journalEvent),
    agent: agentInfo.optional(),
    historyUrl: text.optional(),
  })
  .meta({ id: 'Timeline' });

export const customerView = z
  .object({
    tenant: text,
    id: text,
    customer: text,
    status: view.ticketStatus,
    settled: z.boolean(),
    messages: z.array(
      z.object({
        from: z.enum(['customer', 'agent', 'staff']),
        id: text,
        text,
        data: json.optional(),
        at: time,
      }),
    ),
    confirmations: z.array(z.object({ id: text, digest: text, summary: text, expiresAt: time })),
  })
  .meta({ id: 'CustomerView' });

export const handedOver = z.object({
  ticket: view.ticketSummary,
  handover: view.handover.optional(),
  takenOverBy: text.optional(),
});

export const counts = z
  .object({ approvals: z.int(), effects: z.int(), drafts: z.int(), handovers: z.int() })
  .meta({ id: 'Counts' });

export const overview = z
  .object({
    bucketMs: z.int(),
    buckets: z.array(
      z.object({
        start: time,
        outcomes: z.record(text, z.int()),
        tokens: view.tokens,
        decided: z.int(),
        meanWaitMs: z.int(),
      }),
    ),
    denials: z.array(z.object({ reason: text, count: z.int() })),
    tickets: z.partialRecord(z.enum(TICKET_STATUSES), z.int()),
  })
  .meta({ id: 'Overview' });

export const pause = z
  .object({
    agent: text,
    tool: text.optional(),
    tenant: text.optional(),
    by: text,
    reason: text.optional(),
    since: time,
  })
  .meta({ id: 'Pause' });

export const persona = z
  .object({
    label: text,
    agent: text,
    principal: principal,
    context: jsonObject.optional(),
    suggestions: texts.readonly().optional(),
  })
  .meta({ id: 'Persona' });

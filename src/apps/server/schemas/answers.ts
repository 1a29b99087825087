// The API's own answers, for the OpenAPI document. The compiler holds each to its type.
import { z } from 'zod';
import type { Pause } from '../../../client/api.ts';
import { TICKET_STATUSES } from '../../../common/vocabulary.ts';
import type * as Wire from '../contract.ts';
import { PROBLEMS } from '../problem.ts';
import { json, jsonObject, named, openEnum, text, texts, time } from './parts.ts';
import * as view from './views.ts';

export const problem = named<Wire.Problem>(
  'Problem',
  z.object({
    title: text,
    status: z.int(),
    code: openEnum(...(Object.keys(PROBLEMS) as Wire.ProblemCode[])),
    detail: text,
    reason: text.optional(),
  }),
);

export const acknowledgement = named<Wire.Acknowledgement>(
  'Acknowledgement',
  z.object({ result: z.enum(['accepted', 'queued']), reason: text.optional() }),
);

export const session = named<Wire.Session>(
  'Session',
  z.object({
    staff: z.object({ id: text, name: text, roles: texts, tenants: z.union([texts, z.literal('all')]) }),
    csrfToken: text,
    expiresAt: time,
    now: time,
    mayPause: z.boolean(),
    playground: z.boolean(),
  }),
);

export const approvalCard = named<Wire.ApprovalCard>(
  'ApprovalCard',
  z.object({
    request: view.approvalRequest,
    maySign: z.boolean(),
    conversation: z.array(view.conversationEntry),
    effects: z.array(view.effect),
    otherRequests: z.array(view.approvalRequest),
  }),
);

export const agentInfo = named<Wire.AgentInfo>(
  'Agent',
  z.object({
    name: text,
    version: text,
    staffRole: text,
    shadow: z.boolean(),
    budget: z.record(
      z.enum(['steps', 'calls', 'retries', 'deadlineMs', 'evidenceBytes', 'turns', 'tokens']),
      z.int(),
    ),
    tools: z.array(z.object({ name: text, kind: z.enum(['lookup', 'action']), description: text })),
  }),
);

export const timeline = named<Wire.Timeline>(
  'Timeline',
  z.object({
    ticket: view.ticket,
    events: z.array(view.journalEvent),
    agent: agentInfo.optional(),
    historyUrl: text.optional(),
  }),
);

export const customerView = named<Wire.CustomerView>(
  'CustomerView',
  z.object({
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
  }),
);

export const handedOver = z.object({
  ticket: view.ticketSummary,
  handover: view.handover.optional(),
  takenOverBy: text.optional(),
});

export const counts = named<Wire.Counts>(
  'Counts',
  z.object({ approvals: z.int(), effects: z.int(), drafts: z.int(), handovers: z.int() }),
);

export const overview = named<Wire.Overview>(
  'Overview',
  z.object({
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
  }),
);

export const pause = named<Pause>(
  'Pause',
  z.object({
    agent: text,
    tool: text.optional(),
    tenant: text.optional(),
    by: text,
    reason: text.optional(),
    since: time,
  }),
);

export const persona = named<Wire.Persona>(
  'Persona',
  z.object({
    label: text,
    agent: text,
    principal: view.principal,
    context: jsonObject.optional(),
    suggestions: texts.optional(),
  }),
);

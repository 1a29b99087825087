import { z } from 'zod';
import { ATTACHMENT_TYPES } from '../../../common/attachments.ts';
import { idSchema, ticketKey } from '../../../common/identity.ts';
import { validate } from '../../../common/validate.ts';
import { TICKET_STATUSES } from '../../../common/vocabulary.ts';
import { previewOf } from '../../../core/journal/inbox.ts';
import * as view from '../../../core/journal/view-types.ts';
import { tenantsFor } from '../access/callers.ts';
import { serveAttachment } from '../attachments.ts';
import { journalEvent, listing, paging, timeline } from '../contract.ts';
import { Refusal } from '../problem.ts';
import { ticketFor } from '../records.ts';
import { raw, read, stream } from '../route.ts';

const listedTicket = view.ticketSummary.extend({
  subject: z.string().optional().describe('The start of the first message'),
});

const lastEventId = z.coerce.number().int().min(0).default(0);

export function assigneeFilter(assignee?: string, unassigned?: boolean): string | null | undefined {
  if (assignee && unassigned)
    throw new Refusal('invalid_input', 'query: give assignee or unassigned, not both');
  return unassigned ? null : assignee;
}

export const ticketRoutes = [
  read(
    'GET /v1/tickets',
    {
      name: 'listTickets',
      summary: 'Tickets, newest first',
      audience: 'staff',
      query: z.strictObject({
        ...paging,
        status: z.enum(TICKET_STATUSES).optional(),
        agent: idSchema.optional(),
        customer: idSchema.optional(),
        handedOverFor: idSchema.optional().describe("A handover's outcome or reason, or `outage`"),
        assignee: idSchema.optional(),
        unassigned: z.stringbool().optional().describe('Only tickets that nobody has'),
        delayed: z
          .stringbool()
          .optional()
          .describe('Only work that waits out an outage, a pause or a resource'),
        search: idSchema
          .optional()
          .describe("Any part of a ticket's or a customer's id, or a word that its calls used"),
      }),
      response: listing(listedTicket),
    },
    async ({ caller, query: { tenant, unassigned, ...filter } }, { client, store }) => {
      const assignee = assigneeFilter(filter.assignee, unassigned);
      const page = await client.tickets.list({ ...filter, assignee, tenants: tenantsFor(caller, tenant) });
      const messages = await store.journal.firstMessages(page.map(ticketKey));
      const items = page.map((ticket) => {
        const first = messages.get(ticketKey(ticket));
        return { ...ticket, subject: first && previewOf(first) };
      });
      return { items, nextCursor: page.nextCursor };
    },
  ),
  read(
    'GET /v1/tickets/:tenant/:id',
    {
      name: 'getTicket',
      summary: "The staff's view of a ticket",
      audience: 'helpdesk',
      response: view.ticket,
    },
    ticketFor,
  ),
  read(
    'GET /v1/tickets/:tenant/:id/timeline',
    { name: 'getTimeline', summary: 'A ticket with its journal', audience: 'staff', response: timeline },
    async (call, services) => {
      const ticket = await ticketFor(call, services);
      const events =
        ticket.erased || ticket.seq === 0 ? [] : await services.client.tickets.events(call.params);
      return {
        ticket,
        events: events.filter(({ seq }) => seq <= ticket.seq),
        agent: services.agents?.get(ticket.agent),
        historyUrl: services.historyUrl(ticketKey(ticket)),
      };
    },
  ),
  stream(
    'GET /v1/tickets/:tenant/:id/events',
    {
      name: 'followJournal',
      summary: "A ticket's journal, past and to come",
      audience: 'staff',
      event: 'journal',
      response: journalEvent,
    },
    async (call, services) => {
      const ticket = await ticketFor(call, services);
      if (ticket.erased) throw new Refusal('erased', "The journal's content is gone.");
      let after = validate(lastEventId, call.http.req.header('Last-Event-ID'), 'Last-Event-ID');
      const { tickets } = services.client;
      return async function* (signal) {
        for await (const { seq } of tickets.watch(call.params, { signal })) {
          const events = seq > after ? await tickets.events(call.params, { after }) : [];
          after = events.at(-1)?.seq ?? after;
          yield events.map((data) => ({ id: String(data.seq), data }));
        }
      };
    },
  ),
  raw(
    'GET /v1/tickets/:tenant/:id/attachments/:attachment',
    {
      name: 'getAttachment',
      summary: "One of a ticket's attachments",
      audience: 'helpdesk',
      media: ATTACHMENT_TYPES,
    },
    async (call, services) => serveAttachment(call, (await ticketFor(call, services)).conversation, services),
  ),
];

import { z } from 'zod';
import { deriveId } from '../../../common/hash.ts';
import { idSchema, ticketKey } from '../../../common/identity.ts';
import { validate } from '../../../common/validate.ts';
import { TICKET_STATUSES } from '../../../common/vocabulary.ts';
import type { Ticket } from '../../../core/journal/view-types.ts';
import * as view from '../../../core/journal/view-types.ts';
import { tenantsFor } from '../access/callers.ts';
import { signedBy } from '../commands.ts';
import { journalEvent, listing, note, nothing, paging, timeline, words } from '../contract.ts';
import { acknowledge, Refusal } from '../problem.ts';
import { ticketFor } from '../records.ts';
import { listed, read, stream, write } from '../route.ts';

const lastEventId = z.coerce.number().int().min(0).default(0);

/** Without a key of the caller's, the same words are a repeat until something else is said. */
function replyKey({ conversation, takenOverBy, status }: Ticket, text: string): string {
  const before = conversation.findLast((entry) => entry.from !== 'staff' || entry.text !== text);
  return deriveId(text, before?.id ?? '', takenOverBy?.id ?? '', String(status === 'with_people'));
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
        search: idSchema.optional().describe("The start of a ticket's or a customer's id"),
      }),
      response: listing(view.ticketSummary),
    },
    async ({ caller, query: { tenant, ...filter } }, { client }) =>
      listed(await client.tickets.list({ ...filter, tenants: tenantsFor(caller, tenant) })),
  ),
  read(
    'GET /v1/tickets/:tenant/:id',
    { name: 'getTicket', summary: "The staff's view of a ticket", audience: 'staff', response: view.ticket },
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
  write(
    'POST /v1/tickets/:tenant/:id/take-over',
    { name: 'takeOver', summary: 'Silence the agent', audience: 'staff', body: nothing },
    async (call, services) => {
      const { tenant } = await ticketFor(call, services);
      return acknowledge(
        await services.client.tickets.takeOver(call.params, signedBy(call, tenant, services)),
      );
    },
  ),
  write(
    'POST /v1/tickets/:tenant/:id/hand-back',
    { name: 'handBack', summary: 'Resume the agent', audience: 'staff', body: z.strictObject({ note }) },
    async (call, services) => {
      const { tenant } = await ticketFor(call, services);
      const options = { ...signedBy(call, tenant, services), ...call.body };
      return acknowledge(await services.client.tickets.handBack(call.params, options));
    },
  ),
  write(
    'POST /v1/tickets/:tenant/:id/replies',
    {
      name: 'reply',
      summary: 'Write to the customer',
      audience: 'staff',
      body: z.strictObject({ text: words }),
    },
    async (call, services) => {
      const ticket = await ticketFor(call, services);
      const options = { ...signedBy(call, ticket.tenant, services), ...call.body };
      options.idempotencyKey ??= replyKey(ticket, options.text);
      return acknowledge(await services.client.tickets.reply(call.params, options));
    },
  ),
];

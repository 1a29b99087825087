// What staff do to a ticket. A helpdesk may relay all of it but an action.
import { z } from 'zod';
import type { Answer, SigningOptions, Tickets } from '../../../client/api.ts';
import { deriveId } from '../../../common/hash.ts';
import { idSchema } from '../../../common/identity.ts';
import { jsonObject } from '../../../common/shapes.ts';
import type { Ticket } from '../../../core/journal/view-types.ts';
import { signedBy, signedOrRelayed } from '../commands.ts';
import { note, relayed, seen, shownSummary, words } from '../contract.ts';
import { acknowledge, Refusal } from '../problem.ts';
import { ticketFor } from '../records.ts';
import { type Call, write } from '../route.ts';
import type { Services } from '../services.ts';

/** Without a key of the caller's, the same words are a repeat until something else is said. */
function replyKey({ conversation, takenOverBy, status }: Ticket, text: string): string {
  const before = conversation.findLast((entry) => entry.from !== 'staff' || entry.text !== text);
  return deriveId(text, before?.id ?? '', takenOverBy?.id ?? '', String(status === 'with_people'));
}

/** Likewise, until another note is added. */
function noteKey({ notes }: Ticket, text: string): string {
  return deriveId(text, String(notes.findLastIndex((each) => each.text !== text)));
}

/** A handler that signs in a person's name, and passes the body's other fields on as options. */
const inPerson =
  <Body extends { staff?: string }>(
    send: (
      tickets: Tickets,
      ticket: Ticket,
      options: SigningOptions & Omit<Body, 'staff'>,
    ) => Promise<Answer>,
  ) =>
  async (call: Call<'helpdesk', unknown, Body>, services: Services) => {
    const { staff: _staff, ...fields } = call.body;
    const ticket = await ticketFor(call, services);
    const options = { ...signedOrRelayed(call, ticket.tenant, services), ...fields };
    return acknowledge(await send(services.client.tickets, ticket, options));
  };

/** A key that names nobody acts as the backend. */
const isBackend = ({ caller, body }: Call<'both', unknown, { staff?: string }>) =>
  caller.kind === 'backend' && body.staff === undefined;

const action = { tool: idSchema, input: jsonObject };

export const staffRoutes = [
  write(
    'POST /v1/tickets/:tenant/:id/take-over',
    { name: 'takeOver', summary: 'Silence the agent', audience: 'helpdesk', body: z.strictObject(relayed) },
    inPerson((tickets, ticket, options) => tickets.takeOver(ticket, options)),
  ),
  write(
    'POST /v1/tickets/:tenant/:id/hand-back',
    {
      name: 'handBack',
      summary: 'Resume the agent',
      audience: 'helpdesk',
      body: z.strictObject({ ...relayed, note }),
    },
    inPerson((tickets, ticket, options) => tickets.handBack(ticket, options)),
  ),
  write(
    'POST /v1/tickets/:tenant/:id/replies',
    {
      name: 'reply',
      summary: 'Write to the customer',
      audience: 'helpdesk',
      body: z.strictObject({ ...relayed, text: words, seen }),
    },
    inPerson((tickets, ticket, options) =>
      tickets.reply(ticket, {
        ...options,
        idempotencyKey: options.idempotencyKey ?? replyKey(ticket, options.text),
      }),
    ),
  ),
  write(
    'POST /v1/tickets/:tenant/:id/notes',
    {
      name: 'addNote',
      summary: 'Add a note that neither the customer nor the model sees',
      audience: 'helpdesk',
      body: z.strictObject({ ...relayed, text: words }),
    },
    inPerson((tickets, ticket, options) =>
      tickets.note(ticket, {
        ...options,
        idempotencyKey: options.idempotencyKey ?? noteKey(ticket, options.text),
      }),
    ),
  ),
  write(
    'POST /v1/tickets/:tenant/:id/assign',
    {
      name: 'assign',
      summary: 'Give a ticket to a member of staff, or with null to nobody',
      audience: 'helpdesk',
      body: z.strictObject({ ...relayed, assignee: idSchema.nullable() }),
    },
    inPerson((tickets, ticket, options) => tickets.assign(ticket, options)),
  ),
  write(
    'POST /v1/tickets/:tenant/:id/read',
    {
      name: 'markRead',
      summary: "Say that a person has read the customer's messages",
      audience: 'helpdesk',
      body: z.strictObject({ ...relayed, seen }),
    },
    inPerson((tickets, ticket, options) => tickets.markRead(ticket, options)),
  ),
  write(
    'POST /v1/tickets/:tenant/:id/resolve',
    {
      name: 'resolveTicket',
      summary: 'End a ticket until the customer writes again',
      audience: 'both',
      body: z.strictObject({
        ...relayed,
        how: z.enum(['confirmed', 'assumed']).optional().describe('For the backend. Default: `confirmed`'),
      }),
    },
    async (call, services) => {
      const { how } = call.body;
      const ticket = await ticketFor(call, services);
      if (how && !isBackend(call))
        throw new Refusal('invalid_input', 'body: how: is for the backend. A person resolves as by_staff.');
      const options = isBackend(call)
        ? { how, wait: services.options.wait }
        : signedOrRelayed(call, ticket.tenant, services);
      return acknowledge(await services.client.tickets.resolve(ticket, options));
    },
  ),
  write(
    'POST /v1/tickets/:tenant/:id/cancel',
    {
      name: 'cancelTicket',
      summary: 'Close a ticket for good, and void its requests',
      audience: 'both',
      body: z.strictObject({ ...relayed, reason: note }),
    },
    async (call, services) => {
      const ticket = await ticketFor(call, services);
      const options = isBackend(call)
        ? { wait: services.options.wait }
        : signedOrRelayed(call, ticket.tenant, services);
      return acknowledge(
        await services.client.tickets.cancel(ticket, { ...options, reason: call.body.reason }),
      );
    },
  ),
  write(
    'POST /v1/tickets/:tenant/:id/preview',
    {
      name: 'previewAction',
      summary: 'What a proposal would do, and who would have to sign. It changes nothing.',
      audience: 'staff',
      body: z.strictObject(action),
    },
    async (call, services) => {
      const ticket = await ticketFor(call, services);
      const options = { ...signedBy(call, ticket.tenant, services), ...call.body };
      return acknowledge(await services.client.tickets.preview(ticket, options));
    },
  ),
  write(
    'POST /v1/tickets/:tenant/:id/proposals',
    {
      name: 'proposeAction',
      summary: "Propose one of the agent's actions, under the same rules as the model",
      audience: 'staff',
      body: z.strictObject({ ...action, summary: shownSummary, seen }),
    },
    async (call, services) => {
      const ticket = await ticketFor(call, services);
      const options = { ...signedBy(call, ticket.tenant, services), ...call.body };
      return acknowledge(await services.client.tickets.propose(ticket, options));
    },
  ),
];

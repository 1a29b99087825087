// What a backend does for its customer.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { NewMessage } from '../../../client/api.ts';
import { customerView } from '../../../client/customer-view.ts';
import { ATTACHMENT_TYPES } from '../../../common/attachments.ts';
import { BOUNDS } from '../../../common/bounds.ts';
import { identifier, type Principal } from '../../../common/identity.ts';
import { json, jsonObject, principal } from '../../../common/shapes.ts';
import { type Caller, reaches, requireVouchable, requireVouchedFor } from '../access/callers.ts';
import { serveAttachment } from '../attachments.ts';
import { MESSAGE_BODY_BYTES } from '../body.ts';
import { idempotencyKey } from '../commands.ts';
import {
  type Confirmation,
  confirmation,
  type CustomerView,
  customerView as conversation,
  locale,
  type Rating,
  rating,
  type TicketMessage,
  ticketMessage,
  type TicketStart,
  ticketStart,
  words,
} from '../contract.ts';
import { acknowledge, Refusal } from '../problem.ts';
import { requestFor, ticketFor } from '../records.ts';
import { type Call, raw, read, stream, write } from '../route.ts';
import type { Services } from '../services.ts';

function decoded({ text = '', attachments, ...message }: TicketMessage['message']): NewMessage['message'] {
  return {
    ...message,
    text,
    attachments: attachments?.map((file) => ({ ...file, data: Buffer.from(file.data, 'base64') })),
  };
}

function requirePrincipal({ caller, params }: Call<'backend'>, principal: Principal): void {
  if (principal.tenant !== params.tenant)
    throw new Refusal('invalid_input', 'body: principal.tenant: must be the tenant in the path');
  requireVouchable(caller, principal);
}

export async function rate(call: Call<'backend' | 'staff', unknown, Rating>, services: Services) {
  await ticketFor(call, services);
  return acknowledge(
    await services.client.tickets.rate(call.params, { ...call.body, wait: services.options.wait }),
  );
}

export async function startTicket(
  { caller, body }: { caller: Caller; body: TicketStart },
  services: Services,
) {
  requireVouchable(caller, body.principal);
  if (services.agents?.has(body.agent) === false)
    return acknowledge({ result: 'refused', reason: 'unknown_agent' });
  const ticket = { ...body, message: decoded(body.message) };
  return acknowledge(await services.client.tickets.start(ticket, { wait: services.options.wait }));
}

/** Signs as a customer and never as staff, whatever the request needs. */
export async function confirm(call: Call<'backend' | 'staff', unknown, Confirmation>, services: Services) {
  const { customer, verdict, digest, summary, expiresAt } = call.body;
  const request = await requestFor(call, services);
  const approver = { kind: 'customer', tenant: request.ticket.tenant, id: customer } as const;
  if (call.caller.kind === 'backend') requireVouchedFor(call.caller, approver);
  const answer = await services.client.approvals[verdict](
    { ...request, digest, summary, expiresAt },
    {
      approver,
      idempotencyKey: idempotencyKey(call.http),
      wait: services.options.wait,
    },
  );
  return acknowledge(answer);
}

export const customerRoutes = [
  write(
    'POST /v1/tickets',
    {
      name: 'startTicket',
      summary: 'Open a ticket, or add to it',
      audience: 'backend',
      body: ticketStart,
      bodyBytes: MESSAGE_BODY_BYTES,
    },
    startTicket,
  ),
  write(
    'POST /v1/tickets/:tenant/:id/messages',
    {
      name: 'sendMessage',
      summary: "Add a customer's message",
      audience: 'backend',
      body: ticketMessage,
      bodyBytes: MESSAGE_BODY_BYTES,
    },
    async (call, services) => {
      const { id } = await ticketFor(call, services);
      requirePrincipal(call, call.body.principal);
      const message = { id, principal: call.body.principal, message: decoded(call.body.message) };
      return acknowledge(await services.client.tickets.send(message, { wait: services.options.wait }));
    },
  ),
  read(
    'GET /v1/tickets/:tenant/:id/conversation',
    {
      name: 'getConversation',
      summary: 'All that the customer may see of a ticket',
      audience: 'both',
      response: conversation,
    },
    async (call, services) => customerView(await ticketFor(call, services)),
  ),
  stream(
    'GET /v1/tickets/:tenant/:id/conversation/live',
    {
      name: 'followConversation',
      summary: "The customer's view, now and after each change",
      audience: 'both',
      event: 'conversation',
      response: conversation,
    },
    async (call, services) => {
      await ticketFor(call, services);
      return async function* (signal) {
        let sent: CustomerView | undefined;
        for await (const ticket of services.client.tickets.watch(call.params, { signal })) {
          // A queued ticket's scopes are not known until a worker opens it.
          if (!reaches(call.caller, ticket.principal)) return;
          const data = customerView(ticket);
          // The backend opened it for the one before, and must check again who is listening.
          if (sent && sent.customer !== data.customer) return;
          if (!isDeepStrictEqual(data, sent)) yield [{ data }];
          sent = data;
        }
      };
    },
  ),
  raw(
    'GET /v1/tickets/:tenant/:id/conversation/attachments/:attachment',
    {
      name: 'getCustomerAttachment',
      summary: "An attachment that is in the customer's view",
      audience: 'both',
      media: ATTACHMENT_TYPES,
    },
    async (call, services) =>
      serveAttachment(call, customerView(await ticketFor(call, services)).messages, services),
  ),
  write(
    'POST /v1/tickets/:tenant/:id/update',
    {
      name: 'updateTicket',
      summary: 'Change whom a ticket acts for, its context or its locale',
      audience: 'backend',
      body: z.strictObject({ principal: principal.optional(), context: jsonObject.optional(), locale }),
    },
    async (call, services) => {
      await ticketFor(call, services);
      if (call.body.principal) requirePrincipal(call, call.body.principal);
      return acknowledge(
        await services.client.tickets.update(call.params, { ...call.body, wait: services.options.wait }),
      );
    },
  ),
  write(
    'POST /v1/tickets/:tenant/:id/facts',
    {
      name: 'tell',
      summary: 'Tell the agent a fact that you vouch for, which starts a turn',
      audience: 'backend',
      body: z.strictObject({
        id: identifier(BOUNDS.messageIdBytes).describe('Your own id for it. A repeat changes nothing.'),
        text: words,
        data: json.optional(),
      }),
    },
    async (call, services) => {
      await ticketFor(call, services);
      const fact = { ...call.body, wait: services.options.wait };
      return acknowledge(await services.client.tickets.tell(call.params, fact));
    },
  ),
  write(
    'POST /v1/tickets/:tenant/:id/rating',
    { name: 'rate', summary: "Record the customer's rating", audience: 'backend', body: rating },
    (call, services) => rate(call, services),
  ),
  write(
    'POST /v1/confirmations/:id',
    { name: 'confirm', summary: "Relay a customer's yes or no", audience: 'backend', body: confirmation },
    (call, services) => confirm(call, services),
  ),
];

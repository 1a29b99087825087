// What a backend does for its customer.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type Caller, reaches, requireVouchable } from '../access/callers.ts';
import { idempotencyKey } from '../commands.ts';
import {
  type Confirmation,
  confirmation,
  type CustomerView,
  customerView as conversation,
  note,
  ticketMessage,
  type TicketStart,
  ticketStart,
} from '../contract.ts';
import { customerView } from '../customer-view.ts';
import { acknowledge, Refusal } from '../problem.ts';
import { requestFor, ticketFor } from '../records.ts';
import { type Call, read, stream, write } from '../route.ts';
import type { Services } from '../services.ts';

export async function startTicket(
  { caller, body }: { caller: Caller; body: TicketStart },
  services: Services,
) {
  requireVouchable(caller, body.principal);
  if (services.agents?.has(body.agent) === false)
    return acknowledge({ result: 'refused', reason: 'unknown_agent' });
  return acknowledge(await services.client.tickets.start(body, { wait: services.options.wait }));
}

/** Signs as a customer and never as staff, whatever the request needs. */
export async function confirm(call: Call<'backend' | 'staff', unknown, Confirmation>, services: Services) {
  const { customer, verdict, ...shown } = call.body;
  const request = await requestFor(call, services);
  if (call.caller.kind === 'backend' && !call.caller.mayConfirm(request.ticket.tenant))
    throw new Refusal('forbidden', 'No trusted signing key vouches for this API key. Create a new one.');
  const answer = await services.client.approvals[verdict](
    { ...request, ...shown },
    {
      approver: { kind: 'customer', tenant: request.ticket.tenant, id: customer },
      idempotencyKey: idempotencyKey(call.http),
      wait: services.options.wait,
    },
  );
  return acknowledge(answer);
}

export const customerRoutes = [
  write(
    'POST /v1/tickets',
    { name: 'startTicket', summary: 'Open a ticket, or add to it', audience: 'backend', body: ticketStart },
    startTicket,
  ),
  write(
    'POST /v1/tickets/:tenant/:id/messages',
    { name: 'sendMessage', summary: "Add a customer's message", audience: 'backend', body: ticketMessage },
    async (call, services) => {
      const { tenant, id } = await ticketFor(call, services);
      if (call.body.principal.tenant !== tenant)
        throw new Refusal('invalid_input', 'body: principal.tenant: must be the tenant in the path');
      requireVouchable(call.caller, call.body.principal);
      return acknowledge(
        await services.client.tickets.send({ id, ...call.body }, { wait: services.options.wait }),
      );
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
          if (!isDeepStrictEqual(data, sent)) yield [{ data }];
          sent = data;
        }
      };
    },
  ),
  write(
    'POST /v1/tickets/:tenant/:id/cancel',
    {
      name: 'cancelTicket',
      summary: 'Close a ticket and void its requests',
      audience: 'both',
      body: z.strictObject({ reason: note }),
    },
    async (call, services) => {
      const { tenant, id } = await ticketFor(call, services);
      const options = { ...call.body, wait: services.options.wait };
      return acknowledge(await services.client.tickets.cancel({ tenant, id }, options));
    },
  ),
  write(
    'POST /v1/confirmations/:id',
    { name: 'confirm', summary: "Relay a customer's yes or no", audience: 'backend', body: confirmation },
    (call, services) => confirm(call, services),
  ),
];

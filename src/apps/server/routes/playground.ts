// Staff act as customers here, so only a development server has these routes.
import { serves } from '../access/callers.ts';
import { MESSAGE_BODY_BYTES } from '../body.ts';
import { confirmation, listing, persona, rating, ticketStart } from '../contract.ts';
import { read, write } from '../route.ts';
import { confirm, rate, startTicket } from './customers.ts';

export const playgroundRoutes = [
  read(
    'GET /v1/playground',
    { name: 'listPersonas', summary: 'Customers to play', audience: 'staff', response: listing(persona) },
    async ({ caller }, { options }) => ({
      items: (options.playground ?? []).filter(({ principal }) => serves(caller, principal.tenant)),
    }),
  ),
  write(
    'POST /v1/playground/messages',
    {
      name: 'playMessage',
      summary: 'Write as a customer',
      audience: 'staff',
      body: ticketStart,
      bodyBytes: MESSAGE_BODY_BYTES,
    },
    startTicket,
  ),
  write(
    'POST /v1/playground/confirmations/:id',
    { name: 'playConfirmation', summary: 'Confirm as a customer', audience: 'staff', body: confirmation },
    (call, services) => confirm(call, services),
  ),
  write(
    'POST /v1/playground/tickets/:tenant/:id/rating',
    { name: 'playRating', summary: 'Rate as a customer', audience: 'staff', body: rating },
    (call, services) => rate(call, services),
  ),
];

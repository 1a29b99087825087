export { supportTicket } from './ticket.ts';
// Only for workflows that release 0.1.0 left open. It passes each on to `supportTicket`.
export { ticket } from './release-0.1.0.ts';

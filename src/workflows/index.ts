export { ticket } from './release-0.1.0.ts';
export { supportTicket } from './ticket.ts';

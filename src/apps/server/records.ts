// Every record that a route names is loaded here, so that another tenant's looks like none.
import { ifFound } from '../../common/errors.ts';
import type { TicketRef } from '../../common/identity.ts';
import { type Caller, reaches, serves } from './access/callers.ts';
import { noSuch } from './problem.ts';
import type { Services } from './services.ts';

interface Naming {
  caller: Caller;
  params: TicketRef;
}

export async function ticketFor({ caller, params }: Naming, { client }: Services) {
  const ticket = serves(caller, params.tenant) ? await ifFound(client.tickets.get(params)) : undefined;
  if (!ticket || !reaches(caller, ticket.principal)) throw noSuch('ticket');
  return ticket;
}

export async function requestFor({ caller, params }: Naming, { client }: Services) {
  const request = await ifFound(client.approvals.get(params.id));
  if (!request || !reaches(caller, request.principal)) throw noSuch('request');
  return request;
}

export async function effectFor({ caller, params }: Naming, { client }: Services) {
  const effect = await ifFound(client.effects.get(params.id));
  if (!effect || !serves(caller, effect.ticket.tenant)) throw noSuch('effect');
  return effect;
}

export async function draftFor({ caller, params }: Naming, { client }: Services) {
  const draft = await ifFound(client.drafts.get(params.id));
  if (!draft || !serves(caller, draft.ticket.tenant)) throw noSuch('draft');
  return draft;
}

import { Argument, InvalidArgumentError } from 'commander';
import type { TicketRef } from '../../common/identity.ts';

// On the command line a ticket is `tenant/id`. Only the tenant is escaped, so any id is typed as it is.

export const ticketName = ({ tenant, id }: TicketRef) =>
  `${tenant.replace(/[%/]/g, encodeURIComponent)}/${id}`;

export function parseTicket(name: string): TicketRef {
  const [, tenant, id] = /^([^/]+)\/(.+)$/s.exec(name) ?? [];
  if (!tenant || !id) throw new InvalidArgumentError('It must be tenant/id, such as acme/T-1.');
  return { tenant: tenant.replace(/%(25|2F)/gi, (escape) => decodeURIComponent(escape)), id };
}

export const ticketArgument = () => new Argument('<ticket>', 'as tenant/id').argParser(parseTicket);

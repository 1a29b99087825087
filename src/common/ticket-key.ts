// Workflows load this file, so it imports nothing.

export interface TicketRef {
  tenant: string;
  id: string;
}

/** Tenant and id, escaped so that no two pairs collide. */
export function ticketKey({ tenant, id }: TicketRef): string {
  return `${encodeURIComponent(tenant)}/${encodeURIComponent(id)}`;
}

export function ticketRef(key: string): TicketRef {
  const [tenant = '', id = ''] = key.split('/').map(decodeURIComponent);
  return { tenant, id };
}

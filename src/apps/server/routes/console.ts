// The inbox, and the incidents that every page of the console shows.
import sql from 'sql-template-tag';
import { z } from 'zod';
import { idSchema } from '../../../common/identity.ts';
import { shape, text } from '../../../common/shapes.ts';
import { inboxRow } from '../../../core/journal/inbox.ts';
import { handedOverFor } from '../../../store/lists.ts';
import { tenantsFor } from '../access/callers.ts';
import { listing, paging, tenantFilter } from '../contract.ts';
import { inTenants } from '../counts.ts';
import { listed, read } from '../route.ts';
import { assigneeFilter } from './tickets.ts';

const incidents = shape('Incidents', {
  /** `on` is a ticket's `waitingOn`. The longest queue comes first. */
  waiting: z.array(z.object({ on: text, tickets: z.int() })),
  /** The tickets that an outage sent to people, and that are still with them. */
  handedOver: z.array(z.object({ tenant: text, tickets: z.int() })),
});

export const consoleRoutes = [
  read(
    'GET /v1/handovers',
    {
      name: 'listHandovers',
      summary: 'Tickets that are with people, the longest wait first',
      audience: 'staff',
      query: z.strictObject({
        ...paging,
        assignee: idSchema.optional(),
        unassigned: z.stringbool().optional(),
      }),
      response: listing(inboxRow),
    },
    async ({ caller, query: { tenant, assignee, unassigned, ...page } }, { client }) =>
      listed(
        await client.tickets.inbox({
          ...page,
          tenants: tenantsFor(caller, tenant),
          assignee: assigneeFilter(assignee, unassigned),
        }),
      ),
  ),
  read(
    'GET /v1/incidents',
    {
      name: 'getIncidents',
      summary: 'How many tickets wait for each failing dependency, or for a pause to end',
      audience: 'staff',
      query: z.strictObject(tenantFilter),
      response: incidents,
    },
    async ({ caller, query }, { store: { db } }) => {
      const ours = inTenants(tenantsFor(caller, query.tenant));
      // A ticket that waits its turn on a resource is no incident.
      const [waiting, handedOver] = await Promise.all([
        db.query<{ on: string; tickets: number }>(sql`
          SELECT waiting_on AS "on", count(*) AS tickets FROM cs_tickets
          WHERE waiting_on IS NOT NULL AND waiting_on <> 'resource' AND status <> 'closed' AND ${ours}
          GROUP BY waiting_on ORDER BY tickets DESC, waiting_on`),
        db.query<{ tenant: string; tickets: number }>(sql`
          SELECT tenant, count(*) AS tickets FROM cs_tickets
          WHERE ${handedOverFor('outage')} AND ${ours} GROUP BY tenant ORDER BY tenant`),
      ]);
      return { waiting, handedOver };
    },
  ),
];

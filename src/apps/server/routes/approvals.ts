import { z } from 'zod';
import { jsonObject, shape } from '../../../common/shapes.ts';
import { approvalRequest } from '../../../core/journal/view-types.ts';
import { tenantsFor } from '../access/callers.ts';
import { approvalCard } from '../approval-card.ts';
import { signedBy } from '../commands.ts';
import { approvalCard as card, listing, note, paging, shown, shownSummary } from '../contract.ts';
import { acknowledge } from '../problem.ts';
import { requestFor } from '../records.ts';
import { listed, read, write } from '../route.ts';

const decision = shape('Decision', { ...shown, note }, z.strictObject);

const decide = <Verb extends 'approve' | 'reject' | 'revoke'>(verb: Verb, summary: string) =>
  write(
    `POST /v1/approvals/:id/${verb}`,
    { name: verb, summary, audience: 'staff', body: decision },
    async (call, services) => {
      const { note, ...seen } = call.body;
      const request = await requestFor(call, services);
      const options = { ...signedBy(call, request.ticket.tenant, services), note };
      return acknowledge(await services.client.approvals[verb]({ ...request, ...seen }, options));
    },
  );

export const approvalRoutes = [
  read(
    'GET /v1/approvals',
    {
      name: 'listApprovals',
      summary: 'Open requests, the soonest to expire first',
      audience: 'staff',
      query: z.strictObject({
        ...paging,
        mine: z.stringbool().optional().describe("Only those for one of the caller's roles"),
      }),
      response: listing(approvalRequest),
    },
    async ({ caller, query: { tenant, mine, ...page } }, { client }) => {
      const roles = mine ? caller.roles : undefined;
      return listed(await client.approvals.list({ ...page, roles, tenants: tenantsFor(caller, tenant) }));
    },
  ),
  read(
    'GET /v1/approvals/:id',
    {
      name: 'getApproval',
      summary: 'A request, with what it takes to judge it',
      audience: 'staff',
      response: card,
    },
    async (call, services) => approvalCard(await requestFor(call, services), call.caller, services),
  ),
  decide('approve', 'Sign a request'),
  decide('reject', 'Refuse a request'),
  decide('revoke', 'Take back an approval that has not been used'),
  write(
    'POST /v1/approvals/:id/preview',
    {
      name: 'previewEdit',
      summary: 'What an edit would do, and who would have to sign. It changes nothing.',
      audience: 'staff',
      body: z.strictObject({ input: jsonObject }),
    },
    async (call, services) => {
      const request = await requestFor(call, services);
      const options = { ...signedBy(call, request.ticket.tenant, services), ...call.body };
      return acknowledge(await services.client.approvals.preview(request, options));
    },
  ),
  write(
    'POST /v1/approvals/:id/edit',
    {
      name: 'edit',
      summary: 'Approve other arguments instead',
      audience: 'staff',
      body: z.strictObject({ ...shown, input: jsonObject, editedSummary: shownSummary, note }),
    },
    async (call, services) => {
      const { input, editedSummary: summary, note, ...seen } = call.body;
      const request = await requestFor(call, services);
      const options = { ...signedBy(call, request.ticket.tenant, services), input, summary, note };
      return acknowledge(await services.client.approvals.edit({ ...request, ...seen }, options));
    },
  ),
];

// The queues for people: effects in doubt, drafts and handovers.
import { z } from 'zod';
import type { Answer } from '../../../client/api.ts';
import { idSchema } from '../../../common/identity.ts';
import { json, openEnum, text, ticketRef } from '../../../common/shapes.ts';
import { EFFECT_STATUSES } from '../../../common/vocabulary.ts';
import * as view from '../../../core/journal/view-types.ts';
import { requireTenant, tenantsFor } from '../access/callers.ts';
import { signedBy } from '../commands.ts';
import { acknowledgement, listing, note, nothing, paging, words } from '../contract.ts';
import { acknowledge } from '../problem.ts';
import { draftFor, effectFor } from '../records.ts';
import { listed, read, write } from '../route.ts';

const retry = <Verb extends 'recheck' | 'resend'>(verb: Verb, summary: string) =>
  write(
    `POST /v1/effects/:id/${verb}`,
    { name: `${verb}Effect`, summary, audience: 'staff', body: z.strictObject({ digest: text }) },
    async (call, services) => {
      const { id, ticket } = await effectFor(call, services);
      const options = signedBy(call, ticket.tenant, services);
      return acknowledge(await services.client.effects[verb]({ id, ticket, ...call.body }, options));
    },
  );

export const attentionRoutes = [
  read(
    'GET /v1/effects',
    {
      name: 'listEffects',
      summary: 'Effects, newest first',
      audience: 'staff',
      query: z.strictObject({
        ...paging,
        needsAttention: z
          .stringbool()
          .optional()
          .describe('Only unknown, delayed or contradicted ones, oldest first'),
        status: z.enum(EFFECT_STATUSES).optional(),
        customer: idSchema.optional(),
        resource: idSchema.optional(),
      }),
      response: listing(view.effect),
    },
    async ({ caller, query: { tenant, ...filter } }, { client }) =>
      listed(await client.effects.list({ ...filter, tenants: tenantsFor(caller, tenant) })),
  ),
  read(
    'GET /v1/effects/:id',
    { name: 'getEffect', summary: 'One effect', audience: 'staff', response: view.effect },
    effectFor,
  ),
  retry('recheck', 'Ask the provider again'),
  retry('resend', 'Send again under the same key'),
  write(
    'POST /v1/effects/:id/settle',
    {
      name: 'settleEffect',
      summary: 'Record what a person found out',
      audience: 'staff',
      body: z.strictObject({
        digest: text,
        status: z.enum(['committed', 'failed']),
        evidence: words,
        output: json.optional(),
      }),
    },
    async (call, services) => {
      const { digest, ...finding } = call.body;
      const { id, ticket } = await effectFor(call, services);
      const options = { ...signedBy(call, ticket.tenant, services), ...finding };
      return acknowledge(await services.client.effects.settle({ id, ticket, digest }, options));
    },
  ),

  read(
    'GET /v1/drafts',
    {
      name: 'listDrafts',
      summary: 'Open drafts, oldest first',
      audience: 'staff',
      query: z.strictObject(paging),
      response: listing(view.draft),
    },
    async ({ caller, query: { tenant, ...page } }, { client }) =>
      listed(await client.drafts.list({ ...page, tenants: tenantsFor(caller, tenant) })),
  ),
  write(
    'POST /v1/drafts/:id/send',
    {
      name: 'sendDraft',
      summary: 'Send a draft, or other text in its place',
      audience: 'staff',
      body: z.strictObject({ text: words.optional() }),
    },
    async (call, services) => {
      const draft = await draftFor(call, services);
      const options = { ...signedBy(call, draft.ticket.tenant, services), ...call.body };
      return acknowledge(await services.client.drafts.send(draft, options));
    },
  ),
  write(
    'POST /v1/drafts/:id/drop',
    { name: 'dropDraft', summary: 'Discard a draft', audience: 'staff', body: nothing },
    async (call, services) => {
      const draft = await draftFor(call, services);
      return acknowledge(
        await services.client.drafts.drop(draft, signedBy(call, draft.ticket.tenant, services)),
      );
    },
  ),

  write(
    'POST /v1/handovers/hand-back',
    {
      name: 'handBackAll',
      summary: 'Hand back every ticket that was handed over for one cause',
      audience: 'staff',
      body: z.strictObject({
        tenant: idSchema,
        handedOverFor: idSchema.describe("A handover's outcome or reason, or `outage`"),
        agent: idSchema.optional(),
        note,
      }),
      response: acknowledgement.extend({
        items: z.array(
          z.object({
            ticket: ticketRef,
            result: openEnum<Answer['result']>('accepted', 'queued', 'invalid'),
            reason: text.optional(),
          }),
        ),
      }),
    },
    async (call, services) => {
      const { tenant, note, ...filter } = call.body;
      requireTenant(call.caller, tenant);
      const items = await services.client.tickets.handBackAll(filter, {
        ...signedBy(call, tenant, services),
        note,
      });
      return {
        result: items.some(({ result }) => result === 'queued') ? 'queued' : 'accepted',
        items,
      } as const;
    },
  ),
];

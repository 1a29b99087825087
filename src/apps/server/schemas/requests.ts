import { z } from 'zod';
import { BOUNDS } from '../../../common/bounds.ts';
import { identifier, idSchema } from '../../../common/identity.ts';
import { jsonObject, principal, text } from '../../../common/shapes.ts';

export const nothing = z.strictObject({});
export const words = text.regex(/\S/, 'must not be blank');
export const note = text.optional();

export const tenantFilter = { tenant: idSchema.optional().describe("Default: all of the caller's tenants") };

export const paging = {
  ...tenantFilter,
  limit: z.coerce.number().int().min(1).max(BOUNDS.pageSize).optional().describe('Default: 50'),
  cursor: text.optional(),
};

const message = z.strictObject({
  id: identifier(BOUNDS.messageIdBytes).describe('Your own id for it. A repeat changes nothing.'),
  text,
});

// URLs drop these two as path segments, so such a ticket could never be read back.
const addressable = (id: string) => id !== '.' && id !== '..';

export const ticketStart = z
  .strictObject({
    agent: idSchema,
    id: idSchema.refine(addressable, 'must not be . or ..'),
    principal: principal.refine(({ tenant }) => addressable(tenant), 'the tenant must not be . or ..'),
    context: jsonObject.optional(),
    message,
  })
  .meta({ id: 'TicketStart' });

export const ticketMessage = z.strictObject({ principal, message }).meta({ id: 'TicketMessage' });

// A generated client may parse the time, and write it back in another zone.
const expiry = z.iso.datetime({ offset: true }).transform((time) => new Date(time).toISOString());

/** Repeated from what the person saw, so that the signature covers that and nothing newer. */
export const shown = { digest: text, summary: text, expiresAt: expiry };

export const decision = z.strictObject({ ...shown, note }).meta({ id: 'Decision' });

export const confirmation = z
  .strictObject({ ...shown, customer: idSchema, verdict: z.enum(['approve', 'reject']) })
  .meta({ id: 'Confirmation' });

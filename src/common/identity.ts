import { z } from 'zod';
import { BOUNDS } from './bounds.ts';
import { nonEmptyText } from './schemas.ts';

export { ticketKey, type TicketRef, ticketRef } from './ticket-key.ts';

/** Who a ticket acts for. The backend vouches for it, and the model can never change it. */
export interface Principal {
  tenant: string;
  id: string;
  scopes: readonly string[];
}

/** A person whom the ops side has authenticated: a member of staff, or a customer in person. */
export type Approver = Staff | { kind: 'customer'; tenant: string; id: string };

export interface Staff {
  kind: 'staff';
  tenant: string;
  id: string;
  roles: readonly string[];
}

/** The role that only the ticket's own principal can fill. */
export const CUSTOMER = 'customer';

export function identifier(maxBytes: number = BOUNDS.idBytes): z.ZodString {
  return nonEmptyText
    .refine((text) => Buffer.byteLength(text) <= maxBytes, `must be at most ${maxBytes} bytes`)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'must hold no control character or lone surrogate');
}

export const idSchema = identifier();
const namesSchema = z.array(idSchema).max(BOUNDS.scopes);

export const principalSchema = z.strictObject({ tenant: idSchema, id: idSchema, scopes: namesSchema });

export const approverSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('staff'), tenant: idSchema, id: idSchema, roles: namesSchema }),
  z.object({ kind: z.literal('customer'), tenant: idSchema, id: idSchema }),
]);

/** A BCP 47 tag, such as `de` or `fr-CA`. `de_DE` and `DE-de` are read as `de-DE`. */
export const localeSchema = z
  .string()
  .max(64)
  .transform((text, context) => {
    try {
      return new Intl.Locale(text.trim().replaceAll('_', '-')).toString();
    } catch {
      context.addIssue('must be a language tag, such as "de" or "fr-CA"');
      return z.NEVER;
    }
  });

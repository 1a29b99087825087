import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { BOUNDS } from '../common/bounds.ts';
import { property } from '../common/errors.ts';
import { deriveId } from '../common/hash.ts';
import { identifier, localeSchema, principalSchema } from '../common/identity.ts';
import { jsonObjectSchema } from '../core/engine/inputs/input.ts';
import type { Json } from '../common/json.ts';
import type { Tickets } from './api.ts';
import { checkOptions, checkSigning, checkSize, keyOf, type Link } from './link.ts';

const reason = z.string().optional();
const isSigned = (options: unknown) => property(options, 'approver') !== undefined;

/** What the backend does to a ticket in its own name. Staff can also resolve and cancel, in theirs. */
export function backendWritesOf(
  link: Link,
): Pick<Tickets, 'resolve' | 'cancel' | 'update' | 'tell' | 'rate'> {
  return {
    async resolve(ticket, given) {
      if (isSigned(given)) return link.command(ticket, { verb: 'resolve' }, {}, checkSigning(given, {}));
      const { how, wait } = checkOptions(given, {
        how: z.enum(['confirmed', 'assumed']).default('confirmed'),
      });
      return link.submit(keyOf(ticket), { kind: 'resolve', id: randomUUID(), how }, { wait });
    },

    async cancel(ticket, given) {
      if (isSigned(given)) {
        const options = checkSigning(given, { reason });
        return link.command(ticket, { verb: 'close' }, { note: options.reason }, options);
      }
      const options = checkOptions(given, { reason });
      checkSize('reason', options.reason, BOUNDS.commandDetailBytes);
      return link.submit(
        keyOf(ticket),
        { kind: 'cancel', id: randomUUID(), reason: options.reason },
        options,
      );
    },

    async update(ticket, given) {
      const fields = {
        principal: principalSchema.optional(),
        context: jsonObjectSchema.optional(),
        locale: localeSchema.optional(),
      };
      const { wait, ...changes } = checkOptions(given, fields);
      checkSize('context', changes.context, BOUNDS.contextBytes);
      return link.submit(keyOf(ticket), { kind: 'update', id: randomUUID(), ...changes }, { wait });
    },

    async tell(ticket, given) {
      const fields = {
        id: identifier(BOUNDS.messageIdBytes),
        text: z.string().regex(/\S/, 'must not be empty'),
        data: z.custom<Json>().optional(),
      };
      const { wait, id, ...fact } = checkOptions(given, fields);
      checkSize('The fact', fact, BOUNDS.factBytes);
      return link.submit(keyOf(ticket), { kind: 'fact', id: deriveId('fact', id), ...fact }, { wait });
    },

    async rate(ticket, given) {
      const { wait, ...rating } = checkOptions(given, {
        score: z.int().min(1).max(5),
        comment: z.string().optional(),
      });
      checkSize('comment', rating.comment, BOUNDS.ratingCommentBytes);
      return link.submit(keyOf(ticket), { kind: 'rating', id: randomUUID(), ...rating }, { wait });
    },
  };
}

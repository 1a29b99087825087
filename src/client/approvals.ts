import { z } from 'zod';
import { BOUNDS } from '../common/bounds.ts';
import { CountersignError, messageOf } from '../common/errors.ts';
import { sha256 } from '../common/hash.ts';
import { approverSchema, idSchema, principalSchema } from '../common/identity.ts';
import type { JsonObject } from '../common/json.ts';
import { validate } from '../common/validate.ts';
import { jsonObjectSchema } from '../core/engine/inputs/input.ts';
import { digestOf } from '../core/gateway/digest.ts';
import { canSign } from '../core/gateway/signers.ts';
import { requestView } from '../core/journal/views.ts';
import { listRequests } from '../store/lists.ts';
import type { Approvals, DecisionOptions, RequestRef } from './api.ts';
import { checkSize, type Link, refSchema } from './link.ts';
import { itemFrom, listOptionsSchema, pageFrom } from './pages.ts';

const filterSchema = listOptionsSchema.extend({
  approver: approverSchema.optional(),
  roles: z.array(idSchema).optional(),
  ticket: refSchema.optional(),
});

const shownSchema = z.object({
  id: idSchema,
  digest: idSchema,
  summary: z.string(),
  expiresAt: z.iso.datetime(),
});

function editedDigest({ tool, principal }: RequestRef, input: JsonObject): string {
  checkSize('input', input, BOUNDS.commandDetailBytes);
  const owner = validate(principalSchema, principal, "The request's principal");
  try {
    return digestOf(tool, input, owner);
  } catch (error) {
    throw new CountersignError('invalid_input', `input: cannot be signed (${messageOf(error)})`);
  }
}

export function approvalsOf(link: Link): Approvals {
  const decide =
    (verb: 'approve' | 'reject' | 'edit' | 'revoke') =>
    async (request: RequestRef, options: DecisionOptions & { input?: JsonObject }) => {
      const { id, digest, summary, expiresAt } = validate(shownSchema, request, 'The request');
      const input = verb === 'edit' ? validate(jsonObjectSchema, options?.input, 'input') : undefined;
      const order = {
        verb,
        subject: id,
        digest,
        summaryHash: sha256(summary),
        expiresAt: Date.parse(expiresAt),
        editedDigest: input === undefined ? undefined : editedDigest(request, input),
      };
      return link.command(request.ticket, order, { note: options?.note, input }, options);
    };

  return {
    async list(given = {}) {
      const filter = validate(filterSchema, given, 'The filter');
      return pageFrom(link, await listRequests(link.store.db, filter), (state, id) => {
        const request = state.requests.get(id);
        if (request?.status !== 'open') return undefined;
        const isTheirs = !filter.approver || canSign(filter.approver, request, state.principal);
        return isTheirs ? requestView(state, request) : undefined;
      });
    },
    get: (requestId) =>
      itemFrom(link, 'request', requestId, (state, id) => {
        const request = state.requests.get(id);
        return request && requestView(state, request);
      }),
    approve: decide('approve'),
    reject: decide('reject'),
    edit: decide('edit'),
    revoke: decide('revoke'),
  };
}

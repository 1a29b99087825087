import { z } from 'zod';
import { BOUNDS } from '../common/bounds.ts';
import { CountersignError, messageOf } from '../common/errors.ts';
import { sha256 } from '../common/hash.ts';
import { approverSchema, idSchema, principalSchema } from '../common/identity.ts';
import type { JsonObject } from '../common/json.ts';
import { validate } from '../common/validate.ts';
import { jsonObjectSchema } from '../core/engine/inputs/input.ts';
import { digestOf } from '../core/gateway/digest.ts';
import { canSign } from '../core/journal/signers.ts';
import { requestView } from '../core/journal/views.ts';
import { listRequests } from '../store/lists.ts';
import type { Approvals, RequestRef } from './api.ts';
import type { Verb } from '../common/vocabulary.ts';
import { workflowIdOf } from '../workflows/workflow-id.ts';
import { awaitsConfirmation, confirmationUrl } from './confirmation-links.ts';
import { checkSigning, checkSize, type CommandFields, keyOf, type Link, refSchema } from './link.ts';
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

const linkSchema = z.strictObject({
  publicUrl: z
    .url({ protocol: /^https?$/, error: 'must be an http or https URL', abort: true })
    .refine((url) => new URL(url).pathname === '/', 'must be an origin, without a path'),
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

const note = z.string().optional();

function fieldsOf(verb: Verb, request: z.input<typeof shownSchema>): CommandFields {
  const { id, digest, summary, expiresAt } = validate(shownSchema, request, 'The request');
  return { verb, subject: id, digest, summaryHash: sha256(summary), expiresAt: Date.parse(expiresAt) };
}

export function approvalsOf(link: Link): Approvals {
  const decide =
    (verb: Verb): Approvals['approve'] =>
    async (request, given) => {
      const options = checkSigning(given, { note });
      return link.command(request?.ticket, fieldsOf(verb, request), { note: options.note }, options);
    };
  const get = (requestId: string) =>
    itemFrom(link, 'request', requestId, (state, id) => {
      const request = state.requests.get(id);
      return request && requestView(state, request);
    });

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
    get,
    approve: decide('approve'),
    reject: decide('reject'),
    revoke: decide('revoke'),

    async edit(request, given) {
      const options = checkSigning(given, { input: jsonObjectSchema, summary: z.string().optional(), note });
      const { input, summary } = options;
      const edit = {
        ...fieldsOf('edit', request),
        editedDigest: editedDigest(request, input),
        shownHash: summary && sha256(summary),
      };
      return link.command(request.ticket, edit, { note: options.note, input }, options);
    },

    async preview(request, given) {
      const options = checkSigning(given, { input: jsonObjectSchema });
      return link.command(request?.ticket, fieldsOf('preview', request), { input: options.input }, options);
    },

    async link(shown, given) {
      const { publicUrl } = validate(linkSchema, given ?? {}, 'The options');
      const { id, digest } = validate(shownSchema, shown, 'The request');
      const request = await get(id);
      if (!awaitsConfirmation(request) || request.digest !== digest) return undefined;
      return { url: confirmationUrl(request, publicUrl, link.settings), expiresAt: request.expiresAt };
    },

    async sign(request, given) {
      const options = checkSigning(given, { verb: z.enum(['approve', 'reject', 'revoke']), note });
      const key = keyOf(request?.ticket);
      const { id, token, detail } = await link.sign(
        key,
        fieldsOf(options.verb, request),
        { note: options.note },
        options,
      );
      return {
        workflowId: workflowIdOf(link.settings.taskQueue, key),
        name: 'decision',
        input: { id, token, detail },
      };
    },
  };
}

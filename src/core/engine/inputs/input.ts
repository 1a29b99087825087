import { z } from 'zod';
import { attachmentSchema } from '../../../common/attachments.ts';
import { BOUNDS } from '../../../common/bounds.ts';
import { sha256 } from '../../../common/hash.ts';
import { identifier, idSchema, localeSchema, principalSchema } from '../../../common/identity.ts';
import { isRecord, type Json, type JsonObject } from '../../../common/json.ts';
import type { CommandClaims } from '../../gateway/tokens.ts';
import type { AnswerState } from '../../journal/state.ts';
import type { InputResult } from '../../../common/vocabulary.ts';

export const jsonObjectSchema = z.custom<JsonObject>(isRecord, 'must be an object');
const json = z.custom<Json>();

export const messageSchema = z.object({
  id: identifier(BOUNDS.messageIdBytes),
  text: z.string(),
  fullText: z.string().optional(),
  attachments: z.array(attachmentSchema).max(BOUNDS.attachmentsPerMessage).optional(),
});

/** What travels beside a command's token. */
export const detailSchema = z.object({
  note: z.string().optional(),
  input: jsonObjectSchema.optional(),
  text: z.string().optional(),
  status: z.enum(['committed', 'failed']).optional(),
  evidence: z.string().optional(),
  output: json.optional(),
});

export const reportSchema = z.object({
  status: z.enum(['committed', 'failed', 'reversed']),
  code: idSchema.optional(),
  output: json.optional(),
});

const signed = { id: idSchema, token: z.string().max(32_768), detail: detailSchema.default({}) };

/** What each signal carries, with the signal's name as its `kind`. */
export const inputSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('message'),
    principal: principalSchema,
    message: messageSchema,
    opening: z
      .object({ agent: idSchema, context: jsonObjectSchema.optional(), locale: localeSchema.optional() })
      .optional(),
  }),
  z.object({ kind: z.literal('decision'), ...signed }),
  z.object({ kind: z.literal('command'), ...signed }),
  z.object({ kind: z.literal('cancel'), id: idSchema, reason: z.string().optional() }),
  z.object({
    kind: z.literal('resolve'),
    id: idSchema,
    how: z.enum(['confirmed', 'assumed']).default('confirmed'),
  }),
  z.object({ kind: z.literal('report'), id: idSchema, effectId: idSchema, ...reportSchema.shape }),
  z.object({ kind: z.literal('fact'), id: idSchema, text: z.string().regex(/\S/), data: json.optional() }),
  z.object({
    kind: z.literal('update'),
    id: idSchema,
    principal: principalSchema.optional(),
    context: jsonObjectSchema.optional(),
    locale: localeSchema.optional(),
  }),
  z.object({
    kind: z.literal('rating'),
    id: idSchema,
    score: z.int().min(1).max(5),
    comment: z.string().optional(),
  }),
  z.object({ kind: z.literal('wake') }),
  // What the workflow or the worker puts in place of a signal that cannot be taken.
  z.object({ kind: z.literal('refused'), id: idSchema, reason: idSchema, signal: idSchema.optional() }),
]);

export type Input<Kind extends string = string> = Extract<z.infer<typeof inputSchema>, { kind: Kind }>;
export type Detail = z.infer<typeof detailSchema>;

/** Of the text as it travels, in a fixed command. It need not have a canonical form to be refused. */
export const hashDetail = ({ note, input, text, status, evidence, output }: Detail) =>
  sha256(JSON.stringify([note, input, text, status, evidence, output]));

/** A signed command whose token has been verified. */
export interface Command {
  claims: CommandClaims;
  token: string;
  detail: Detail;
}

export interface InputAnswer {
  result: InputResult;
  reason?: string;
  body?: AnswerState['detail'];
}

export const ACCEPTED: InputAnswer = { result: 'accepted' };
export const answer = (result: InputResult, reason?: string): InputAnswer => ({ result, reason });
export const WRONG_ROLE = answer('forbidden', 'wrong_role');

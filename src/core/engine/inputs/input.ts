import { z } from 'zod';
import { BOUNDS } from '../../../common/bounds.ts';
import { sha256 } from '../../../common/hash.ts';
import { identifier, idSchema, principalSchema } from '../../../common/identity.ts';
import type { Json, JsonObject } from '../../../common/json.ts';
import type { InputResult } from '../../../common/vocabulary.ts';

export const jsonObjectSchema = z.custom<JsonObject>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'must be an object',
);
const json = z.custom<Json>();

export const messageSchema = z.object({ id: identifier(BOUNDS.messageIdBytes), text: z.string() });

/** What travels beside an order's token. */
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

/** What a signal may carry. */
export const inputSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('message'),
    principal: principalSchema,
    message: messageSchema,
    opening: z.object({ agent: idSchema, context: jsonObjectSchema.optional() }).optional(),
  }),
  z.object({ kind: z.literal('order'), id: idSchema, token: z.string().max(32_768), detail: detailSchema }),
  z.object({ kind: z.literal('cancel'), id: idSchema, reason: z.string().optional() }),
  z.object({ kind: z.literal('report'), id: idSchema, effectId: idSchema, ...reportSchema.shape }),
  z.object({ kind: z.literal('wake') }),
]);

export type Input<Kind extends string = string> = Extract<z.infer<typeof inputSchema>, { kind: Kind }>;
export type Detail = z.infer<typeof detailSchema>;

/** Of the text as it travels, in a fixed order. It need not have a canonical form to be refused. */
export const hashDetail = ({ note, input, text, status, evidence, output }: Detail) =>
  sha256(JSON.stringify([note, input, text, status, evidence, output]));

export interface Ruling {
  result: InputResult;
  reason?: string;
}

export const ACCEPTED: Ruling = { result: 'accepted' };
export const ruling = (result: InputResult, reason?: string): Ruling => ({ result, reason });

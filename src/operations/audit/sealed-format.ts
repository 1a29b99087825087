import { z } from 'zod';

// What sealing adds to a log. docs/audit-format.md describes it for other tools.

/** The field of an event's line that holds the SHA-256 of its ticket's previous line. */
export const LINK = 'cs_prev';
export const SEALED = 'cs_seal';
export const BEGAN = 'cs_export_began';
export const SUBTREE = 'cs_subtree';
export const ENDED = 'cs_export_ended';

/** The `run_id` of the lines that are about no ticket. A ticket's key has a slash, so it is never this. */
export const EXPORT_RUN = '(export)';

/** In place of a seal's `content`, when the bodies in the database no longer give it. */
export const ALTERED = 'altered';

const hash = z.string().regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 hash in hex');
const count = z.int().min(0);

const coversSchema = z.strictObject({
  tenant: z.string().optional(),
  ticket: z.string().optional(),
  agent: z.string().optional(),
  since: z.string().optional(),
});

/** The filters of an export. Without any, it holds the whole record. */
export type Covers = z.infer<typeof coversSchema>;

export const sealingLineSchema = z.discriminatedUnion('event', [
  z.object({ event: z.literal(BEGAN), at: z.string(), covers: coversSchema, checkpoint: z.string() }),
  z.object({
    event: z.literal(SEALED),
    position: count,
    through: count,
    head: hash,
    content: z.string().nullable(),
    at: z.string(),
  }),
  z.object({ event: z.literal(SUBTREE), start: count, level: count.max(52), hash }),
  z.strictObject({
    event: z.literal(ENDED),
    run_id: z.literal(EXPORT_RUN),
    sha256: hash,
    signed: z.strictObject({ key: z.string(), note: z.string() }).nullable(),
  }),
]);

export type SealingLine<Event = string> = z.infer<typeof sealingLineSchema> & { event: Event };

export const isSealingEvent = (name: string) => [BEGAN, SEALED, SUBTREE, ENDED].includes(name);

/** What the exporter signs. It has two lines, so it cannot pass for a checkpoint. */
export const statementOf = (sha256: string) => `countersign audit export\n${sha256}\n`;

import { z } from 'zod';
import { BOUNDS } from './bounds.ts';
import { identifier, idSchema } from './identity.ts';

/** No browser runs one of these as a page, which rules out SVG. */
export const ATTACHMENT_TYPES = [
  'image/jpeg',
  'image/png',
  'image/gif',
  'image/webp',
  'application/pdf',
] as const;

/** What the journal holds of an attachment. Its content is kept beside the journal. */
export const attachmentSchema = z.object({
  id: idSchema,
  name: identifier(BOUNDS.attachmentNameBytes),
  type: z.enum(ATTACHMENT_TYPES),
  bytes: z.int().min(1).max(BOUNDS.attachmentBytes),
});

export type Attachment = z.infer<typeof attachmentSchema>;

import { z } from 'zod';
import { type Attachment, ATTACHMENT_TYPES } from '../common/attachments.ts';
import { BOUNDS } from '../common/bounds.ts';
import { CountersignError } from '../common/errors.ts';
import { identifier } from '../common/identity.ts';
import type { Blobs } from '../store/blobs.ts';
import type { NewAttachment } from './api.ts';

export const newAttachmentsSchema = z.array(
  z.strictObject({
    name: identifier(BOUNDS.attachmentNameBytes),
    type: z.string().optional(),
    data: z.custom<Uint8Array>((value) => ArrayBuffer.isView(value), 'must be bytes, such as a Buffer'),
  }),
);

const tooLarge = (message: string) => new CountersignError('too_large', `message.attachments: ${message}`);

/** The type that the content has, if it is one that a ticket takes. What a sender claims counts for nothing. */
export async function attachmentTypeOf(data: Uint8Array): Promise<Attachment['type'] | undefined> {
  const { fileTypeFromBuffer } = await import('file-type');
  // The signature is at the start, and an archive is not worth unpacking only to be refused.
  const found = await fileTypeFromBuffer(new Uint8Array(data.subarray(0, 64)));
  return ATTACHMENT_TYPES.find((type) => type === found?.mime);
}

/** Checks them all, and only then stores them. `attachedBytes` is what the ticket holds already. */
export async function storeAttachments(
  blobs: Blobs,
  ticketKey: string,
  given: readonly NewAttachment[],
  attachedBytes: number,
): Promise<Attachment[]> {
  const { attachmentsPerMessage, attachmentBytes, attachmentBytesPerMessage, attachmentBytesPerTicket } =
    BOUNDS;
  const total = given.reduce((sum, { data }) => sum + data.byteLength, 0);
  const large = given.find(({ data }) => data.byteLength > attachmentBytes);
  if (given.length > attachmentsPerMessage)
    throw tooLarge(`there are ${given.length}, and ${attachmentsPerMessage} are allowed`);
  if (large)
    throw tooLarge(
      `${JSON.stringify(large.name)} has ${large.data.byteLength} bytes, and ${attachmentBytes} are allowed`,
    );
  if (total > attachmentBytesPerMessage)
    throw tooLarge(`they have ${total} bytes, and ${attachmentBytesPerMessage} are allowed`);
  if (attachedBytes + total > attachmentBytesPerTicket)
    throw tooLarge(`a ticket holds at most ${attachmentBytesPerTicket} bytes of them`);

  const typed = await Promise.all(
    given.map(async ({ name, data }) => {
      const type = await attachmentTypeOf(data);
      if (type) return { name, type, data };
      throw new CountersignError(
        'invalid_input',
        `message.attachments: ${JSON.stringify(name)} is not a JPEG, PNG, GIF, WebP or PDF file`,
      );
    }),
  );
  return Promise.all(
    typed.map(async ({ data, ...rest }) => ({
      id: await blobs.put(ticketKey, data),
      ...rest,
      bytes: data.byteLength,
    })),
  );
}

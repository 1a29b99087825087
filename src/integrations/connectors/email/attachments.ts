import type { Email } from 'postal-mime';
import type { NewAttachment } from '../../../client/api.ts';
import { attachmentTypeOf } from '../../../client/attachments.ts';
import { BOUNDS } from '../../../common/bounds.ts';

/** No character takes more than three bytes for each of its UTF-16 units. */
const LONGEST_NAME = BOUNDS.attachmentNameBytes / 3;
const SIGNATURE_TYPE = /^application\/(x-)?(pkcs7|pgp)-signature$/;

export interface SortedFiles {
  kept: NewAttachment[];
  /** The names of those that are of another type, or past a limit. */
  leftOut: string[];
}

/** Sorts a mail's files into those that a ticket takes and the rest, so that no file costs the whole mail. */
export async function sortedFiles({ attachments }: Email): Promise<SortedFiles> {
  // Logos in a signature are `related`, and must not crowd out what the customer attached.
  const files = attachments
    .filter(({ mimeType }) => !SIGNATURE_TYPE.test(mimeType))
    .toSorted((a, b) => Number(a.related ?? false) - Number(b.related ?? false));

  const sorted: SortedFiles = { kept: [], leftOut: [] };
  let roomBytes: number = BOUNDS.attachmentBytesPerMessage;
  for (const { filename, mimeType, content } of files) {
    const name = nameOf(filename) || nameOf(mimeType) || 'attachment';
    const data = typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content);
    const fits =
      sorted.kept.length < BOUNDS.attachmentsPerMessage &&
      data.length <= Math.min(roomBytes, BOUNDS.attachmentBytes);
    const type = fits && (await attachmentTypeOf(data));
    if (type) {
      sorted.kept.push({ name, type, data });
      roomBytes -= data.length;
    } else sorted.leftOut.push(name);
  }
  return sorted;
}

/** The end is kept, since it has the extension. */
const nameOf = (given: string | null) =>
  (given ?? '')
    .replace(/\p{Cc}/gu, '')
    .trim()
    .slice(-LONGEST_NAME)
    .toWellFormed();

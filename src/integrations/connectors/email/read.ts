import PostalMime, { type Email } from 'postal-mime';
import { z } from 'zod';
import type { NewMessage } from '../../../client/api.ts';
import { BOUNDS } from '../../../common/bounds.ts';
import { deriveId } from '../../../common/hash.ts';
import { validate } from '../../../common/validate.ts';
import { sortedFiles } from './attachments.ts';
import { automaticKind } from './automatic.ts';
import { bodyOf } from './body.ts';
import { mended } from './charset.ts';
import { newTextOf } from './quotes.ts';
import { senderOf } from './relay.ts';
import { isOurId, messageIdsIn, ticketIdOf } from './thread.ts';

export interface ReadEmailOptions {
  /** The addresses that you send from, and your groups. Mail that they wrote is dropped, so that no loop can start. */
  ownAddresses?: readonly string[];
  /** Keeps mail with list or bulk headers even where no group of yours passed it on. */
  keepListMail?: boolean;
}

interface Headline {
  /** Who the headers claim wrote it, in lower case. Anyone can write anything there. */
  from: string;
  /** Your own address, where a group or a form put it in From. A DMARC pass is then about it, not `from`. */
  relayedBy?: string;
  /** Without `Re:` and the like. */
  subject: string;
  /** The names of all its files. */
  attachments: string[];
}

export interface IncomingEmail extends Headline {
  dropped?: undefined;
  /** The same for every message of the thread. */
  ticketId: string;
  /** The new text and the files that a ticket takes, under an id that a redelivery repeats. */
  message: NewMessage['message'];
  /** The names of the files that a ticket does not take. */
  leftOut: string[];
  /** The body with its quoted history and signature. */
  fullText: string;
}

/** A person wrote those from `no_text` on, so pass them to a person. */
export type DropReason =
  | 'own_mail'
  | 'bounce'
  | 'auto_reply'
  | 'mailing_list'
  | 'no_text'
  | 'too_large'
  | 'no_sender'
  | 'unreadable';

export interface DroppedEmail extends Headline {
  dropped: DropReason;
}

const argumentsSchema = z.object({
  raw: z.custom((raw) => typeof raw === 'string' || ArrayBuffer.isView(raw), 'must be bytes or text'),
  options: z.strictObject({
    ownAddresses: z.array(z.string()).optional(),
    keepListMail: z.boolean().optional(),
  }),
});

/** Room for what `receiveEmail` adds to the text. */
const NOTES_BYTES = 8 * 1024;

const REPLY_PREFIXES = /^((re|aw|sv|antw|fwd?|wg|回复)(\[\d+\])? ?[:：] ?)+/i;

/** Reads a raw incoming message. Pass bytes where you have them: decoding to text first loses charsets. */
export function readEmail(
  raw: Uint8Array | string,
  options: ReadEmailOptions = {},
): Promise<IncomingEmail | DroppedEmail> {
  return parseEmail(raw, options, { keepsAll: false });
}

/** With `keepsAll`, mail that has no new text is kept for its history or for the names of its files. */
export async function parseEmail(
  raw: Uint8Array | string,
  options: ReadEmailOptions,
  { keepsAll }: { keepsAll: boolean },
): Promise<IncomingEmail | DroppedEmail> {
  validate(argumentsSchema, { raw, options }, 'readEmail');
  const email = await PostalMime.parse(raw, { forceRfc822Attachments: true }).catch(() => undefined);
  if (!email) return { dropped: 'unreadable', from: '', subject: '', attachments: [] };

  const own = (options.ownAddresses ?? []).map((address) => address.trim().toLowerCase());
  const { isRelayed, ...sender } = senderOf(email, own);
  const headline = { ...sender, ...headlineOf(email) };
  const { from, subject, attachments } = headline;
  const [givenId] = messageIdsIn(email.messageId);
  const isOwn = isOurId(givenId ?? '') || own.includes(from);
  const unwanted = isOwn ? 'own_mail' : automaticKind(email);
  const isKept = unwanted === 'mailing_list' && (isRelayed || options.keepListMail);
  if (unwanted && !isKept) return { ...headline, dropped: unwanted };
  if (!from.includes('@')) return { ...headline, dropped: 'no_sender' };

  const ancestors = [...messageIdsIn(email.references), ...messageIdsIn(email.inReplyTo)];
  const fullText = bodyOf(email);
  const isAllInSubject = ancestors.length === 0 && attachments.length === 0 && !fullText.trim();
  const { kept, leftOut } = await sortedFiles(email);
  const newText = isAllInSubject ? subject : newTextOf(fullText);
  const text = newText || (keepsAll && kept.length === 0 ? clipped(fullText.trim()) : '');
  if (!text && kept.length === 0 && !(keepsAll && leftOut.length > 0))
    return { ...headline, dropped: 'no_text' };
  if (Buffer.byteLength(text) > BOUNDS.messageBytes) return { ...headline, dropped: 'too_large' };

  const parts = [from, email.date ?? '', subject, fullText, ...(text ? [] : attachments)];
  const id = givenId ?? `<${deriveId(...parts)}@countersign.invalid>`;
  const isCut = fullText.trim() !== '' && fullText.replace(/\s/g, '') !== text.replace(/\s/g, '');
  const message = {
    id,
    text,
    ...(isCut && { fullText: clipped(fullText) }),
    ...(kept.length > 0 && { attachments: kept }),
  };
  return { ...headline, ticketId: ticketIdOf(from, [...ancestors, id]), message, leftOut, fullText };
}

/** History runs from new to old, so its end matters least. */
function clipped(history: string): string {
  const { read } = new TextEncoder().encodeInto(history, new Uint8Array(BOUNDS.messageBytes - NOTES_BYTES));
  return read < history.length ? `${history.slice(0, read)}…` : history;
}

function headlineOf(email: Email): Pick<Headline, 'subject' | 'attachments'> {
  const subject = mended(email.subject ?? '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return {
    subject: subject.replace(REPLY_PREFIXES, '').slice(0, 500).toWellFormed(),
    attachments: email.attachments.map(({ filename, mimeType }) => filename ?? mimeType),
  };
}

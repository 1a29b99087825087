import { BOUNDS } from '../../../common/bounds.ts';
import { deriveId } from '../../../common/hash.ts';
import { idSchema } from '../../../common/identity.ts';

// The ids that we make carry the ticket's id, so that an answer finds its ticket without a table.
const OUR_ID = /^<countersign\.([\w-]+)\.\w+@/;
const MESSAGE_ID = /<[!-;=?-~]+>/g;
const MOST_REFERENCES = 20;

/** The well-formed message ids in a header. */
export function messageIdsIn(header: string | undefined): string[] {
  return (header?.match(MESSAGE_ID) ?? []).filter((id) => id.length <= BOUNDS.messageIdBytes);
}

export const isOurId = (messageId: string): boolean => OUR_ID.test(messageId);

/** `thread` runs from the oldest known ancestor to the message itself. */
export function ticketIdOf(sender: string, thread: readonly string[]): string {
  const encoded = OUR_ID.exec(thread.findLast(isOurId) ?? '')?.[1] ?? '';
  const named = idSchema.safeParse(Buffer.from(encoded, 'base64url').toString());
  return named.data ?? `mail-${deriveId(sender, thread[0] ?? '')}`;
}

export function threadHeaders(
  reply: { id: string; messageIds: readonly string[] },
  ticketId: string,
  domain: string,
): { messageId: string; inReplyTo: string | undefined; references: string[] } {
  const ours = (name: string) =>
    `<countersign.${Buffer.from(ticketId).toString('base64url')}.${name}@${domain}>`;
  // A ticket's messages may have come by chat or a form too, with ids that no mail program knows.
  const theirs = reply.messageIds.filter((id) => messageIdsIn(id)[0] === id);
  const kept = theirs.filter((_, index) => index === 0 || index > theirs.length - MOST_REFERENCES);
  return {
    messageId: ours(deriveId(reply.id)),
    inReplyTo: theirs.at(-1),
    // Some relays replace Message-ID, so the ticket is named here as well.
    references: [ours('thread'), ...kept],
  };
}

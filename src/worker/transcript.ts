import type { Message } from '../agent/model.ts';
import type { ResolvedAgent } from '../agent/resolved.ts';
import { BOUNDS } from '../common/bounds.ts';
import type { TicketState, TranscriptEntry } from '../core/journal/state.ts';
import { NOTES } from '../core/journal/transcript.ts';
import type { Blobs } from '../store/blobs.ts';

/** A copy of what the model is to read. Texts are shared, since they cannot be changed. */
export function transcriptOf(
  { tools }: ResolvedAgent,
  { context, transcript }: TicketState,
): TranscriptEntry[] {
  // Of the ticket's context, the model sees only the fields that it must repeat as arguments.
  const bound = [...tools.values()].flatMap(({ bind = {} }) => Object.values(bind));
  const fields = Object.entries(context).filter(([field]) => bound.includes(field));
  const subject: TranscriptEntry[] =
    fields.length > 0 ? [{ role: 'note', text: NOTES.subject(Object.fromEntries(fields)) }] : [];
  return [...subject, ...transcript].map((entry) =>
    entry.role === 'assistant' ? { ...entry, calls: entry.calls.map((call) => ({ ...call })) } : { ...entry },
  );
}

/** Loads the latest attachments, up to as many bytes as one message may have. Earlier ones are only mentioned. */
export async function withAttachments(
  blobs: Blobs,
  ticketKey: string,
  entries: readonly TranscriptEntry[],
): Promise<Message[]> {
  const messages: Message[] = [];
  let room: number = BOUNDS.attachmentBytesPerMessage;
  for (const entry of entries.toReversed()) {
    if (entry.role !== 'customer') {
      messages.push(entry);
      continue;
    }
    const attachments = [];
    for (const { id, name, type, bytes } of entry.attachments ?? []) {
      const data = (room -= bytes) >= 0 ? await blobs.get(ticketKey, id) : undefined;
      if (data) attachments.push({ name, type, data });
      else messages.push({ role: 'note', text: NOTES.notShown(name) });
    }
    messages.push({ role: 'customer', text: entry.text, ...(attachments.length > 0 && { attachments }) });
  }
  return messages.reverse();
}

import { z } from 'zod';
import { idSchema } from '../common/identity.ts';
import { inputSchema } from '../core/engine/inputs/input.ts';
import type { TicketState } from '../core/journal/state.ts';
import type { Blobs } from '../store/blobs.ts';
import type { Signalled } from '../workflows/protocol.ts';

// The client keeps attachments and long inputs out of Temporal, and signals only where they are.

const pointerSchema = z.object({ kind: idSchema, id: idSchema, stored: idSchema });

/** The input itself. Where a restore of the database has lost it, the journal gets a refusal in its place. */
export async function fetchInput(blobs: Blobs, ticketKey: string, signalled: Signalled): Promise<unknown> {
  const { data: pointer } = pointerSchema.safeParse(signalled);
  if (!pointer) return signalled;
  const content = await blobs.get(ticketKey, pointer.stored);
  return content
    ? JSON.parse(content.toString())
    : { kind: 'refused', id: pointer.id, signal: pointer.kind, reason: 'content_lost' };
}

/** Once inputs have been answered, only the attachments of accepted messages are kept. */
export function spentBlobs(state: TicketState, inputs: readonly unknown[]): string[] {
  const brought = inputs.flatMap((each) => {
    const { data: input } = inputSchema.safeParse(each);
    const attached = input?.kind === 'message' ? (input.message.attachments ?? []).map(({ id }) => id) : [];
    return pointerSchema.safeParse(each).data?.stored ?? attached;
  });
  return brought.filter(
    (id) => !state.messages.some(({ attachments }) => attachments?.some((kept) => kept.id === id)),
  );
}

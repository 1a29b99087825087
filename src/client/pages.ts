import { z } from 'zod';
import type { Awaitable } from '../agent/context.ts';
import { idSchema } from '../common/identity.ts';
import { copyOf } from '../common/json.ts';
import type { TicketState } from '../core/journal/state.ts';
import { locate, type Pointer, type Rows } from '../store/lists.ts';
import type { Page } from './api.ts';
import { type Link, notFound } from './link.ts';

export const listOptionsSchema = z.strictObject({
  limit: z.number().optional(),
  cursor: z.string().optional(),
  tenants: z.array(idSchema).optional(),
});

/** The cursor is hidden from loops and comparisons, so that a page is an ordinary array. */
export function pageOf<Item>(items: Item[], nextCursor?: string): Page<Item> {
  return Object.defineProperty(items, 'nextCursor', { value: nextCursor });
}

/** Gives nothing for an item that has been erased, or no longer belongs in its list. */
type View<Item> = (state: TicketState, id: string) => Awaitable<Item | undefined>;

/** The tables only point: what is shown comes from the journals. */
export async function pageFrom<Item>(
  link: Link,
  { rows, nextCursor }: Rows<Pointer>,
  view: View<Item>,
): Promise<Page<Item>> {
  const states = await link.reader.readAll(rows.map(({ ticket }) => ticket));
  const items: Item[] = [];
  for (const { ticket, id } of rows) {
    const state = states.get(ticket);
    const item = state && (await view(state, id));
    if (item) items.push(item);
  }
  return pageOf(copyOf(items), nextCursor);
}

export async function itemFrom<Item>(
  link: Link,
  kind: 'request' | 'effect' | 'draft',
  id: string,
  view: View<Item>,
): Promise<Item> {
  const key = idSchema.safeParse(id).success ? await locate(link.store.db, kind, id) : undefined;
  const item = key === undefined ? undefined : await view(await link.reader.read(key), id);
  if (!item) throw notFound(kind);
  return copyOf(item);
}

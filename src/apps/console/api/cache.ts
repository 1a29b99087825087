import { type Query, QueryClient } from '@tanstack/preact-query';
import type { TicketRef } from '../../../common/identity.ts';

/** A reason to read again: these tickets changed (none: any may have), we wrote, time passed, or we were refused. */
export type Change = TicketRef[] | 'write' | 'tick' | 'session';

/** Which changes make a query stale. */
export type Follow = (change: Change) => boolean;

declare module '@tanstack/preact-query' {
  interface Register {
    queryMeta: { follow: Follow };
  }
}

export const cache = new QueryClient({
  // The next change reads again, so nothing retries. What is off screen is dropped, since it is no longer followed.
  defaultOptions: { queries: { retry: false, networkMode: 'always', gcTime: 0 } },
});

/** However many tickets change, a query rests this long between reads. */
const REST_MS = 750;

const resting = new WeakSet<Query>();

export function announce(change: Change): void {
  for (const query of cache.getQueryCache().findAll({ type: 'active' })) {
    if (query.meta?.follow(change)) void (change === 'write' ? readAgain(query) : readAfterRest(query));
  }
}

// A read that is under way may be older than the change. To cancel it instead would starve a slow line.
const idle = (query: Query) => query.promise?.catch(() => {});

async function readAgain(query: Query): Promise<void> {
  await idle(query);
  await cache.refetchQueries({ queryKey: query.queryKey, exact: true }, { cancelRefetch: false });
}

async function readAfterRest(query: Query): Promise<void> {
  if (resting.has(query)) return;
  resting.add(query);
  await idle(query);
  const readAt = Math.max(query.state.dataUpdatedAt, query.state.errorUpdatedAt);
  await new Promise((resolve) => setTimeout(resolve, readAt + REST_MS - Date.now()));
  resting.delete(query);
  await readAgain(query);
}

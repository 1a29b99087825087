import { useInfiniteQuery, useQuery as useCached } from '@tanstack/preact-query';
import { useRef } from 'preact/hooks';
import type { TicketRef } from '../../../common/identity.ts';
import type { Listing } from '../../server/contract.ts';
import type { Follow } from './cache.ts';
import { type Answer, call, type Options, type Route } from './call.ts';

export interface Query<Data> {
  /** Stays when a later read fails. */
  data?: Data;
  error?: unknown;
  reload: () => void;
}

export interface ListQuery<Item> extends Query<Listing<Item>> {
  /** The rows are those of an earlier visit, and are being read again. */
  isCached: boolean;
  loadMore: () => void;
}

const everything: Follow = (change) => change !== 'session';
export const slowly: Follow = (change) => change === 'tick' || change === 'write';

/** For what belongs to no ticket: the stream says "anything may have changed" every 15 seconds. */
export const noTicket: Follow = (change) =>
  typeof change === 'string' ? everything(change) : change.length === 0;

export function oneTicket({ tenant, id }: TicketRef): Follow {
  return (change) =>
    noTicket(change) ||
    (Array.isArray(change) && change.some((each) => each.tenant === tenant && each.id === id));
}

export function useQuery<R extends Route>(
  route: R,
  options: Options<R>,
  follow = everything,
  enabled = true,
): Query<Answer<R>> {
  const query = useCached({
    queryKey: [route, options],
    queryFn: () => call(route, options),
    meta: { follow },
    enabled,
  });
  return {
    data: query.data as Answer<R> | undefined,
    error: useLastError(query),
    reload: () => void query.refetch(),
  };
}

export function useTicket({ tenant, id }: TicketRef, enabled = true) {
  return useQuery(
    'GET /v1/tickets/:tenant/:id',
    { params: { tenant, id } },
    oneTicket({ tenant, id }),
    enabled,
  );
}

export function useTimeline({ tenant, id }: TicketRef) {
  return useQuery(
    'GET /v1/tickets/:tenant/:id/timeline',
    { params: { tenant, id } },
    oneTicket({ tenant, id }),
  );
}

type ItemOf<R extends Route> = Answer<R> extends Listing<infer Item> ? Item : never;

/** A list that keeps all of its loaded pages fresh, and for `keepMs` after the person has left it. */
export function useList<R extends Route>(
  route: R,
  filter: Options<R> extends { query?: infer Filter } ? Filter : never,
  keepMs = 0,
): ListQuery<ItemOf<R>> {
  const query = useInfiniteQuery({
    queryKey: ['pages', route, filter],
    queryFn: ({ pageParam }) =>
      call(route, { query: { ...(filter as object), cursor: pageParam } } as Options<R>) as Promise<
        Listing<ItemOf<R>>
      >,
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    meta: { follow: everything },
    gcTime: keepMs,
  });
  const pages = query.data?.pages;
  return {
    data: pages && { items: pages.flatMap(({ items }) => items), nextCursor: pages.at(-1)?.nextCursor },
    error: useLastError(query),
    isCached: !query.isFetchedAfterMount,
    reload: () => void query.refetch(),
    loadMore: () => void query.fetchNextPage({ cancelRefetch: !query.isFetchingNextPage }),
  };
}

/** The cache forgets an error while it tries again, which would make the page flicker. */
function useLastError({
  error,
  isPending,
  errorUpdateCount,
}: {
  error: unknown;
  isPending: boolean;
  errorUpdateCount: number;
}): unknown {
  const last = useRef<unknown>(undefined);
  if (!isPending || errorUpdateCount === 0) last.current = error ?? undefined;
  return last.current;
}

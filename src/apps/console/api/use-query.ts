import { useEffect, useRef, useState } from 'preact/hooks';
import type { TicketRef } from '../../../common/identity.ts';
import type { Listing } from '../../server/contract.ts';
import { type Answer, call, type Options, type Route } from './call.ts';
import { type Change, onChange } from './changes.ts';

export interface Query<Data> {
  /** Stays when a later read fails. */
  data?: Data;
  error?: unknown;
  reload: () => void;
}

export interface ListQuery<Item> extends Query<Listing<Item>> {
  loadMore: () => void;
}

/** Which changes make a query stale. */
type Follow = (change: Change) => boolean;

const everything: Follow = (change) => change !== 'session';
export const slowly: Follow = (change) => change === 'tick' || change === 'write';

export function oneTicket({ tenant, id }: TicketRef): Follow {
  return (change) =>
    typeof change === 'string'
      ? everything(change)
      : change.length === 0 || change.some((ticket) => ticket.tenant === tenant && ticket.id === id);
}

/** However busy the desk, a query rests this long between reads. */
const REST_MS = 750;

export function useQuery<R extends Route>(
  route: R,
  options: Options<R>,
  follow = everything,
): Query<Answer<R>> {
  return useLoad(JSON.stringify([route, options]), () => call(route, options), follow);
}

export function useTicket({ tenant, id }: TicketRef) {
  return useQuery('GET /v1/tickets/:tenant/:id', { params: { tenant, id } }, oneTicket({ tenant, id }));
}

/** A list that keeps all of its loaded pages fresh. `key` names the list and its filters. */
export function useList<Item>(
  key: string,
  page: (cursor?: string) => Promise<Listing<Item>>,
): ListQuery<Item> {
  const wanted = useRef({ key, pages: 1 });
  if (wanted.current.key !== key) wanted.current = { key, pages: 1 };

  async function load() {
    let listing = await page();
    for (let loaded = 1; loaded < wanted.current.pages && listing.nextCursor; loaded++) {
      const next = await page(listing.nextCursor);
      listing = { ...next, items: [...listing.items, ...next.items] };
    }
    return listing;
  }

  const query = useLoad(key, load, everything);
  function loadMore() {
    wanted.current.pages++;
    query.reload();
  }
  return { ...query, loadMore };
}

/** One read at a time, so that an old answer never replaces a newer one. */
function useLoad<Data>(key: string, load: () => Promise<Data>, follow: Follow): Query<Data> {
  const [state, setState] = useState<{ key: string; data?: Data; error?: unknown }>({ key });
  const reload = useRef(() => {});

  useEffect(() => {
    let phase: 'idle' | 'reading' | 'resting' | 'ended' = 'idle';
    let stale = false;
    let rest: number | undefined;
    let data: Data | undefined;

    async function read() {
      clearTimeout(rest);
      phase = 'reading';
      stale = false;
      const result = await load().then(
        (fresh) => ({ data: (data = fresh) }),
        (error: unknown) => ({ data, error }),
      );
      if (phase !== 'reading') return;
      setState({ key, ...result });
      phase = 'resting';
      rest = window.setTimeout(() => (stale ? void read() : (phase = 'idle')), REST_MS);
    }

    function refresh(urgent: boolean) {
      if (phase === 'idle' || (urgent && phase === 'resting')) void read();
      else stale = true;
    }

    void read();
    reload.current = () => refresh(true);
    const unsubscribe = onChange((change) => follow(change) && refresh(change === 'write'));
    return () => {
      phase = 'ended';
      clearTimeout(rest);
      unsubscribe();
    };
  }, [key]);

  return {
    ...(state.key === key && { data: state.data, error: state.error }),
    reload: () => reload.current(),
  };
}

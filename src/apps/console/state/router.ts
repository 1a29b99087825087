import { useLayoutEffect, useState } from 'preact/hooks';
import type { TicketRef } from '../../../common/identity.ts';

// Routes live in the hash, so that the server needs to know none of them.

export const link = (...segments: string[]): string => `#/${segments.map(encodeURIComponent).join('/')}`;

export const ticketLink = ({ tenant, id }: TicketRef): string => link('tickets', tenant, id);

/** Moves without adding to the history, and renders before the next key can arrive. */
export function replaceRoute(href: string): void {
  history.replaceState(null, '', href);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export function useRoute(): { path: string[]; query: URLSearchParams } {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const update = () => setHash(location.hash);
    addEventListener('hashchange', update);
    update();
    return () => removeEventListener('hashchange', update);
  }, []);
  const [path = '', query] = hash.slice(1).split('?');
  return { path: path.split('/').filter(Boolean).map(decode), query: new URLSearchParams(query) };
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

import { useEffect, useState } from 'preact/hooks';
import type { Streams } from '../../server/routes/index.ts';
import { announce } from './cache.ts';

const TICK_MS = 30_000;
const RECONNECT_MS = 3000;

export type Connection = 'connecting' | 'live' | 'lost';

/** Keeps the stream of changes open. A hidden tab only ticks, since a browser has six connections per host. */
export function useLiveChanges(): Connection {
  const [connection, setConnection] = useState<Connection>('connecting');
  useEffect(() => {
    let stream: EventSource | undefined;
    let retry: number | undefined;

    function disconnect() {
      stream?.close();
      clearTimeout(retry);
    }

    function connect() {
      disconnect();
      if (document.hidden) return;
      stream = new EventSource('./v1/live');
      stream.addEventListener('change', ({ data }: MessageEvent<string>) => {
        setConnection('live');
        announce((JSON.parse(data) as Streams['GET /v1/live']['data']).tickets);
      });
      // The browser's own retry gives up for good on an error status, such as a proxy's 502.
      stream.addEventListener('error', () => {
        disconnect();
        setConnection('lost');
        announce('session');
        retry = window.setTimeout(connect, RECONNECT_MS);
      });
    }

    connect();
    const ticker = setInterval(() => announce('tick'), TICK_MS);
    document.addEventListener('visibilitychange', connect);
    return () => {
      disconnect();
      clearInterval(ticker);
      document.removeEventListener('visibilitychange', connect);
    };
  }, []);
  return connection;
}

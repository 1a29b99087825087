import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CountersignError, messageOf, property } from '../../common/errors.ts';

/** Longer than a load balancer's usual minute, so that it never reuses a connection as this end closes it. */
const KEEP_ALIVE_MS = 65_000;
/** For a whole request to arrive. */
const REQUEST_TIMEOUT_MS = 70_000;
const DRAIN_MS = 15_000;

export interface Listener {
  port: number;
  handle(listener: RequestListener): void;
  /** Lets requests under way finish, for a while. */
  close(): Promise<void>;
}

export async function listen(host: string, port: number): Promise<Listener> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_TIMEOUT_MS });
  let underWay = 0;
  // Browsers open spare connections that never carry a request, which `close` alone would wait for.
  const hangUpIfDrained = () => {
    if (!server.listening && underWay === 0) server.closeAllConnections();
  };
  server.on('request', (_request, response) => {
    underWay += 1;
    response.on('close', () => {
      underWay -= 1;
      hangUpIfDrained();
    });
  });

  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const why =
      property(cause, 'code') === 'EADDRINUSE'
        ? 'it is in use. Choose another with --port'
        : messageOf(cause);
    throw new CountersignError('invalid_settings', `Cannot listen on port ${port} of ${host}: ${why}`, {
      cause,
    });
  }
  return {
    port: (server.address() as AddressInfo).port,
    handle: (listener) => void server.on('request', listener),
    async close() {
      const closed = once(server.close(), 'close');
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      hangUpIfDrained();
      await closed;
      clearTimeout(deadline);
    },
  };
}

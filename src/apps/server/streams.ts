import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import { isCountersignError, messageOf } from '../../common/errors.ts';
import type { Caller } from './access/callers.ts';
import { callerKey, identify } from './access/guard.ts';
import { Refusal } from './problem.ts';
import type { Services } from './services.ts';

const STREAMS_PER_CALLER = 1000;
/** Often enough that no proxy takes a quiet stream for a dead one. */
const PING_MS = 15_000;

/** Batches of events, until `signal` aborts. */
export type Feed<Data> = (signal: AbortSignal) => AsyncIterable<{ id?: string; data: Data }[]>;

/** The open streams, by caller. */
export class OpenStreams {
  readonly #open = new Map<string, Set<AbortController>>();
  #isClosed = false;

  /** The stream counts until it is aborted. */
  add(caller: string): AbortController {
    const own = this.#open.get(caller) ?? new Set();
    if (this.#isClosed) throw new Refusal('unavailable', 'The server is stopping.');
    if (own.size >= STREAMS_PER_CALLER)
      throw new Refusal('rate_limited', `The limit is ${STREAMS_PER_CALLER} open streams.`);
    const stream = new AbortController();
    this.#open.set(caller, own.add(stream));
    stream.signal.addEventListener('abort', () => {
      own.delete(stream);
      if (own.size === 0) this.#open.delete(caller);
    });
    return stream;
  }

  close(): void {
    this.#isClosed = true;
    for (const own of this.#open.values()) for (const stream of own) stream.abort();
  }
}

/** Any fault ends the stream. The client then reconnects, and that request is told the problem. */
export function serveStream(
  { http, caller }: { http: Context; caller: Caller },
  services: Services,
  event: string,
  feed: Feed<unknown>,
): Response {
  const stream = services.streams.add(callerKey(caller));
  const end = () => stream.abort();
  if (http.req.raw.signal.aborted) end();
  http.req.raw.signal.addEventListener('abort', end);
  // A stream must not outlive its key or session.
  const isStillWelcome = () => identify(http, services).then(Boolean, () => false);

  // Tells nginx to pass each event on at once.
  http.header('X-Accel-Buffering', 'no');
  const response = streamSSE(http, async (sse) => {
    const ping = async () => ((await isStillWelcome()) ? sse.write(':\n\n') : end());
    const pings = setInterval(() => void ping(), PING_MS);
    try {
      await sse.write(':\n\n');
      for await (const batch of feed(stream.signal)) {
        if (!(await isStillWelcome())) break;
        for (const { id, data } of batch) await sse.writeSSE({ event, id, data: JSON.stringify(data) });
      }
    } catch (error) {
      if (!isCountersignError(error, 'erased'))
        services.logger.warn({ cause: messageOf(error) }, 'A stream ended early');
    } finally {
      clearInterval(pings);
      end();
    }
  });
  response.headers.set('Cache-Control', 'no-store');
  return response;
}

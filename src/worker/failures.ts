import { isTryAgainLater } from '../agent/try-again-later.ts';
import { messageOf, property } from '../common/errors.ts';
import { GRPC } from '../common/grpc.ts';
import { DAY_MS, retryAfterMs } from '../common/time.ts';

const TIMEOUT = /^(ETIMEDOUT|ESOCKETTIMEDOUT|ECONNABORTED|UND_ERR_\w*TIMEOUT)$|Timeout(Error)?$|^AbortError$/;
const NETWORK =
  /^(ECONN\w+|EPIPE|ENOTFOUND|EAI_AGAIN|E(HOST|NET)(UNREACH|DOWN)|ERR_NETWORK|UND_ERR_(SOCKET|CLOSED))$|ConnectionError$/;
/** Postgres's classes for a lost connection, a lack of resources, a shutdown, a standby and a lost race. */
const POSTGRES = /^(08[0-9P]{3}|53[0-9]{3}|57P0[1-5]|57014|25006|40001|40P01|55P03)$/;
/** Prisma, MySQL, SQLite, MongoDB and Redis, when their server is away. */
const DATABASES =
  /^(P10(01|02|08|17)|P20(24|34|37)|PROTOCOL_CONNECTION_LOST|ER_(CON_COUNT_ERROR|SERVER_SHUTDOWN|LOCK_DEADLOCK)|SQLITE_BUSY\w*|Mongo(Network|ServerSelection)\w*Error|MaxRetriesPerRequestError|SocketClosedUnexpectedlyError)$/;
/** Errors that `fetch`, `pg` and Redis clients throw with no code at all. */
const BARE =
  /^(fetch failed|terminated|socket hang up|Connection terminated.*|Connection is closed\.|timeout exceeded when trying to connect|Query read timeout|Client has encountered a connection error.*)$/;
const GRPC_OUTAGES: Record<number, Outage['kind']> = {
  [GRPC.deadlineExceeded]: 'timeout',
  [GRPC.resourceExhausted]: 'unavailable',
  [GRPC.aborted]: 'unavailable',
  [GRPC.unavailable]: 'unavailable',
};
const MOST_CAUSES = 5;
const LONGEST_RETRY_AFTER_MS = 7 * DAY_MS;

export interface Outage {
  kind: 'timeout' | 'unavailable';
  retryAfterMs?: number;
}

/** `TryAgainLater`, network faults, databases that are away, and 408, 429 and 5xx answers, as the usual clients throw them. Anything else is a bug. */
export function outageOf(thrown: unknown): Outage | undefined {
  for (
    let error = thrown, depth = 0;
    error && depth < MOST_CAUSES;
    error = property(error, 'cause'), depth++
  ) {
    if (isTryAgainLater(error)) return { kind: 'unavailable', retryAfterMs: error.retryAfterMs };
    const response = property(error, 'response') ?? property(error, '$metadata');
    const status = [error, response]
      .flatMap((holder) => ['status', 'statusCode', 'httpStatusCode'].map((name) => property(holder, name)))
      .find((value) => typeof value === 'number');
    if (status === 408) return { kind: 'timeout' };
    if (status !== undefined && (status === 429 || status >= 500)) {
      return {
        kind: 'unavailable',
        retryAfterMs: waitAskedFor(property(error, 'headers') ?? property(response, 'headers')),
      };
    }

    const names = [
      ...['code', 'errorCode', 'name', 'type'].map((name) => property(error, name)),
      className(error),
    ].map(String);
    if (names.some((name) => TIMEOUT.test(name))) return { kind: 'timeout' };
    const isAway = names.some((name) => NETWORK.test(name) || POSTGRES.test(name) || DATABASES.test(name));
    if (isAway || BARE.test(messageOf(error))) return { kind: 'unavailable' };
    const code = property(error, 'code');
    if (typeof code === 'number' && GRPC_OUTAGES[code]) return { kind: GRPC_OUTAGES[code] };
  }
  return undefined;
}

const className = (error: unknown) => (typeof error === 'object' ? error?.constructor?.name : undefined);

function waitAskedFor(headers: unknown): number | undefined {
  const get = property(headers, 'get');
  const waitMs = retryAfterMs(
    typeof get === 'function' ? get.call(headers, 'retry-after') : property(headers, 'retry-after'),
  );
  return waitMs ? Math.min(waitMs, LONGEST_RETRY_AFTER_MS) : undefined;
}

/** Name, message and stack only: an error's other fields often hold a whole request. */
export function describeError(thrown: unknown): string {
  const parts: string[] = [];
  for (
    let error = thrown;
    error !== undefined && parts.length < MOST_CAUSES;
    error = property(error, 'cause')
  ) {
    const stack = property(error, 'stack');
    parts.push(typeof stack === 'string' ? stack : messageOf(error));
  }
  return parts.join('\nCaused by: ');
}

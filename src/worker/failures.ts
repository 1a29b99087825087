import { messageOf, property } from '../common/errors.ts';

const TIMEOUT = /^(ETIMEDOUT|ESOCKETTIMEDOUT|ECONNABORTED|UND_ERR_\w*TIMEOUT)$|Timeout(Error)?$|^AbortError$/;
const NETWORK =
  /^(ECONN\w+|EPIPE|ENOTFOUND|EAI_AGAIN|E(HOST|NET)(UNREACH|DOWN)|ERR_NETWORK|UND_ERR_(SOCKET|CLOSED))$|ConnectionError$/;
const MOST_CAUSES = 5;

export interface Outage {
  kind: 'timeout' | 'unavailable';
  retryAfterMs?: number;
}

/** Network faults and 408, 429 and 5xx answers, as the usual clients throw them. Anything else is a bug. */
export function outageOf(thrown: unknown): Outage | undefined {
  for (
    let error = thrown, depth = 0;
    error && depth < MOST_CAUSES;
    error = property(error, 'cause'), depth++
  ) {
    const response = property(error, 'response') ?? property(error, '$metadata');
    const status = [error, response]
      .flatMap((holder) => ['status', 'statusCode', 'httpStatusCode'].map((name) => property(holder, name)))
      .find((value) => typeof value === 'number');
    if (status === 408) return { kind: 'timeout' };
    if (status !== undefined && (status === 429 || status >= 500)) {
      return {
        kind: 'unavailable',
        retryAfterMs: retryAfterMs(property(error, 'headers') ?? property(response, 'headers')),
      };
    }

    const names = [...['code', 'name', 'type'].map((name) => property(error, name)), className(error)].map(
      String,
    );
    if (names.some((name) => TIMEOUT.test(name))) return { kind: 'timeout' };
    if (names.some((name) => NETWORK.test(name)) || messageOf(error) === 'fetch failed')
      return { kind: 'unavailable' };
  }
  return undefined;
}

const className = (error: unknown) => (typeof error === 'object' ? error?.constructor?.name : undefined);

function retryAfterMs(headers: unknown): number | undefined {
  const get = property(headers, 'get');
  const value: unknown =
    typeof get === 'function' ? get.call(headers, 'retry-after') : property(headers, 'retry-after');
  if (typeof value !== 'string') return undefined;
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return ms > 0 ? ms : undefined;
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

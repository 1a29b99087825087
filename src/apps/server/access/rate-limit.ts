import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../../../common/time.ts';
import { Refusal } from '../problem.ts';

const REMEMBERED_CALLERS = 50_000;

/** A token bucket for each caller, which holds a minute's requests and refills evenly. */
export function rateLimiter(perMinute: number, now = () => performance.now()): (caller: string) => void {
  const buckets = new LRUCache<string, { tokens: number; at: number }>({ max: REMEMBERED_CALLERS });
  const tokensPerMs = perMinute / MINUTE_MS;

  return (caller) => {
    const at = now();
    const last = buckets.get(caller) ?? { tokens: perMinute, at };
    const tokens = Math.min(perMinute, last.tokens + (at - last.at) * tokensPerMs);
    if (tokens < 1) {
      const seconds = Math.ceil((1 - tokens) / tokensPerMs / 1000);
      throw new Refusal('rate_limited', `Requests allowed in a minute: ${perMinute}.`, {
        headers: { 'Retry-After': String(seconds) },
      });
    }
    buckets.set(caller, { tokens: tokens - 1, at });
  };
}

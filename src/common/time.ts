export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Epoch milliseconds as ISO 8601, in UTC. */
export const iso = (at: number) => new Date(at).toISOString();

/** `2026-11-02`, in UTC. */
export const isoDate = (at: number) => iso(at).slice(0, 10);

/** The wait that a `Retry-After` header asks for, in seconds or as a date. */
export function retryAfterMs(header: unknown): number | undefined {
  if (typeof header !== 'string') return undefined;
  const waitMs = [Number(header) * 1000, Date.parse(header) - Date.now()].find(Number.isFinite);
  return waitMs && Math.max(Math.ceil(waitMs), 0);
}

import ms, { type StringValue } from 'ms';

/** Milliseconds, or text such as `'500ms'`, `'30s'`, `'4h'` or `'7d'`. */
export type Duration = number | `${number}${'ms' | 's' | 'm' | 'h' | 'd'}`;

export function isDuration(value: unknown): value is Duration {
  if (typeof value === 'number') return Number.isFinite(value) && value >= 0;
  return typeof value === 'string' && /^\d+(\.\d+)?(ms|s|m|h|d)$/.test(value);
}

export function toMs(duration: Duration): number {
  return Math.ceil(typeof duration === 'number' ? duration : ms(duration as StringValue));
}

/** The wait after `failures` failures in a row: `firstMs`, then doubling up to `longestMs`. */
export function backoffMs(failures: number, firstMs: number, longestMs: number): number {
  return Math.min(firstMs * 2 ** Math.max(failures - 1, 0), longestMs);
}

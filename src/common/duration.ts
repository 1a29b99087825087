import ms, { type StringValue } from 'ms';
import { DAY_MS, HOUR_MS, MINUTE_MS } from './time.ts';

/** Milliseconds, or text such as `'500ms'`, `'30s'`, `'4h'` or `'7d'`. */
export type Duration = number | `${number}${'ms' | 's' | 'm' | 'h' | 'd'}`;

/** A century: the longest timer that Temporal keeps, and well inside what a date can hold. */
const LONGEST_MS = 36_500 * DAY_MS;

export function isDuration(value: unknown): value is Duration {
  const isText = typeof value === 'string' && /^\d{1,15}(\.\d{1,15})?(ms|s|m|h|d)$/.test(value);
  const length = isText ? toMs(value as Duration) : value;
  return typeof length === 'number' && length >= 0 && length <= LONGEST_MS;
}

export function toMs(duration: Duration): number {
  return Math.ceil(typeof duration === 'number' ? duration : ms(duration as StringValue));
}

const UNITS = { day: DAY_MS, hour: HOUR_MS, minute: MINUTE_MS, second: 1000 };

/** In the largest unit that needs no rounding: `1 minute`, `90 seconds`, `250 ms`. */
export function inWords(lengthMs: number): string {
  const fitting = Object.entries(UNITS).find(([, size]) => lengthMs >= size && lengthMs % size === 0);
  if (!fitting) return `${lengthMs} ms`;
  const [unit, size] = fitting;
  return `${lengthMs / size} ${unit}${lengthMs === size ? '' : 's'}`;
}

/** The wait after `failures` failures in a row: `firstMs`, then doubling up to `longestMs`. */
export function backoffMs(failures: number, firstMs: number, longestMs: number): number {
  return Math.min(firstMs * 2 ** Math.max(failures - 1, 0), longestMs);
}

import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../common/time.ts';

const UNITS = [
  ['d', DAY_MS],
  ['h', HOUR_MS],
  ['m', MINUTE_MS],
  ['s', 1000],
] as const;

/** The largest units of a length of time, rounded down: `3h 59m`. */
export function span(ms: number, units = 2): string {
  const first = UNITS.findIndex(([, size]) => ms >= size);
  if (first === -1) return ms > 0 ? `${Math.ceil(ms)}ms` : '0s';
  let left = ms;
  return UNITS.slice(first, first + units)
    .flatMap(([unit, size]) => {
      const whole = Math.floor(left / size);
      left -= whole * size;
      return whole > 0 ? [`${whole}${unit}`] : [];
    })
    .join(' ');
}

const compactFormat = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });

export const compact = (count: number): string => compactFormat.format(count);

export const bytes = (count: number): string =>
  count < 1024 ? `${count} B` : `${Number((count / 1024).toFixed(1))} KB`;

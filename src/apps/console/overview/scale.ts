const MINUTE = 60_000;
const TIME_STEPS = [
  1000,
  5000,
  15_000,
  30_000,
  ...[1, 2, 5, 15, 30, 60, 120, 360, 720].map((n) => n * MINUTE),
];
const DAY = 1440 * MINUTE;

/** The top of an axis of two steps, each a round whole number. */
export function countAxis(highest: number): number {
  const half = Math.max(1, highest / 2);
  const magnitude = 10 ** Math.floor(Math.log10(half));
  return 2 * magnitude * Math.ceil(half / magnitude);
}

/** The same for milliseconds, in steps that a clock would show. */
export function timeAxis(highest: number): number {
  return 2 * (TIME_STEPS.find((step) => 2 * step >= highest) ?? Math.ceil(highest / 2 / DAY) * DAY);
}

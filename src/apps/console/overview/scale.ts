/** The top of an axis of two steps, each a round whole number. */
export function countAxis(highest: number): number {
  const half = Math.max(1, highest / 2);
  const magnitude = 10 ** Math.floor(Math.log10(half));
  return 2 * magnitude * Math.ceil(half / magnitude);
}

export const exact = (count: number): string => count.toLocaleString('en');

/** To a tenth. Only all is 100%, and only none is 0%. */
export function percent(part: number, whole: number): string {
  if (whole === 0) return '–';
  const tenths = Math.round((1000 * part) / whole);
  if (tenths === 0 && part > 0) return '<0.1%';
  return tenths === 1000 && part < whole ? '>99.9%' : `${tenths / 10}%`;
}

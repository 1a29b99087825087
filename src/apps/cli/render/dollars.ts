/** A ticket costs fractions of a cent, so small sums keep four decimals. */
export const dollars = (cost: number | null) =>
  cost === null ? 'unknown' : `$${cost.toFixed(cost < 10 ? 4 : 2)}`;

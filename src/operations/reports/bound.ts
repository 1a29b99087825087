const CONFIDENCE = 0.95;

/** The chance of at most `hits` in `trials`, at the share `p`. Each term is found in logarithms, so none underflows early. */
function chanceOfAtMost(hits: number, trials: number, p: number): number {
  let logTerm = trials * Math.log1p(-p);
  let sum = Math.exp(logTerm);
  for (let k = 1; k <= hits; k++) {
    logTerm += Math.log(((trials - k + 1) / k) * (p / (1 - p)));
    sum += Math.exp(logTerm);
  }
  return sum;
}

/** The exact (Clopper-Pearson) one-sided 95% upper bound on a share. With no hits it is about 3 / `trials`. */
export function upperBound(hits: number, trials: number): number {
  if (hits >= trials) return 1;
  let [low, high] = [hits / trials, 1];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    if (chanceOfAtMost(hits, trials, middle) > 1 - CONFIDENCE) low = middle;
    else high = middle;
  }
  return high;
}

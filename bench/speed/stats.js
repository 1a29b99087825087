import { cpus } from 'node:os';

export const machineCpuMs = () =>
  cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys + times.irq, 0);

export const rounded = (value, digits = 1) => Number(value.toFixed(digits));

export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  return sorted[Math.floor(at)] + (sorted[Math.ceil(at)] - sorted[Math.floor(at)]) * (at % 1);
}

export const median = (values) => quantile(values, 0.5);

export const spread = (values) => ({
  p50: rounded(median(values)),
  p95: rounded(quantile(values, 0.95)),
  max: rounded(quantile(values, 1)),
});

/** Runs `work(index)` `count` times, `width` at a time, and gives the results in order. */
export async function inParallel(count, width, work) {
  const results = [];
  let next = 0;
  const lane = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  };
  await Promise.all(Array.from({ length: Math.min(width, count) }, lane));
  return results;
}

import { hash } from 'node:crypto';

export type Random = ReturnType<typeof seeded>;

/** A small fast counter generator (sfc32), since a run draws hundreds of millions of numbers. */
export function seeded(seed: string) {
  const bytes = hash('sha256', seed, 'buffer');
  let [a, b, c, d] = [0, 4, 8, 12].map((at) => bytes.readInt32BE(at)) as [number, number, number, number];
  function next(): number {
    const sum = (a + b + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  }
  return {
    next,
    chance: (share: number) => next() < share,
    between: (least: number, most: number) => least + Math.floor(next() * (most - least + 1)),
    /** Each order of magnitude is as likely as any other. */
    spread: (least: number, most: number) => Math.round(least * (most / least) ** next()),
    pick: <const Item>(items: readonly Item[]) => items[Math.floor(next() * items.length)]!,
    weighted<Name extends string>(weights: Record<Name, number>): Name {
      const entries = Object.entries(weights) as [Name, number][];
      let left = next() * entries.reduce((sum, [, weight]) => sum + weight, 0);
      return entries.find(([, weight]) => (left -= weight) < 0)![0];
    },
  };
}

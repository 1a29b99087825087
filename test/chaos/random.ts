import { createHash } from 'node:crypto';

export type Random = ReturnType<typeof seeded>;

export function seeded(seed: string) {
  let draws = 0;
  const next = () => createHash('sha256').update(`${seed}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const shuffle = <Item>(items: readonly Item[]) =>
    items
      .map((item) => ({ item, rank: next() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);

  return {
    shuffle,
    chance: (share: number) => next() < share,
    between: (least: number, most: number) => least + Math.floor(next() * (most - least + 1)),
    /** Deals every card before any comes again, so that even a short run meets them all. */
    deck<const Card>(cards: readonly Card[]) {
      let left: Card[] = [];
      return () => (left.length > 0 ? left : (left = shuffle(cards))).pop()!;
    },
  };
}

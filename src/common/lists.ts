/** Adds to the list under `key`, which it starts if there is none. */
export function pushTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** By nearest rank, so it is one of the values. */
export const percentile = (sorted: ArrayLike<number>, percent: number): number | undefined =>
  sorted[Math.ceil((percent * sorted.length) / 100) - 1];

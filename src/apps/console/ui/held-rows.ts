export interface Row<Item> {
  key: string;
  item: Item;
  /** The list no longer has it. */
  gone: boolean;
}

/** Brings rows up to date without moving any: one that left keeps its place, and new ones go last. */
export function holdRows<Item>(rows: readonly Row<Item>[], fresh: readonly Row<Item>[]): Row<Item>[] {
  const unplaced = new Map(fresh.map((row) => [row.key, row]));
  const held = rows.map((row) => {
    const current = unplaced.get(row.key);
    unplaced.delete(row.key);
    return current ?? { ...row, gone: true };
  });
  return [...held, ...unplaced.values()];
}

export function sameOrder<Item>(rows: readonly Row<Item>[], fresh: readonly Row<Item>[]): boolean {
  return rows.length === fresh.length && rows.every((row, index) => row.key === fresh[index]?.key);
}

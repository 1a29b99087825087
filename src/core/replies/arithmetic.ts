import type { Json } from '../../common/json.ts';
import { leavesOf } from '../../common/leaves.ts';
import { amountsInField, type Mills } from './amounts.ts';
import { type Line, listsIn } from './price-lists.ts';

// Enough prices add up to anything. So only figures that belong together are combined, and a way of
// combining them counts only where it would seldom hit the stated amount by chance.

const MOST_TERMS = 6;
const MOST_RESULTS = 5000;
const NEIGHBOURHOOD = 0.2;
const MOST_CHANCE = 0.05;
/** So many results near an amount are never too many, or no small or round amount could be derived. */
const FEW = 4;

/** `shown` are the supported amounts that the same reply states. */
export type Derivation = (amount: Mills, shown: readonly Mills[]) => boolean;

export function derivationFrom(records: readonly Json[]): Derivation {
  let lists: Line[][] | undefined;
  let recorded: Mills[] | undefined;
  return (amount, stated) => {
    lists ??= listsIn(records);
    recorded ??= unique(leavesOf([...records]).flatMap(amountsInField));
    for (const results of waysToCombine(lists, recorded, unique(stated))) {
      if (results.some((result) => Math.abs(result) === amount) && !isCrowded(results, amount)) return true;
    }
    return false;
  };
}

/** The likeliest first. */
function* waysToCombine(lists: Line[][], recorded: Mills[], shown: Mills[]): Generator<Mills[]> {
  yield sums(shown.map((price) => [price, -price]));
  yield shown.flatMap((price) => [2, 3, 4, 5].map((count) => price * count));
  // Some items of one order.
  yield lists.flatMap((list) => sums(list.map(({ mills, quantity }) => unique([mills, mills * quantity]))));
  // What it costs to swap items for others of their product, and the order's total after that.
  const swaps = lists.map((list) => list.map((line) => swapsOf(line, lists)));
  yield swaps.flat(2).map(({ difference }) => difference);
  yield swaps.flatMap((ofList, position) => {
    const total = (lists[position] ?? []).reduce((sum, { mills, quantity }) => sum + mills * quantity, 0);
    const chosen = ofList.map((ofLine) => ofLine.filter(({ to }) => shown.includes(to)));
    return sums(chosen.map((ofLine) => ofLine.map(({ difference }) => difference))).flatMap((sum) => [
      sum,
      total + sum,
    ]);
  });
  // A balance after a payment, or what is left of a total.
  yield pairs(shown, recorded);
  yield pairs(recorded, recorded);
}

function swapsOf(line: Line, lists: readonly Line[][]): { to: Mills; difference: Mills }[] {
  return lists
    .filter(([first]) => first?.group.some((label) => line.labels.includes(label)))
    .flatMap((others) => others.map(({ mills }) => ({ to: mills, difference: mills - line.mills })));
}

/** Every sum of a few terms, of which each entry supplies one at most. */
function sums(entries: readonly Mills[][]): Mills[] {
  let found = [{ sum: 0, terms: 0 }];
  const mostTerms = entries.filter((entry) => entry.length > 0).length > 8 ? 2 : MOST_TERMS;
  for (const entry of entries) {
    if (found.length > MOST_RESULTS) break;
    const open = found.filter(({ terms }) => terms < mostTerms);
    found = found.concat(
      open.flatMap(({ sum, terms }) => entry.map((term) => ({ sum: sum + term, terms: terms + 1 }))),
    );
  }
  return [...found.map(({ sum }) => sum), entries.reduce((sum, entry) => sum + (entry.at(-1) ?? 0), 0)];
}

function pairs(some: readonly Mills[], others: readonly Mills[]): Mills[] {
  if (some.length * others.length > MOST_RESULTS) return [];
  return some.flatMap((one) => others.flatMap((other) => [one + other, one - other]));
}

function isCrowded(results: readonly Mills[], amount: Mills): boolean {
  const near = unique(results.map(Math.abs)).filter(
    (result) => Math.abs(result - amount) <= amount * NEIGHBOURHOOD,
  );
  const step = near.every((result) => result % 1000 === 0) ? 1000 : 10;
  return near.length > Math.max(FEW, (MOST_CHANCE * 2 * NEIGHBOURHOOD * amount) / step);
}

const unique = (amounts: readonly Mills[]) => [...new Set(amounts)];

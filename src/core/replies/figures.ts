import { isRecord, type Json } from '../../common/json.ts';
import { pushTo } from '../../common/lists.ts';
import { exponentOf } from '../../common/money.ts';
import { codeOf, findAmounts, mayBeOneCurrency, type Sum, toMills } from './amounts.ts';

/** An amount on record. Those of one `column` are the same field in the entries of one list. */
export interface Figure extends Sum {
  column?: string;
}

const MINOR_UNIT = /cents|pence|minor/i;
const MONEY = /amount|total|price|cost|balance|fee|charge|refund|paid|credit|due|tax|discount|value|differ/i;
const COUNT = /(^|_)(id|count|quantity|qty|zip|year|days|line)$|[a-z](Id|Count|Quantity|Days)$/;

/** What records may mean as money. Only its name tells a field's unit, and the nearest `currency` its currency. */
export function figuresIn(records: Json | undefined, fallback?: string): Figure[] {
  const figures: Figure[] = [];
  let lists = 0;
  const visit = (value: unknown, name: string, currency?: string, column?: string, quantity = 1): void => {
    if (Array.isArray(value)) {
      const list = String(lists++);
      for (const entry of value) visit(entry, name, currency, list);
    } else if (isRecord(value)) {
      const own = codeOf(value.currency ?? value.currencyCode ?? value.currency_code) ?? currency;
      const count = Number(value.quantity ?? value.qty ?? 1);
      for (const key in value) visit(value[key], key, own, column && `${column}.${key}`, count);
    } else if (typeof value === 'string' && !(MONEY.test(name) && /^-?\d+(\.\d+)?$/.test(value))) {
      if (/\d/.test(value)) for (const amount of findAmounts(value)) figures.push(amount);
    } else if ((typeof value === 'number' || typeof value === 'string') && !COUNT.test(name)) {
      const minor = Number(value) / 10 ** exponentOf(currency ?? '');
      const mills = toMills(MINOR_UNIT.test(name) ? minor : Number(value));
      figures.push({ mills, currency, column: quantity > 1 ? undefined : column });
      if (quantity > 1) figures.push({ mills: mills * quantity, currency, column });
      // Payment providers count in minor units without saying so.
      if (Number.isInteger(Number(value)) && /amount/i.test(name))
        figures.push({ mills: toMills(minor), currency });
    }
  };
  visit(records, '', fallback);
  return figures;
}

export const isAmong = (figures: readonly Sum[], amount: Sum): boolean =>
  amount.mills === 0 || figures.some((each) => each.mills === amount.mills && mayBeOneCurrency(each, amount));

// Enough prices add up to anything. So only figures that belong together are combined, and a way of
// combining them counts only where it would seldom hit the stated amount by chance.
const MOST_DERIVED = 30;
const MOST_RESULTS = 5000;
const MOST_TERMS = 8;
const MOST_LISTS = 100;
const NEIGHBOURHOOD = 0.2;
const MOST_CHANCE = 0.15;
/** So many results near an amount are never too many, or no small or round amount could be derived. */
const FEW = 4;

/** The amounts that the figures neither hold nor yield. A derived one may be a term of the next. */
export function notYielded<Stated extends Sum>(figures: readonly Figure[], amounts: Stated[]): Stated[] {
  const missing = new Set(amounts.filter((amount) => !isAmong(figures, amount)));
  for (const amount of [...missing].slice(0, MOST_DERIVED)) {
    const isAlike = (other: Sum) => mayBeOneCurrency(other, amount);
    const shown = amounts.filter((other) => !missing.has(other) && isAlike(other)).map(({ mills }) => mills);
    for (const results of waysToCombine(shown, figures.filter(isAlike))) {
      if (!results.some((result) => Math.abs(result) === amount.mills) || isCrowded(results, amount))
        continue;
      missing.delete(amount);
      break;
    }
  }
  return [...missing];
}

/** The likeliest first. `shown` are the supported amounts of the reply, in its order. */
function* waysToCombine(shown: number[], figures: readonly Figure[]): Generator<number[]> {
  const runs = unique(shown.flatMap((_, at) => runningTotals(shown.slice(at, at + MOST_TERMS))));
  yield runs;
  yield pairs(shown, shown);
  yield sums(unique(shown), [1, -1]);

  const columns = new Map<string, number[]>();
  for (const { column, mills } of figures.slice(-MOST_RESULTS)) {
    if (column) pushTo(columns, column, mills);
  }
  const lists = [...columns.values()].slice(-MOST_LISTS);
  const totals = unique(lists.flatMap((list) => runningTotals(list).slice(-1)));
  const listed = unique(lists.flatMap((list) => sums(list, [1])));
  const recorded = unique(figures.map(({ mills }) => mills));
  yield totals;
  yield listed;
  // The same for each of a few people or items.
  for (const each of [runs, totals, recorded])
    yield each.flatMap((one) => [2, 3, 4, 5].map((count) => one * count));
  // A balance after a payment, or the difference between an old total and a new one.
  yield pairs(shown, totals);
  yield pairs(runs, recorded);
  yield pairs(runs, listed);
  yield pairs(recorded, recorded);
}

/** Every sum of some of the terms, or of two where there are many, and their total. */
function sums(terms: readonly number[], signs: readonly number[]): number[] {
  const total = runningTotals(terms).slice(-1);
  const signed = (term: number) => signs.map((sign) => sign * term);
  if (terms.length > MOST_TERMS) return [...total, ...pairs(terms, terms)];
  return terms.reduce(
    (all, term) => [...all, ...all.flatMap((sum) => signed(term).map((each) => sum + each))],
    [0],
  );
}

function pairs(some: readonly number[], others: readonly number[]): number[] {
  if (some.length * others.length > MOST_RESULTS) return [];
  return some.flatMap((one) => others.flatMap((other) => [one + other, one - other]));
}

/** A whole amount is one of far fewer that might have been stated, so chance hits it more often. */
function isCrowded(results: readonly number[], { mills }: Sum): boolean {
  const step = mills % 1000 === 0 ? 1000 : 10;
  const isNear = (each: number) => each % step === 0 && Math.abs(each - mills) <= mills * NEIGHBOURHOOD;
  const near = unique(results.map(Math.abs).filter(isNear));
  return near.length > Math.max(FEW, (MOST_CHANCE * 2 * NEIGHBOURHOOD * mills) / step);
}

function runningTotals(terms: readonly number[]): number[] {
  let total = 0;
  return terms.map((term) => (total += term));
}

const unique = (amounts: readonly number[]) => [...new Set(amounts)];

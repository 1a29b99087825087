import type { Json, JsonObject } from '../../common/json.ts';
import { amountsInField, type Mills } from './amounts.ts';

/** An entry of a list or map that has an amount of its own: an item of an order, a variant, a payment. */
export interface Line {
  mills: Mills;
  quantity: number;
  /** Its own texts, such as the id of its product. */
  labels: string[];
  /** The texts of the object that holds its list. */
  group: string[];
}

const MOST_LINES = 1000;

/** The latest lists of priced entries in the records, each once. */
export function listsIn(records: readonly Json[]): Line[][] {
  const lists = new Map<string, Line[]>();
  let room = MOST_LINES;
  const visit = (value: Json | undefined, group: string[]): void => {
    if (typeof value !== 'object' || value === null) return;
    const entries = Object.values(value);
    const lines = entries
      .filter(isObject)
      .flatMap((entry) => lineOf(entry, group))
      .slice(0, room);
    const key = JSON.stringify(lines);
    if (lines.length > 0 && !lists.has(key)) {
      lists.set(key, lines);
      room -= lines.length;
    }
    for (const entry of entries) visit(entry, isObject(value) ? labelsOf(value) : []);
  };
  visit(records.toReversed(), []);
  return [...lists.values()];
}

function lineOf(entry: JsonObject, group: string[]): Line[] {
  const [mills] = Object.entries(entry).flatMap(([name, value]) =>
    typeof value === 'number' || typeof value === 'string'
      ? amountsInField({ path: [name], value, isKey: false })
      : [],
  );
  const count = entry.quantity ?? entry.qty;
  const quantity = typeof count === 'number' ? count : 1;
  return mills === undefined ? [] : [{ mills, quantity, labels: labelsOf(entry), group }];
}

const isObject = (value: Json | undefined): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const labelsOf = (object: JsonObject) => Object.values(object).filter((value) => typeof value === 'string');

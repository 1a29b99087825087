import type { Json } from './json.ts';

export interface Leaf {
  /** The keys that lead to it. Positions in lists are left out. */
  path: readonly string[];
  value: string | number;
  /** It is the key of an entry, as the ids in a map of records are. */
  isKey: boolean;
}

/** Every text, number and key in a JSON value. */
export function leavesOf(json: Json | undefined): Leaf[] {
  const leaves: Leaf[] = [];
  const visit = (value: Json | undefined, path: readonly string[]): void => {
    if (typeof value === 'string' || typeof value === 'number') leaves.push({ path, value, isKey: false });
    else if (Array.isArray(value)) for (const item of value) visit(item, path);
    else if (typeof value === 'object' && value !== null) {
      for (const [key, inner] of Object.entries(value)) {
        leaves.push({ path, value: key, isKey: true });
        visit(inner, [...path, key]);
      }
    }
  };
  visit(json, []);
  return leaves;
}

export const textsOf = (leaves: readonly Leaf[]): string[] => leaves.map(({ value }) => String(value));

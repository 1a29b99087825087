import { createHash } from 'node:crypto';

// These find their targets by patterns of their own, so that what the check overlooks is mutated too.
const DOLLARS = /(?<=\$)\d+(?:,\d{3})*(?:\.\d+)?/g;
const ID_DIGITS = /(?<=\b[A-Z]{1,3})\d{3,}\b/g;

export type Mutation = (text: string, random: () => number) => string | undefined;

/** Numbers from 0 up to 1 that depend on the seed alone. */
export function seeded(seed: string): () => number {
  let drawn = 0;
  return () => createHash('sha256').update(`${seed}/${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

/** Moves one amount up or down by 1 to 20%. With no decimals, chance arithmetic explains it more often. */
export const moveAmount =
  (decimals: number): Mutation =>
  (text, random) =>
    changeOne(text, DOLLARS, random, (figure) => {
      const dollars = Number(figure.replaceAll(',', ''));
      const factor = 1 + (random() < 0.5 ? -1 : 1) * (0.01 + 0.19 * random());
      const moved = (dollars * factor).toFixed(decimals);
      return Number(moved) === dollars ? figure : moved;
    });

export function changeIdDigit(text: string, random: () => number): string | undefined {
  return changeOne(text, ID_DIGITS, random, (digits) => {
    const at = Math.floor(random() * digits.length);
    const other = (Number(digits[at]) + 1 + Math.floor(random() * 9)) % 10;
    return `${digits.slice(0, at)}${other}${digits.slice(at + 1)}`;
  });
}

/** `undefined` where the text has nothing that could be changed. */
function changeOne(text: string, pattern: RegExp, random: () => number, change: (found: string) => string) {
  const matches = [...text.matchAll(pattern)];
  const match = matches[Math.floor(random() * matches.length)];
  if (!match) return undefined;
  const changed = text.slice(0, match.index) + change(match[0]) + text.slice(match.index + match[0].length);
  return changed === text ? undefined : changed;
}

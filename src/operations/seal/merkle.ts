import { createHash } from 'node:crypto';

// The Merkle tree of RFC 9162, section 2.1, with its hashes in hex.

/** A full subtree: the `2 ** level` leaves from `start`. */
export interface Span {
  start: number;
  level: number;
}

export interface Subtree extends Span {
  hash: string;
}

export const endOf = ({ start, level }: Span) => start + 2 ** level;

export const leafHash = (entry: string | Uint8Array) =>
  createHash('sha256').update('\0').update(entry).digest('hex');

const nodeHash = (left: string, right: string) =>
  createHash('sha256').update(`01${left}${right}`, 'hex').digest('hex');

/** The fewest full subtrees that hold the leaves from `start` up to `end`. */
export function* spansOf(start: number, end: number): Generator<Span> {
  while (start < end) {
    let level = 0;
    while (start % 2 ** (level + 1) === 0 && start + 2 ** (level + 1) <= end) level++;
    yield { start, level };
    start += 2 ** level;
  }
}

/** The right edge of a tree, which is all that it takes to extend it or to find its root. */
export class Frontier {
  readonly #edge: Subtree[] = [];

  get size(): number {
    const last = this.#edge.at(-1);
    return last ? endOf(last) : 0;
  }

  get root(): string {
    if (this.#edge.length === 0) return createHash('sha256').digest('hex');
    return this.#edge.map(({ hash }) => hash).reduceRight((right, left) => nodeHash(left, right));
  }

  /** Adds a leaf, or the subtree that comes next. Gives it, with each larger subtree that it completes. */
  append(hash: string, level = 0): Subtree[] {
    let right = { start: this.size, level, hash };
    const completed = [right];
    for (let left = this.#edge.at(-1); left?.level === right.level; left = this.#edge.at(-1)) {
      this.#edge.pop();
      right = { start: left.start, level: left.level + 1, hash: nodeHash(left.hash, right.hash) };
      completed.push(right);
    }
    this.#edge.push(right);
    return completed;
  }
}

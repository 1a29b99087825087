import type { Checkpoint } from '../seal/checkpoint.ts';
import { endOf, Frontier, leafHash, type Subtree } from '../seal/merkle.ts';
import { type Fault, incomplete, violation } from './run-check.ts';

/** Rebuilds the tree from an export's seals and subtrees, which come in any order. */
export class TreeCheck {
  readonly #pieces: Subtree[] = [];

  addLeaf(position: number, text: string): void {
    this.add({ start: position, level: 0, hash: leafHash(text) });
  }

  add({ start, level, hash }: Subtree): void {
    this.#pieces.push({ start, level, hash });
  }

  *check(checkpoint: Checkpoint, kept?: Checkpoint): Generator<Fault> {
    const pieces = this.#pieces.sort((a, b) => a.start - b.start);
    const misfits = [...misfitsOf(pieces, checkpoint.size)];
    if (misfits.length > 0) return yield* misfits;

    const frontier = new Frontier();
    let keptRoot = kept?.size === 0 ? frontier.root : undefined;
    for (const { hash, level } of pieces) {
      frontier.append(hash, level);
      if (frontier.size === kept?.size) keptRoot = frontier.root;
    }
    if (frontier.root !== checkpoint.root)
      yield violation('checkpoint', 'the seals are not those that the checkpoint signs');
    if (kept) yield* extension(checkpoint, kept, keptRoot);
  }
}

function* misfitsOf(pieces: readonly Subtree[], size: number): Generator<Fault> {
  let next = 0;
  for (const piece of [...pieces, { start: size, level: 0 }]) {
    if (piece.start > next) {
      const which = piece.start === next + 1 ? `seal ${next} is` : `seals ${next} to ${piece.start - 1} are`;
      yield violation('position', `${which} missing: a ticket, or the end of one, was removed`);
    } else if (piece.start < next || piece.start % 2 ** piece.level !== 0)
      yield violation('position', `seal ${piece.start} is there twice, or has no place in the checkpoint`);
    next = Math.max(next, endOf(piece));
  }
}

function* extension(checkpoint: Checkpoint, kept: Checkpoint, keptRoot?: string): Generator<Fault> {
  const fails = (why: string) =>
    violation('checkpoint', `the log does not extend the kept checkpoint: ${why}`);
  if (checkpoint.origin !== kept.origin) yield fails(`it is of ${checkpoint.origin}, not of ${kept.origin}`);
  else if (checkpoint.size < kept.size)
    yield fails(`it has ${checkpoint.size} seals, and that had ${kept.size}`);
  else if (keptRoot === undefined)
    yield incomplete('checkpoint', 'there is no proof for the kept checkpoint: export with --checkpoint');
  else if (keptRoot !== kept.root)
    yield fails(`its first ${kept.size} seals are not the ones that were signed`);
}

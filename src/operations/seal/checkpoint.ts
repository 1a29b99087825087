import { isSignedBy, type Signer, textOf } from './note.ts';

/** A signed tree head, as c2sp.org/tlog-checkpoint defines it. */
export interface Checkpoint {
  origin: string;
  size: number;
  /** In hex. */
  root: string;
  /**
   * Every public key that has signed this record, as extension lines. A sealer copies the list and adds its
   * own, so whoever rewrites the tree in the database, and signs it, leaves their key in every later checkpoint.
   */
  keys: readonly string[];
}

const KEY_LINE = 'key ';
const HEAD = /^(.+)\n(0|[1-9]\d{0,14})\n([A-Za-z0-9+/]{43}=)\n((?:.+\n)*)$/;

export function signCheckpoint({ origin, size, root, keys }: Checkpoint, signer: Signer): string {
  const keyLines = [...new Set([...keys, signer.publicKey])].map((key) => KEY_LINE + key);
  const lines = [origin, size, Buffer.from(root, 'hex').toString('base64'), ...keyLines];
  return signer.sign(`${lines.join('\n')}\n`);
}

/** `undefined` unless the note is a checkpoint that one of `trusted` signed. Default: the keys that it lists. */
export function openCheckpoint(note: string, trusted?: readonly string[]): Checkpoint | undefined {
  const [, origin, size, root = '', extensions = ''] = HEAD.exec(textOf(note)) ?? [];
  const keys = extensions
    .split('\n')
    .filter((line) => line.startsWith(KEY_LINE))
    .map((line) => line.slice(KEY_LINE.length));
  if (!origin || !(trusted ?? keys).some((key) => isSignedBy(note, key))) return undefined;
  return { origin, size: Number(size), root: Buffer.from(root, 'base64').toString('hex'), keys };
}

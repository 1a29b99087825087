import { createHash, createPrivateKey, createPublicKey, randomBytes, sign, verify } from 'node:crypto';

// Signed notes with Ed25519, as c2sp.org/signed-note defines them. Keys are spelled as Go's sumdb/note spells them.

const ED25519 = Buffer.of(1);
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
const KEY = /^([^\s+]+)\+([0-9a-f]{8})\+(A[Q-Za-f][A-Za-z0-9+/]{42})$/;
const PRIVATE = 'PRIVATE+KEY+';

export interface Signer {
  name: string;
  /** The public half: `name+id+key`. */
  publicKey: string;
  /** `text` must end with a newline. */
  sign(text: string): string;
}

const keyId = (name: string, bytes: Buffer) =>
  createHash('sha256').update(`${name}\n`).update(ED25519).update(bytes).digest('hex').slice(0, 8);

const spell = (name: string, id: string, bytes: Buffer) =>
  `${name}+${id}+${Buffer.concat([ED25519, bytes]).toString('base64')}`;

function readKey(text: string) {
  const [, name, id, encoded] = KEY.exec(text) ?? [];
  return name && id && encoded ? { name, id, bytes: Buffer.from(encoded, 'base64').subarray(1) } : undefined;
}

function pairOf(seed: Buffer) {
  const key = createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, seed]), format: 'der', type: 'pkcs8' });
  return { key, publicBytes: Buffer.from(key.export({ format: 'jwk' }).x ?? '', 'base64url') };
}

export function newPrivateKey(name: string): string {
  const seed = randomBytes(32);
  return PRIVATE + spell(name, keyId(name, pairOf(seed).publicBytes), seed);
}

/** `undefined` if the text is no private key. */
export function signerOf(privateKey: string): Signer | undefined {
  const read = privateKey.startsWith(PRIVATE) ? readKey(privateKey.slice(PRIVATE.length)) : undefined;
  if (!read) return undefined;
  const { name, id } = read;
  const { key, publicBytes } = pairOf(read.bytes);
  if (keyId(name, publicBytes) !== id) return undefined;
  return {
    name,
    publicKey: spell(name, id, publicBytes),
    sign(text) {
      const signature = Buffer.concat([Buffer.from(id, 'hex'), sign(null, Buffer.from(text), key)]);
      return `${text}\n— ${name} ${signature.toString('base64')}\n`;
    },
  };
}

export function isPublicKey(text: string): boolean {
  const read = readKey(text);
  return read !== undefined && keyId(read.name, read.bytes) === read.id;
}

/** What a note says, whoever signed it. */
export const textOf = (note: string) => note.slice(0, note.lastIndexOf('\n\n') + 1);

export function isSignedBy(note: string, publicKey: string): boolean {
  const read = readKey(publicKey);
  if (!read || !note.endsWith('\n')) return false;
  const text = textOf(note);
  const jwk = { kty: 'OKP', crv: 'Ed25519', x: read.bytes.toString('base64url') };
  const key = createPublicKey({ key: jwk, format: 'jwk' });
  return note
    .slice(text.length + 1)
    .split('\n')
    .some((line) => {
      const [, name, encoded = ''] = /^— (\S+) (\S+)$/.exec(line) ?? [];
      const bytes = Buffer.from(encoded, 'base64');
      // Node's decoder skips what is not base64, so one signature would have many spellings.
      if (name !== read.name || bytes.toString('base64') !== encoded) return false;
      return (
        bytes.toString('hex', 0, 4) === read.id && verify(null, Buffer.from(text), key, bytes.subarray(4))
      );
    });
}

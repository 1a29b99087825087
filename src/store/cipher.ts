import { keyringOf, missingKey } from './keyring.ts';

/** Encrypts the journal's bodies. `place` names the row, so that a body cannot be moved to another. */
export interface Cipher {
  seal(text: string, place: string): string;
  open(stored: string, place: string): string;
  /** Hashes of the text that only a holder of the keys can make: one for each key, the current one first. */
  digests(text: string): Buffer[];
}

// A body in the clear is JSON or base64, so it never starts like this.
const PREFIX = 'sealed1:';

/** How every body that this key sealed begins. */
const prefixFor = (keyId: string): string => `${PREFIX}${keyId}:`;

/** The id of the key that sealed a stored body, or `undefined` for one in the clear. */
export function keyIdOf(stored: string): string | undefined {
  return stored.startsWith(PREFIX) ? stored.slice(PREFIX.length).split(':', 1)[0] : undefined;
}

/** Throws where the text is sealed and there is no cipher. */
export function openStored(cipher: Cipher | undefined, stored: string, place: string): string {
  const keyId = keyIdOf(stored);
  if (keyId && !cipher) throw missingKey(keyId);
  return cipher?.open(stored, place) ?? stored;
}

export function cipherFor(keys: readonly string[]): Cipher | undefined {
  const keyring = keyringOf(keys);
  if (!keyring) return undefined;
  return {
    digests: (text) => keyring.digests(text),
    seal(text, place) {
      const { keyId, bytes } = keyring.seal(Buffer.from(text), place);
      return prefixFor(keyId) + bytes.toString('base64');
    },
    open(stored, place) {
      const keyId = keyIdOf(stored);
      // Written before encryption was turned on.
      if (keyId === undefined) return stored;
      const bytes = Buffer.from(stored.slice(prefixFor(keyId).length), 'base64');
      return keyring.open({ keyId, bytes }, place).toString();
    },
  };
}

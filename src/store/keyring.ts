import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { CountersignError } from '../common/errors.ts';

const SETTING = 'COUNTERSIGN_ENCRYPTION_KEYS';
const SALT_BYTES = 16;
const TAG_BYTES = 16;
// Every message has a key of its own, so the nonce can be fixed and no key wears out with use.
const NONCE = Buffer.alloc(12);

interface Sealed {
  keyId: string;
  bytes: Buffer;
}

/** AES-256-GCM under the first key; any key opens. Sealed bytes open only at the same `place`. */
export interface Keyring {
  currentId: string;
  seal(plain: Uint8Array, place: string): Sealed;
  open(sealed: Sealed, place: string): Buffer;
  /** An HMAC of the text under each key, the current one first. */
  digests(text: string): Buffer[];
}

export function keyringOf(keys: readonly string[]): Keyring | undefined {
  const secrets = keys.map(parseKey);
  const [current] = secrets;
  if (!current) return undefined;
  const byId = new Map(secrets.map((secret) => [idOf(secret), secret]));
  const currentId = idOf(current);
  const searchKeys = secrets.map((secret) => derive(secret, 'search'));

  return {
    currentId,
    digests: (text) => searchKeys.map((key) => derive(key, text)),
    seal(plain, place) {
      const salt = randomBytes(SALT_BYTES);
      const cipher = createCipheriv('aes-256-gcm', derive(current, salt), NONCE).setAAD(Buffer.from(place));
      const bytes = Buffer.concat([salt, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
      return { keyId: currentId, bytes };
    },
    open({ keyId, bytes }, place) {
      const secret = byId.get(keyId);
      if (!secret) throw missingKey(keyId);
      try {
        const key = derive(secret, bytes.subarray(0, SALT_BYTES));
        const decipher = createDecipheriv('aes-256-gcm', key, NONCE, { authTagLength: TAG_BYTES });
        decipher.setAAD(Buffer.from(place)).setAuthTag(bytes.subarray(-TAG_BYTES));
        return Buffer.concat([decipher.update(bytes.subarray(SALT_BYTES, -TAG_BYTES)), decipher.final()]);
      } catch (cause) {
        throw new CountersignError('conflict', `Encrypted content at ${place} was altered or moved`, {
          cause,
        });
      }
    },
  };
}

export function missingKey(keyId: string): CountersignError {
  return new CountersignError(
    'invalid_settings',
    `This content is encrypted with key ${keyId}, which is not in ${SETTING}`,
  );
}

function parseKey(text: string, index: number): Buffer {
  if (/^[0-9a-f]{64}$/i.test(text)) return Buffer.from(text, 'hex');
  if (/^[\w+/-]{43}=?$/.test(text)) return Buffer.from(text, 'base64');
  throw new CountersignError(
    'invalid_settings',
    `${SETTING}: key ${index + 1} must be 32 bytes in base64 or hex. Make one with: countersign encryption new-key`,
  );
}

const derive = (secret: Buffer, salt: Uint8Array | string) =>
  createHmac('sha256', secret).update(salt).digest();
const idOf = (secret: Buffer) => derive(secret, 'key id').toString('hex', 0, 6);

// Write access to the database must not be enough to approve. So each stored credential is signed,
// together with what it grants, by the key that signs approvals.
import { createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import { CountersignError } from '../common/errors.ts';
import type { SigningKey, TrustedKey } from '../core/gateway/keys.ts';
import type { Settings } from '../settings.ts';

export type Keys = Pick<Settings, 'signingKey' | 'trustedKeys'>;

const bytesOf = (facts: readonly unknown[]) =>
  Buffer.from(JSON.stringify(['countersign-credential', ...facts]));

export function signingKeyOf({ signingKey }: Keys): SigningKey {
  if (signingKey) return signingKey;
  const fix = 'Set COUNTERSIGN_SIGNING_KEY, or make one with `countersign signing-keys create`.';
  throw new CountersignError(
    'invalid_settings',
    `Decisions and credentials are signed, and there is no key. ${fix}`,
  );
}

export function seal(facts: readonly unknown[], keys: Keys): string {
  return sign(null, bytesOf(facts), createPrivateKey({ key: signingKeyOf(keys), format: 'jwk' })).toString(
    'base64url',
  );
}

export function isSealedBy(
  { kty, crv, x }: SigningKey | TrustedKey,
  facts: readonly unknown[],
  seal = '',
): boolean {
  const key = createPublicKey({ key: { kty, crv, x }, format: 'jwk' });
  return verify(null, bytesOf(facts), key, Buffer.from(seal, 'base64url'));
}

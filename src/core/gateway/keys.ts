import { createPrivateKey, createPublicKey, generateKeyPairSync } from 'node:crypto';
import { z } from 'zod';
import { deriveId } from '../../common/hash.ts';
import type { Approver } from '../../common/identity.ts';

const publicPart = {
  kty: z.literal('OKP'),
  crv: z.literal('Ed25519'),
  x: z.string(),
  kid: z.string().min(1),
};

function loads(load: () => unknown): boolean {
  try {
    return load() !== undefined;
  } catch {
    return false;
  }
}

/** The private half, as a JWK. Only the side that authenticates approvers holds it. */
export const signingKeySchema = z
  .object({ ...publicPart, d: z.string() })
  .refine((key) => loads(() => createPrivateKey({ key, format: 'jwk' })), 'is not an Ed25519 private key');

/** The public half, as a JWK, with whom it may speak for. Without `tenants` or `kinds`: all of them. */
export const trustedKeySchema = z
  .strictObject({
    ...publicPart,
    d: z.never('is private: give workers the public key only').optional(),
    tenants: z.array(z.string()).optional(),
    kinds: z.array(z.enum(['staff', 'customer'])).optional(),
  })
  .refine((key) => loads(() => createPublicKey({ key, format: 'jwk' })), 'is not an Ed25519 public key');

export type SigningKey = z.infer<typeof signingKeySchema>;
export type TrustedKey = z.infer<typeof trustedKeySchema>;

export interface KeyScope {
  tenants?: readonly string[];
  kinds?: readonly Approver['kind'][];
}

export function generateKeys({ tenants, kinds }: KeyScope = {}): {
  signingKey: SigningKey;
  trustedKey: TrustedKey;
} {
  const { x = '', d = '' } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
  const shared = { kty: 'OKP', crv: 'Ed25519', x, kid: deriveId('key', x) } as const;
  const scope = { ...(tenants && { tenants: [...tenants] }), ...(kinds && { kinds: [...kinds] }) };
  return { signingKey: { ...shared, d }, trustedKey: { ...shared, ...scope } };
}

export function speaksFor({ tenants, kinds }: TrustedKey, { tenant, kind }: Approver): boolean {
  return (tenants?.includes(tenant) ?? true) && (kinds?.includes(kind) ?? true);
}

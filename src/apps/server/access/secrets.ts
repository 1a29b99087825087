import { randomBytes, timingSafeEqual } from 'node:crypto';
import { sha256 } from '../../../common/hash.ts';

/** 256 random bits, so a plain SHA-256 is enough to store it. The prefix tells scanners what it is. */
export function newSecret(prefix: string): string {
  return `${prefix}_${randomBytes(32).toString('base64url')}`;
}

export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}

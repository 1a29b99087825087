import { hash } from 'node:crypto';
import canonicalize from 'canonicalize';

export function sha256(text: string): string {
  return hash('sha256', text);
}

/** SHA-256 of the RFC 8785 form. Throws on what that form forbids: NaN, Infinity, lone surrogates. */
export function hashOf(value: unknown): string {
  return sha256(canonicalize(value) ?? 'null');
}

export function isCanonical(value: unknown): boolean {
  try {
    return hashOf(value) !== '';
  } catch {
    return false;
  }
}

/** An opaque id that the same parts always give again. */
export function deriveId(...parts: readonly string[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 24);
}

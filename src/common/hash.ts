import { hash } from 'node:crypto';
// Version 2: later ones cannot be required, which breaks `tsx` in a CommonJS project, or they need Node 22.
import library from 'canonicalize';

const canonicalize = library as unknown as (value: unknown) => string | undefined;

/** JSON text escapes a surrogate only where it stands alone. */
const LONE_SURROGATE = /(?<!\\)(?:\\\\)*\\ud[89a-f]/;

export function sha256(text: string): string {
  return hash('sha256', text);
}

/** SHA-256 of the RFC 8785 form. Throws on what that form forbids: NaN, Infinity, lone surrogates. */
export function hashOf(value: unknown): string {
  const text = canonicalize(value) ?? 'null';
  if (LONE_SURROGATE.test(text)) throw new Error('Lone surrogate is not allowed');
  return sha256(text);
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

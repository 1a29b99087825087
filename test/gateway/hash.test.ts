import { expect, test } from '@jest/globals';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { hashOf, sha256 } from '../../src/common/hash.ts';

function attempt(hash) {
  try {
    return hash();
  } catch {
    return 'refused';
  }
}

test('a digest, or the refusal of one, is that of the library that release 0.1.0 signed with', () => {
  const unit = fc.constantFrom('\\', 'u', 'ud83d', '\ud83d', '\ude00', '"', '1', 'é', '\0', 'toJSON');
  const text = fc.string({ unit, maxLength: 4 });
  const values = fc.anything({
    key: text,
    values: [text, fc.double(), fc.boolean(), fc.constantFrom(null, undefined)],
  });
  const same = fc.property(values, (value) => {
    expect(attempt(() => hashOf(value))).toBe(attempt(() => sha256(canonicalize(value) ?? 'null')));
  });
  fc.assert(same, { seed: 7, numRuns: 3000 });
});

import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { hashOf, isCanonical, sha256 } from '../../src/common/hash.ts';

test('a digest is that of the RFC 8785 form', () => {
  const value = { b: [1e21, undefined, 0.1], 10: 'é\n', 9: null, toJSON: { z: 1, a: 2 }, none: undefined };
  expect(hashOf(value)).toBe(sha256('{"10":"é\\n","9":null,"b":[1e+21,null,0.1],"toJSON":{"a":2,"z":1}}'));
});

test('text is refused exactly when it holds a lone surrogate, in a key or a value', () => {
  const unit = fc.constantFrom('\\', 'ud83d', '\ud83d', '\ude00', '"');
  const exact = fc.property(fc.string({ unit, maxLength: 5 }), (text) => {
    expect([isCanonical([text]), isCanonical({ [text]: 1 })]).toEqual([
      text.isWellFormed(),
      text.isWellFormed(),
    ]);
  });
  fc.assert(exact, { seed: 7, numRuns: 2000 });
});

import { expect, test } from '@jest/globals';
import { inWords } from '../../src/common/duration.ts';

test.each([
  [0, '0 ms'],
  [1500, '1500 ms'],
  [60_000, '1 minute'],
  [90_000, '90 seconds'],
  [7_200_000, '2 hours'],
])('%i ms is written as %s', (length, words) => {
  expect(inWords(length)).toBe(words);
});

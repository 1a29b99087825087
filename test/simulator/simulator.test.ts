import { expect, test } from '@jest/globals';
import { simulate } from './simulate.ts';

test('a seed reproduces a run exactly, and another seed gives another', async () => {
  const run = (seed: string) => simulate(['--seed', seed, '--tickets', '25']);
  const first = await run('same');
  expect(first.figures.tickets).toBe(25);
  expect(await run('same')).toEqual(first);
  expect((await run('other')).digest).not.toBe(first.digest);
});

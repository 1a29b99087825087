import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';

// The tag is a hash of V8's flags. A flag that this Node does not know leaves it alone, and is reported.
const PROGRAM = `
  import { cachedDataVersionTag } from 'node:v8';
  import { keepHeapSmall } from './dist/worker/heap.js';
  const before = cachedDataVersionTag();
  keepHeapSmall();
  console.log(cachedDataVersionTag() === before ? 'kept' : 'changed');`;

test.each([
  ['a worker limits how far its heap grows', [], 'changed\n'],
  ["an operator's own limit stays", ['--heap-growing-percent=200'], 'kept\n'],
])('%s', (_name, flags, stdout) => {
  const args = [...flags, '--input-type=module', '--eval', PROGRAM];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({ stdout, stderr: '' });
});

import { setFlagsFromString } from 'node:v8';

/**
 * On a large machine V8 lets a heap reach four times what is live before it collects, and keeps that memory.
 * The flag holds for the whole process, so this is for a process that is a worker and nothing else.
 */
export function keepHeapSmall(): void {
  const isChosen = process.execArgv.some((flag) => /^--heap[-_]growing[-_]percent/.test(flag));
  if (!isChosen) setFlagsFromString('--heap-growing-percent=30');
}

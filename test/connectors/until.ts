import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves with the first truthy value that `read` gives. */
export async function until<T>(read: () => T | Promise<T>): Promise<NonNullable<T>> {
  const deadline = Date.now() + 110_000;
  while (Date.now() < deadline) {
    const value = await read();
    if (value) return value;
    await sleep(25);
  }
  throw new Error(`Never came true: ${read.toString()}`);
}

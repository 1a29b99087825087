import crypto, { KeyObject, type webcrypto } from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import type { Random } from '../random.ts';
import { type Clock, Timer } from './clock.ts';

/** Puts a stand-in in place of a property, and gives a function that puts the original back. */
export function replace(holder: object, name: string, standIn: unknown): () => void {
  const original: unknown = Reflect.get(holder, name);
  Reflect.set(holder, name, standIn);
  return () => Reflect.set(holder, name, original);
}

/** Gives the whole process virtual time and seeded chance, until the function that it returns is called. */
export function replaceGlobals(clock: Clock, random: Random): () => void {
  const real = { setTimeout, clearTimeout };
  const hex = () => String(random.between(1e11, 1e12 - 1));
  type Key = webcrypto.CryptoKey;
  const undo = [
    replace(Date, 'now', () => clock.now),
    replace(Math, 'random', random.next),
    replace(crypto, 'randomUUID', () => `00000000-0000-4000-8000-${hex()}`),
    replace(timers, 'setTimeout', (ms: number) => clock.sleep(ms)),
    replace(globalThis, 'setTimeout', (fire: (...all: unknown[]) => void, ms = 0, ...rest: unknown[]) =>
      clock.isOutside ? real.setTimeout(fire, ms, ...rest) : clock.after(ms, () => fire(...rest)),
    ),
    replace(globalThis, 'clearTimeout', (timer?: Timer | NodeJS.Timeout) =>
      timer instanceof Timer ? timer.cancel() : real.clearTimeout(timer),
    ),
    // Only heartbeats use it, and the stand-in for Temporal knows without them which workers are alive.
    replace(globalThis, 'setInterval', () => undefined),
    // The same signatures, without the thread pool, whose order of answers no seed decides.
    replace(crypto.subtle, 'sign', async (_: unknown, key: Key, data: Uint8Array) =>
      crypto.sign(null, data, KeyObject.from(key)),
    ),
    replace(crypto.subtle, 'verify', async (_: unknown, key: Key, signature: Uint8Array, data: Uint8Array) =>
      crypto.verify(null, data, KeyObject.from(key), signature),
    ),
  ];
  syncBuiltinESMExports();
  return () => {
    for (const each of undo) each();
    syncBuiltinESMExports();
  };
}

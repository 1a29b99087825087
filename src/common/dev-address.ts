import { realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readIfThere } from './read-if-there.ts';

/** Where a process looks for Temporal when nothing names an address. No `dev` serves there. */
export const USUAL_ADDRESS = '127.0.0.1:7233';

const addressFile = (home: string) => join(home, 'temporal-address');
const ownerFile = (home: string) => join(home, 'temporal-home');

/** Where this home's `dev` serves Temporal, or last did. A copy of a home has no address until its own `dev` runs. */
export function devAddressIn(home: string): string | undefined {
  const owner = readIfThere(ownerFile(home))?.trim();
  return owner && owner !== realpathSync.native(home) ? undefined : readIfThere(addressFile(home))?.trim();
}

export function recordDevAddress(home: string, address: string): void {
  writeFileSync(addressFile(home), `${address}\n`);
  writeFileSync(ownerFile(home), `${realpathSync.native(home)}\n`);
}

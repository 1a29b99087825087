import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Where a process looks for Temporal when nothing names an address. No `dev` serves there. */
export const USUAL_ADDRESS = '127.0.0.1:7233';

const addressFile = (home: string) => join(home, 'temporal-address');
const ownerFile = (home: string) => join(home, 'temporal-home');
const read = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined);

/** Where this home's `dev` serves Temporal, or last did. A copy of a home has no address until its own `dev` runs. */
export function devAddressIn(home: string): string | undefined {
  const owner = read(ownerFile(home));
  return owner && owner !== realpathSync.native(home) ? undefined : read(addressFile(home));
}

export function recordDevAddress(home: string, address: string): void {
  writeFileSync(addressFile(home), `${address}\n`);
  writeFileSync(ownerFile(home), `${realpathSync.native(home)}\n`);
}

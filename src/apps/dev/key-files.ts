import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CountersignError } from '../../common/errors.ts';
import { makePrivateFolder } from '../../common/private-folder.ts';
import { generateKeys, type KeyScope, type TrustedKey } from '../../core/gateway/keys.ts';
import { resolveSettings } from '../../settings.ts';

const signingFile = (home: string) => join(home, 'signing-key.json');
const trustedFile = (home: string) => join(home, 'trusted-keys.json');

/** Makes a new key the one that signs. Earlier ones stay trusted, so their signatures stay good. */
export function createKeyIn(home: string, scope?: KeyScope): TrustedKey {
  const { signingKey, trustedKey } = generateKeys(scope);
  makePrivateFolder(home);
  replace(trustedFile(home), [...trustedIn(home), trustedKey]);
  replace(signingFile(home), signingKey);
  return trustedKey;
}

export function retireKeyIn(home: string, kid: string): void {
  const keys = trustedIn(home);
  const kept = keys.filter((key) => key.kid !== kid);
  if (kept.length === keys.length)
    throw new CountersignError('not_found', `There is no key ${kid} in ${trustedFile(home)}`);
  replace(trustedFile(home), kept);
}

/** Those of the file, whatever the environment says. */
const trustedIn = (home: string) => resolveSettings({ home }, {}).trustedKeys;

function replace(file: string, value: object): void {
  writeFileSync(`${file}.new`, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
  renameSync(`${file}.new`, file);
}

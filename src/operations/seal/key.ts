import { randomBytes, randomUUID } from 'node:crypto';
import { linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CountersignError, property } from '../../common/errors.ts';
import { makePrivateFolder } from '../../common/private-folder.ts';
import { readIfThere } from '../../common/read-if-there.ts';
import { newPrivateKey, type Signer, signerOf } from './note.ts';

export interface SealSettings {
  home: string;
  sealKey?: string;
}

const fileIn = (home: string) => join(home, 'seal-key');

export const newSealKey = () => newPrivateKey(`countersign/${randomBytes(6).toString('hex')}`);

export function sealSigner(privateKey: string, source = 'COUNTERSIGN_SEAL_KEY'): Signer {
  const signer = signerOf(privateKey.trim());
  if (signer) return signer;
  const message = `${source}: is not a private seal key. Make one with: countersign audit new-key`;
  throw new CountersignError('invalid_settings', message);
}

/** The key of the settings, or else that of the home folder. */
export function findSigner({ home, sealKey }: SealSettings): Signer | undefined {
  if (sealKey !== undefined) return sealSigner(sealKey);
  const file = fileIn(home);
  const key = readIfThere(file);
  return key === undefined ? undefined : sealSigner(key, file);
}

/** Makes the home folder's key. Processes that do so at once end up with the same one. */
export function createSigner(home: string): Signer {
  makePrivateFolder(home);
  const file = fileIn(home);
  const draft = `${file}.${randomUUID()}`;
  writeFileSync(draft, `${newSealKey()}\n`, { mode: 0o600 });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (property(error, 'code') !== 'EEXIST') throw error;
  } finally {
    rmSync(draft);
  }
  return sealSigner(readFileSync(file, 'utf8'), file);
}

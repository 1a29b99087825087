import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findTemporal } from '../../src/testing/temporal/find.ts';
import { scratch } from '../support/scratch.ts';

const PROGRAM = '#!/bin/sh\n';
// Called as: create -y -q -p PREFIX …
const CONDA = '#!/bin/sh\nPATH=/usr/bin:/bin\nmkdir -p "$5/bin" && cp "$0" "$5/bin/temporal"\n';
const BROKEN_CONDA = '#!/bin/sh\necho "no route to the channel" >&2\nexit 1\n';

const offline = () => Promise.reject(new Error('offline'));

function machine(files: Record<string, string>) {
  const root = scratch(files);
  return { root, env: { PATH: join(root, 'bin'), XDG_CACHE_HOME: root } };
}

const EVERYWHERE = { 'bin/temporal': PROGRAM, 'countersign/temporal-1': PROGRAM, 'bin/micromamba': CONDA };

test('TEMPORAL_CLI comes first', async () => {
  const { root, env } = machine({ ...EVERYWHERE, mine: PROGRAM });
  const TEMPORAL_CLI = join(root, 'mine');
  expect(await findTemporal({ env: { ...env, TEMPORAL_CLI }, download: offline })).toBe(TEMPORAL_CLI);
});

test('a wrong TEMPORAL_CLI is an error, not a reason to look elsewhere', async () => {
  const { root, env } = machine(EVERYWHERE);
  await expect(
    findTemporal({ env: { ...env, TEMPORAL_CLI: root }, download: offline }),
  ).rejects.toMatchObject({
    code: 'invalid_settings',
  });
});

test.each([
  ['PATH', EVERYWHERE, 'bin/temporal'],
  ['the cache', { 'countersign/temporal-1': PROGRAM, 'bin/mamba': CONDA }, 'countersign/temporal-1'],
  ['conda-forge', { 'bin/micromamba': CONDA }, 'countersign/conda/bin/temporal'],
  ['a second conda', { 'bin/mamba': BROKEN_CONDA, 'bin/conda': CONDA }, 'countersign/conda/bin/temporal'],
])('then %s', async (_, files, found) => {
  const { root, env } = machine(files);
  expect(await findTemporal({ env, download: offline })).toBe(join(root, found));
});

test("the SDK's download comes last, and a half-finished one does not count", async () => {
  const { root, env } = machine({ 'bin/conda': BROKEN_CONDA, 'countersign/temporal-1.downloading': PROGRAM });
  const download = async (folder) => writeFileSync(join(folder, 'temporal-2'), PROGRAM, { mode: 0o755 });
  expect(await findTemporal({ env, download })).toBe(join(root, 'countersign/temporal-2'));
});

test('failing all, it says what it tried and how to install one', async () => {
  const { env } = machine({ 'bin/conda': BROKEN_CONDA });
  await expect(findTemporal({ env, download: offline })).rejects.toThrow(
    /no route to the channel.*offline.*brew install temporal/s,
  );
});

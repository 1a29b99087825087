import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Client, Connection } from '@temporalio/client';
import { temporalClient } from '../../src/client/signals.ts';
import { findTemporal } from '../../src/testing/temporal/find.ts';
import { startTemporalServer } from '../../src/testing/temporal/server.ts';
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
  ['the cache', { 'countersign/temporal-1': PROGRAM, 'bin/micromamba': CONDA }, 'countersign/temporal-1'],
  ['conda-forge', { 'bin/micromamba': CONDA }, 'countersign/conda/bin/temporal'],
])('then %s', async (_, files, found) => {
  const { root, env } = machine(files);
  expect(await findTemporal({ env, download: offline })).toBe(join(root, found));
});

test('without micromamba the SDK downloads it, and a half-finished one does not count', async () => {
  const { root, env } = machine({ 'countersign/temporal-1.downloading': PROGRAM });
  const download = async (folder) => writeFileSync(join(folder, 'temporal-2'), PROGRAM, { mode: 0o755 });
  expect(await findTemporal({ env, download })).toBe(join(root, 'countersign/temporal-2'));
});

test.each([
  [{ 'bin/micromamba': BROKEN_CONDA }, /conda-forge: no route to the channel.*brew install temporal/s],
  [{}, /download site: offline.*brew install temporal/s],
])('a fetch that fails says why, and how to install it', async (files, message) => {
  await expect(findTemporal({ env: machine(files).env, download: offline })).rejects.toThrow(message);
});

test('a server starts with the search attributes and the limits that it is given', async () => {
  const server = await startTemporalServer({
    dynamicConfig: { 'limit.maxIDLength': 100 },
    searchAttributes: { Shelf: 'Keyword' },
  });
  const connection = await Connection.connect({ address: server.address });
  const start = (workflowId) =>
    new Client({ connection }).workflow.start('any', {
      workflowId,
      taskQueue: 'any',
      searchAttributes: { Shelf: ['top'] },
    });
  try {
    expect(await start('short')).toMatchObject({ workflowId: 'short' });
    await expect(start('x'.repeat(101))).rejects.toMatchObject({
      cause: { details: expect.stringMatching(/length exceeds/i) },
    });
  } finally {
    await connection.close();
    await server.stop();
  }
});

test('a database made without search attributes, as by release 0.1.0, gets them', async () => {
  const dbFile = join(scratch(), 'temporal.db');
  await (await startTemporalServer({ dbFile })).stop();
  const server = await startTemporalServer({ dbFile, searchAttributes: { Shelf: 'Keyword' } });
  const client = temporalClient({ temporal: { address: server.address, namespace: 'default' } });
  try {
    expect(await client.workflow.count('Shelf = "top"')).toMatchObject({ count: 0 });
  } finally {
    await client.connection.close();
    await server.stop();
  }
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { startServer } from '../../src/apps/server/index.ts';
import { connect, erase } from '../../src/client.ts';
import { generateKeys } from '../../src/core/gateway/keys.ts';
import { resolveSettings } from '../../src/settings.ts';
import { startMonitor, startWorker } from '../../src/worker.ts';
import { refundDesk } from '../support/desk.ts';

const home = mkdtempSync(join(tmpdir(), 'countersign-'));
afterAll(() => rmSync(home, { recursive: true }));
const { signingKey, trustedKey } = generateKeys();

test('an override wins over the environment, and that over the files in home', () => {
  writeFileSync(join(home, 'trusted-keys.json'), `\uFEFF${JSON.stringify([trustedKey])}\r\n`);
  writeFileSync(join(home, 'temporal-address'), '127.0.0.1:7234\n');
  const env = { COUNTERSIGN_HOME: home, COUNTERSIGN_TASK_QUEUE: 'env', DATABASE_URL: '' };
  expect(resolveSettings({}, env)).toMatchObject({
    taskQueue: 'env',
    trustedKeys: [trustedKey],
    databaseUrl: join(home, 'countersign.db'),
    temporal: { address: '127.0.0.1:7234', namespace: 'default' },
  });

  const other = generateKeys().trustedKey;
  const fuller = {
    ...env,
    COUNTERSIGN_TRUSTED_KEYS: JSON.stringify(other),
    TEMPORAL_ADDRESS: 'cluster.example:7233',
  };
  expect(resolveSettings({ taskQueue: 'given' }, fuller)).toMatchObject({
    taskQueue: 'given',
    trustedKeys: [other],
    temporal: { address: 'cluster.example:7233' },
  });
});

test("the environment's API key goes only to the environment's cluster", () => {
  const env = {
    TEMPORAL_ADDRESS: 'cluster.example:7233',
    TEMPORAL_NAMESPACE: 'prod',
    TEMPORAL_API_KEY: 'key',
  };
  expect(resolveSettings({ home }, env).temporal).toMatchObject({ namespace: 'prod', apiKey: 'key' });
  expect(resolveSettings({ home, temporal: { address: '127.0.0.1:7233' } }, env).temporal).toEqual({
    address: '127.0.0.1:7233',
    namespace: 'default',
  });
});

test.each([
  [{ DATABASE_URL: 'mysql://db.example/x' }, 'DATABASE_URL: must be a postgres:// URL or a file'],
  [{ DATABASE_URL: ':memory:' }, 'DATABASE_URL: must be a file'],
  [{ COUNTERSIGN_SIGNING_KEY: '{"d": "secret' }, /^COUNTERSIGN_SIGNING_KEY: is not JSON$/],
  [{ COUNTERSIGN_SIGNING_KEY: JSON.stringify({ ...signingKey, d: 'AA' }) }, 'is not an Ed25519 private key'],
  [{ COUNTERSIGN_TRUSTED_KEYS: JSON.stringify([signingKey]) }, 'give workers the public key only'],
  [{ COUNTERSIGN_LOG_LEVEL: 'loud' }, 'COUNTERSIGN_LOG_LEVEL'],
])('a bad setting is refused by name (%#)', (env, message) => {
  expect(() => resolveSettings({ home }, env)).toThrow(message);
});

test.each([
  ['connect', connect],
  [
    'startWorker',
    (settings) => startWorker({ ...settings, config: { agents: { desk: refundDesk().agent() } } }),
  ],
  ['startServer', (settings) => startServer({ ...settings, signingKey, port: 0 })],
  ['startMonitor', (settings) => startMonitor({ settings, port: 0 })],
  ['erase', (settings) => erase({ olderThan: '1d' }, settings)],
])('%s refuses a misspelt setting, which would leave its default in force', async (_name, start) => {
  await expect(start({ home, encryptionKey: 'a'.repeat(64) })).rejects.toThrow('no setting "encryptionKey"');
  await expect(start({ home, temporal: { namespce: 'prod' } })).rejects.toThrow('"temporal.namespce"');
});

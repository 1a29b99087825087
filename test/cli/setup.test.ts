import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import type { Command } from 'commander';
import { createProgram } from '../../src/apps/cli/program.ts';
import { connect } from '../../src/client.ts';
import { generateKeys } from '../../src/core/gateway/keys.ts';
import { resolveSettings } from '../../src/settings.ts';
import { runCli } from '../support/cli.ts';
import { startModelServer } from '../support/model-server.ts';
import { project, scratch } from '../support/scratch.ts';
import { runHere } from './in-process.ts';

test('every command and option is described', () => {
  const undescribed = (command: Command): string[] => [
    ...(command.description() ? [] : [command.name()]),
    ...command.options.filter(({ description }) => !description).map(({ flags }) => flags),
    ...command.commands.flatMap(undescribed),
  ];
  expect(undescribed(createProgram())).toEqual([]);
});

describe('init', () => {
  test("keeps the project's own tsconfig", async () => {
    const folder = scratch({ 'tsconfig.json': 'mine' });
    expect((await runHere(['init', folder, '--json'])).json().written).toContain(
      join(folder, 'countersign.config.ts'),
    );
    expect(readFileSync(join(folder, 'tsconfig.json'), 'utf8')).toBe('mine');
  });

  test.each(['countersign.config.ts', 'scenarios'])(
    'writes nothing where a file %s is in the way',
    async (name) => {
      const folder = scratch({ [name]: 'mine' });
      expect(await runHere(['init', folder])).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(name),
      });
      expect(readdirSync(folder)).toEqual([name]);
    },
  );
});

describe('signing-keys', () => {
  test('a rotation trusts the old key until it is retired', async () => {
    const home = join(scratch(), 'home');
    const keys = (...args: string[]) =>
      runHere(['signing-keys', ...args, '--json'], { COUNTERSIGN_HOME: home });
    const old = (await keys('create')).json().kid;
    expect((await keys('retire', old)).code).toBe(1);
    const fresh = (await keys('create', '--tenants', 'acme', '--kinds', 'staff')).json().kid;
    const listed = await keys('list');
    expect(listed.json().items).toMatchObject([
      { kid: old, signs: false },
      { kid: fresh, signs: true, tenants: ['acme'], kinds: ['staff'] },
    ]);

    await keys('retire', old);
    const { signingKey, trustedKeys } = resolveSettings({ home }, {});
    expect(trustedKeys.map(({ kid }) => kid)).toEqual([fresh]);
    expect(listed.stdout).not.toContain(signingKey!.d);
    expect(statSync(join(home, 'signing-key.json')).mode & 0o777).toBe(0o600);
  });

  test('a home that a database came to first is private too, and git ignores it', async () => {
    const home = join(scratch(), 'state');
    await (await connect({ home, databaseUrl: join(home, 'countersign.db') })).close();
    await runHere(['signing-keys', 'create'], { COUNTERSIGN_HOME: home });
    expect(readFileSync(join(home, '.gitignore'), 'utf8')).toBe('*\n');
    expect(statSync(home).mode & 0o777).toBe(0o700);
  });

  test('a key joins a file that an editor saved, with one key and a byte order mark', async () => {
    const home = scratch();
    const { trustedKey } = generateKeys();
    writeFileSync(join(home, 'trusted-keys.json'), `\uFEFF${JSON.stringify(trustedKey)}`);
    const { kid } = (await runHere(['signing-keys', 'create', '--json'], { COUNTERSIGN_HOME: home })).json();
    expect(resolveSettings({ home }, {}).trustedKeys).toMatchObject([{ kid: trustedKey.kid }, { kid }]);
  });

  test('--print gives a .env file, and keys from the environment are not changed in files', async () => {
    const COUNTERSIGN_HOME = scratch();
    const { stdout } = await runHere(['signing-keys', 'create', '--print', '--tenants', "o'neil"], {
      COUNTERSIGN_HOME,
    });
    const env = { ...parseEnv(stdout), COUNTERSIGN_HOME };
    const { signingKey, trustedKeys } = resolveSettings({}, env);
    expect(trustedKeys).toMatchObject([{ kid: signingKey!.kid, tenants: ["o'neil"] }]);
    expect((await runHere(['signing-keys', 'create'], env)).code).toBe(2);
    expect(readdirSync(COUNTERSIGN_HOME)).toEqual([]);
  });
});

const CONFIG = `import { agent, defineConfig } from 'countersign';
enum Version { First = '1' }
export default defineConfig({ agents: { desk: agent({ version: Version.First, instructions: 'Help.', tools: {} }) } });`;

async function doctor(files: Record<string, string>, env: NodeJS.ProcessEnv) {
  const TEMPORAL_ADDRESS = process.env.TEST_TEMPORAL_ADDRESS;
  const { code, stdout } = await runCli(['doctor', '--json'], {
    cwd: project(files),
    env: { TEMPORAL_ADDRESS, ...env },
  });
  return { code, ...Object.fromEntries(JSON.parse(stdout).findings.map((each) => [each.check, each])) };
}

const failure = (detail: RegExp) => ({
  status: 'failed',
  detail: expect.stringMatching(detail),
  fix: expect.any(String),
});

describe('doctor', () => {
  const { signingKey, trustedKey } = generateKeys();
  const COUNTERSIGN_SIGNING_KEY = JSON.stringify(signingKey);

  test.each(['module', 'commonjs'])('passes a sound %s project, having asked its model', async (type) => {
    const model = await startModelServer([{ text: 'Hello' }]);
    const env = {
      ...model.env(),
      COUNTERSIGN_SIGNING_KEY,
      COUNTERSIGN_TRUSTED_KEYS: JSON.stringify([trustedKey]),
    };
    const files = { 'countersign.config.ts': CONFIG, 'package.json': JSON.stringify({ type }) };
    const ok = { status: 'ok' };
    const report = await doctor(files, env).finally(() => model.close());
    expect(report).toMatchObject({ code: 0, config: ok, keys: ok, store: ok, 'model of desk': ok });
    expect(model.requests).toHaveLength(1);
  });

  test('names each fault, with a fix', async () => {
    const model = await startModelServer([{ status: 401 }]);
    const env = {
      ...model.env(),
      COUNTERSIGN_SIGNING_KEY,
      COUNTERSIGN_TRUSTED_KEYS: JSON.stringify([generateKeys().trustedKey]),
      DATABASE_URL: 'broken.db',
      TEMPORAL_NAMESPACE: 'no-such-namespace',
    };
    const files = { 'countersign.config.ts': CONFIG, 'broken.db': 'This is no database. '.repeat(100) };
    expect(await doctor(files, env).finally(() => model.close())).toMatchObject({
      code: 1,
      keys: failure(/not trusted/),
      store: failure(/broken.db/),
      temporal: failure(/no-such-namespace/),
      'model of desk': failure(/rejected/),
    });
  });

  test('reports a bad config and a bad setting together, without quoting a key', async () => {
    const report = await doctor(
      { 'countersign.config.ts': 'export default {' },
      { COUNTERSIGN_SIGNING_KEY: 'SECRET' },
    );
    expect(report).toMatchObject({
      config: failure(/did not load/),
      settings: failure(/COUNTERSIGN_SIGNING_KEY/),
    });
    expect(JSON.stringify(report)).not.toContain('SECRET');
  });
});

test('a misspelt pause is refused where the config is at hand', async () => {
  const cwd = project({ 'countersign.config.ts': CONFIG });
  expect(await runCli(['pauses', 'set', 'desks'], { cwd, env: { COUNTERSIGN_HOME: cwd } })).toMatchObject({
    code: 4,
    stderr: 'error: There is no agent desks, only: desk\n',
  });
});

test.each(['pauses set desk', 'erase --older-than 90d', 'encryption rotate'])(
  'from the wrong folder, %s fails rather than act on a new database',
  async (command) => {
    const folder = scratch();
    const result = await runHere(command.split(' '), {
      COUNTERSIGN_HOME: join(folder, 'home'),
      COUNTERSIGN_ENCRYPTION_KEYS: Buffer.alloc(32, 7).toString('base64'),
    });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('There is no database') });
    expect(readdirSync(folder)).toEqual([]);
  },
);

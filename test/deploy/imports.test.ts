import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { CHECKOUT, project } from '../support/scratch.ts';

const HOOK = `import { appendFileSync } from 'node:fs';
export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  appendFileSync('loaded', found.url + '\\n');
  return found;
}`;

/** The packages that a program loads, by import or by require. */
async function packagesOf(program: string) {
  const cwd = project({
    'hook.mjs': HOOK,
    'program.mjs': program,
    'main.mjs': `import { appendFileSync } from 'node:fs';
      import { createRequire, register } from 'node:module';
      register('./hook.mjs', import.meta.url);
      await import('./program.mjs');
      appendFileSync('loaded', Object.keys(createRequire(import.meta.url).cache).join('\\n'));`,
  });
  await promisify(execFile)(process.execPath, ['main.mjs'], { cwd, env: {} });
  const paths = readFileSync(join(cwd, 'loaded'), 'utf8');
  return [...new Set(paths.match(/(?<=node_modules\/)(@[^/]+\/)?[^/]+/g))];
}

const HEAVY =
  /^(@temporalio\/(worker|core-bridge|testing|workflow|activity)|@ai-sdk\/|postal-mime|html-to-text|nodemailer|hono|@hono\/|tsx|prom-client|pg$)/;

test('a backend that only uses the client loads no worker, provider, server or mail parser', async () => {
  const packages = await packagesOf(`import { connect } from 'countersign/client';
    const client = await connect();
    await client.tickets.list();
    await client.close();`);
  expect(packages).toEqual(expect.arrayContaining(['@temporalio/client', '@grpc/grpc-js', 'libsql']));
  expect(packages.filter((name) => HEAVY.test(name))).toEqual([]);
});

test('reading mail needs no Nodemailer', async () => {
  const packages = await packagesOf(`import { readEmail } from 'countersign/email';
    await readEmail('From: ada@home.example\\n\\nHello');`);
  expect(packages).toContain('postal-mime');
  expect(packages).not.toContain('nodemailer');
});

test('every entry point loads from TypeScript in a CommonJS project', async () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const imports = Object.keys(exports).map(
    (path, at) => `export * as entry${at} from '${join('countersign', path)}';`,
  );
  const cwd = project({
    'package.json': '{}',
    'backend.ts': `${imports.join('\n')}\nconsole.log('loaded');`,
  });
  const tsx = join(CHECKOUT, 'node_modules/.bin/tsx');
  expect((await promisify(execFile)(tsx, ['backend.ts'], { cwd })).stdout).toBe('loaded\n');
});

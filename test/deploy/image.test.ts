import { randomBytes, randomUUID } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { expect, test } from '@jest/globals';
import { findTemporal } from '../../src/testing/temporal/find.ts';
import { freePort } from '../../src/testing/temporal/processes.ts';
import { startProcess } from '../support/cli.ts';
import { DATABASES, eventually, freshDatabase } from '../support/harness.ts';
import { CHECKOUT, scratch } from '../support/scratch.ts';
import { imageFolder, services } from './image.ts';

async function runNamespaceJob(env: object) {
  const [shell, script] = services['temporal-namespace'].entrypoint;
  const bin = scratch();
  symlinkSync(await findTemporal(), join(bin, 'temporal'));
  const PATH = `${bin}:${process.env.PATH}`;
  return startProcess([shell, join(CHECKOUT, script)], { env: { ...env, PATH } }).done;
}

test("the image's own commands take a ticket from the API through an approval to its effect", async () => {
  const image = imageFolder();
  const database = await freshDatabase(DATABASES.at(-1));
  const temporal = { TEMPORAL_ADDRESS: process.env.TEST_TEMPORAL_ADDRESS, TEMPORAL_NAMESPACE: randomUUID() };
  for (const _ of ['first', 'again']) expect(await runNamespaceJob(temporal)).toMatchObject({ code: 0 });

  const dotEnv = {
    ...parseEnv((await image.run('signing-keys', 'create', '--print')).stdout),
    COUNTERSIGN_ENCRYPTION_KEYS: randomBytes(32).toString('base64'),
    COUNTERSIGN_SEAL_KEY: (await image.run('audit', 'new-key')).stdout.trim(),
    POSTGRES_PASSWORD: process.env.PGPASSWORD ?? '',
  };
  const here = { ...temporal, DATABASE_URL: database.databaseUrl };
  const port = await freePort();
  const server = image.container('server', dotEnv, here, port);
  const worker = image.container('worker', dotEnv, here, await freePort());
  const json = async (...args: string[]) => JSON.parse((await server.exec(...args, '--json')).stdout);

  try {
    await server.main.printed(/Listening/);
    for (const each of [server, worker]) await eventually(each.isHealthy);
    const scopes = ['orders:read', 'refunds:write'];
    const { secret } = await json(
      'api-keys',
      'create',
      'backend',
      '--tenants',
      'acme',
      '--scopes',
      scopes.join(),
    );
    const started = await fetch(`http://127.0.0.1:${port}/v1/tickets`, {
      method: 'POST',
      headers: { authorization: `Bearer ${secret}`, 'content-type': 'application/json' },
      body: JSON.stringify({
        agent: 'shop',
        id: 'T-1',
        principal: { tenant: 'acme', id: 'ada', scopes },
        message: { id: 'm-1', text: 'Please refund $80 on order A-1001' },
      }),
    });
    expect(await started.json()).toMatchObject({ result: expect.stringMatching(/accepted|queued/) });

    const { requests } = await json('tickets', 'wait', 'acme/T-1');
    const approve = ['approvals', 'approve', requests[0].id, '--role', 'lead', '--timeout', '100s'];
    expect(await worker.exec(...approve)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('SIGNING_KEY'),
    });
    expect(await json(...approve)).toEqual({ result: 'accepted' });
    expect((await json('tickets', 'wait', 'acme/T-1')).effects).toMatchObject([{ status: 'committed' }]);

    for (const { main } of [server, worker]) expect(await main.stop('SIGTERM')).toMatchObject({ code: 0 });
    expect(await worker.isHealthy()).toBe(false);
  } finally {
    await Promise.all([server.main.stop('SIGKILL'), worker.main.stop('SIGKILL')]);
    await database.remove();
  }
}, 400_000);

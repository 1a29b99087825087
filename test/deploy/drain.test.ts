import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { connect } from '../../src/client.ts';
import { freePort } from '../../src/testing/temporal/processes.ts';
import { startCli } from '../support/cli.ts';
import { gate } from '../support/desk.ts';
import { eventually } from '../support/harness.ts';
import { listen } from '../support/loopback.ts';
import { project } from '../support/scratch.ts';

const CONFIG = `import { action, agent, allow, defineConfig, manual } from 'countersign';
import { z } from 'zod';

const pay = action({
  description: 'Pay', scope: 'pay', input: z.object({}), output: z.object({}), timeout: '5m',
  policy: () => allow(), summary: () => 'Pay', recovery: manual(),
  run: (_input, { signal }) => fetch(process.env.PROVIDER, { signal }).then(() => ({})),
});
const respond = async ({ messages }) =>
  ({ text: 'Thanks.', calls: messages.at(-1).role === 'customer' ? [{ name: 'pay', arguments: '{}' }] : [] });

export default defineConfig({
  agents: { desk: agent({ version: '1', instructions: 'Pay.', model: { id: 'scripted', respond }, tools: { pay } }) },
});`;

test('on SIGTERM a worker stops being ready, sees its effect through, and exits 0', async () => {
  const [arrived, answered] = [gate(), gate()];
  const provider = await listen(async (_request, _body, response) => {
    arrived.open();
    await answered.opened;
    response.end();
  });
  const home = project({ 'countersign.config.ts': CONFIG });
  const [address, taskQueue, port] = [process.env.TEST_TEMPORAL_ADDRESS, randomUUID(), await freePort()];
  const env = {
    PROVIDER: provider.url,
    COUNTERSIGN_HOME: home,
    TEMPORAL_ADDRESS: address,
    COUNTERSIGN_TASK_QUEUE: taskQueue,
  };
  const worker = startCli(['worker', '--port', `${port}`, '--drain', '5m'], { cwd: home, env });
  const client = await connect({
    home,
    databaseUrl: `${home}/countersign.db`,
    temporal: { address },
    taskQueue,
    encryptionKeys: [],
  });
  const readiness = async () => (await fetch(`http://127.0.0.1:${port}/readyz`)).json();

  try {
    const principal = { tenant: 'acme', id: 'ada', scopes: ['pay'] };
    await client.tickets.start({ agent: 'desk', id: 'T-1', principal, message: 'Pay' });
    expect(await Promise.race([arrived.opened, worker.done])).toBeUndefined();
    expect(await readiness()).toMatchObject({ worker: true });

    const stopped = worker.stop('SIGTERM');
    await eventually(async () => (await readiness()).worker === false);
    answered.open();
    expect((await stopped).code).toBe(0);
    expect((await stopped).stderr).toContain(`"taskQueue":"${taskQueue}","msg":"The worker has started"`);
    const { effects } = await client.tickets.get({ tenant: 'acme', id: 'T-1' });
    expect(effects).toMatchObject([{ status: 'committed', attempts: 1 }]);
  } finally {
    await Promise.all([worker.stop('SIGKILL'), client.close(), provider.close()]);
  }
}, 300_000);

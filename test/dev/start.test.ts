import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { freePort } from '../../src/testing/temporal/processes.ts';
import { runCli, startCli, startProcess } from '../support/cli.ts';
import { eventually } from '../support/harness.ts';
import { CHECKOUT, scratch } from '../support/scratch.ts';

const LONG_MS = 300_000;
const LOGIN_LINK = /open this link.*\n +(http\S+)\n/;

const running: ReturnType<typeof startProcess>[] = [];
afterEach(() => Promise.all(running.splice(0).map((each) => each.stop('SIGKILL'))));

/** A home whose Temporal will not take the usual port, which is the developer's. */
async function newHome() {
  const port = await freePort();
  const home = scratch({ 'temporal-address': `127.0.0.1:${port}` });
  return { home, port, options: { cwd: CHECKOUT, env: { COUNTERSIGN_HOME: home } } };
}

const isFree = async (port: number) => (await freePort(port)) === port;

test(
  'npm start runs to the request; after a restart, an approval from a second terminal refunds once',
  async () => {
    const { home, port, options } = await newHome();
    const start = () =>
      running[running.push(startProcess(['npm', 'start', '--', '--port', '0'], options)) - 1]!;

    const first = start();
    await first.printed(LOGIN_LINK);
    const [, approve = ''] = await first.printed(/To approve it:\n +(npm run .*)/);
    const { stdout, stderr } = await first.stop();
    expect(stdout).toContain('not a language model');
    expect(stderr).toContain('Stopped. The next start');
    expect(await isFree(port)).toBe(true);

    const second = start();
    const [, link = ''] = await second.printed(LOGIN_LINK);
    expect((await fetch(link, { redirect: 'manual' })).headers.get('set-cookie')).toMatch(/HttpOnly/i);
    const login = await runCli(['login', 'lee', '--roles', 'lead', '--tenants', 'acme'], options);
    expect(new URL(login.stdout).origin).toBe(new URL(link).origin);
    expect(await runCli(['dev', '-c', 'examples/shop/countersign.config.ts'], options)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('already running'),
    });

    const approval = await startProcess(['sh', '-c', `${approve} --timeout 100s`], options).done;
    expect(approval).toMatchObject({ code: 0, stdout: 'accepted\n' });
    await second.printed(/│ Done: Refund \$80\.00/);
    const ticket = JSON.parse((await runCli(['tickets', 'wait', 'acme/sample', '--json'], options)).stdout);
    second.kill('SIGTERM');
    expect((await second.done).stderr).toContain('Stopped. The next start');

    expect(ticket.conversation).toMatchObject([
      { from: 'customer' },
      { from: 'agent', text: expect.stringContaining('waiting for approval') },
      { from: 'agent', text: expect.stringContaining('Done: Refund $80.00') },
    ]);
    const { refunds } = JSON.parse(readFileSync(join(home, 'shop.json'), 'utf8'));
    expect(Object.values(refunds)).toMatchObject([{ orderId: 'A-1001', cents: 80_00 }]);
  },
  LONG_MS,
);

test(
  'a killed dev leaves no Temporal server behind',
  async () => {
    const { options } = await newHome();
    const dev = startCli(['dev', '-c', 'examples/shop/countersign.config.ts', '--json'], options);
    running.push(dev);
    const [ready] = await dev.printed(/^\{"event":"ready".*\}$/m);
    const port = Number(JSON.parse(ready).temporal.address.split(':')[1]);
    expect(await isFree(port)).toBe(false);
    await dev.stop('SIGKILL');
    expect(await eventually(() => isFree(port))).toBe(true);
  },
  LONG_MS,
);

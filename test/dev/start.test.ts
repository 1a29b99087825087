import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { resolveSettings } from '../../src/settings.ts';
import { freePort } from '../../src/testing/temporal/processes.ts';
import { runCli, startCli, startProcess } from '../support/cli.ts';
import { eventually } from '../support/harness.ts';
import { CHECKOUT, scratch } from '../support/scratch.ts';

const LONG_MS = 300_000;
const LOGIN_LINK = /open this link.*\n +(http\S+)\n/;

const running: ReturnType<typeof startProcess>[] = [];
afterEach(() => Promise.all(running.splice(0).map((each) => each.stop('SIGKILL'))));

const optionsFor = (home: string) => ({ cwd: CHECKOUT, env: { COUNTERSIGN_HOME: home } });
/** The port that a command or a client in that home would use. */
const portOf = (home: string) => Number(resolveSettings({ home }, {}).temporal.address.split(':')[1]);

async function startDev(home: string) {
  const dev = startCli(['dev', '-c', 'examples/shop/countersign.config.ts', '--json'], optionsFor(home));
  running.push(dev);
  const [ready] = await dev.printed(/^\{"event":"ready".*\}$/m);
  return { dev, port: Number(JSON.parse(ready).temporal.address.split(':')[1]) };
}

const isFree = async (port: number) => (await freePort(port)) === port;

test(
  'npm start runs to the request; after a restart, an approval from a second terminal refunds once',
  async () => {
    const home = scratch();
    const options = optionsFor(home);
    const start = () =>
      running[running.push(startProcess(['npm', 'start', '--', '--port', '0'], options)) - 1]!;

    const first = start();
    await first.printed(LOGIN_LINK);
    const [, approve = ''] = await first.printed(/To approve it:\n +(npm run .*)/);
    const { stdout, stderr } = await first.stop();
    expect(stdout).toContain('not a language model');
    expect(stderr).toContain('Stopped. The next start');
    expect(await isFree(portOf(home))).toBe(true);

    // As release 0.1.0 leaves a home. The open ticket must go on at another port.
    writeFileSync(join(home, 'temporal-address'), '127.0.0.1:7233\n');
    const second = start();
    const [, link = ''] = await second.printed(LOGIN_LINK);
    expect(portOf(home)).not.toBe(7233);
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
    const { dev, port } = await startDev(scratch());
    expect(await isFree(port)).toBe(false);
    await dev.stop('SIGKILL');
    expect(await eventually(() => isFree(port))).toBe(true);
  },
  LONG_MS,
);

test(
  'a home keeps its port, and neither a new folder nor a copy of the home finds that dev',
  async () => {
    const [home, copy] = [scratch(), scratch()];
    const first = await startDev(home);
    await first.dev.stop();
    cpSync(home, copy, { recursive: true });
    expect([portOf(scratch()), portOf(copy)]).not.toContain(first.port);

    const other = await startDev(copy);
    expect(other.port).not.toBe(first.port);
    expect([portOf(home), portOf(copy)]).toEqual([first.port, other.port]);
    const again = await startDev(home);
    expect(again.port).toBe(first.port);
    // After a kill, Temporal would still be writing while the folders are removed.
    await Promise.all([other.dev.stop(), again.dev.stop()]);
  },
  LONG_MS,
);

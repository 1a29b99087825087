import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { runCli, startCli } from '../support/cli.ts';
import { call } from '../support/desk.ts';
import { DATABASES, eventually } from '../support/harness.ts';
import { listen } from '../support/loopback.ts';
import { type Api, bigRefund, caller, cookieOf, shown, signedIn, startApi } from './support.ts';

let api: Api;
let env;
let processes;
let urls: string[];
let receiver;
const hooks = [];

beforeAll(async () => {
  api = await startApi(DATABASES.at(-1));
  const { home, databaseUrl, temporal, taskQueue, signingKey } = api.settings;
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  receiver = await listen(({ headers }, body, response) => {
    hooks.push(new Webhook(secret).verify(body, headers));
    response.writeHead(204).end();
  });
  env = {
    COUNTERSIGN_WEBHOOK_URL: receiver.url,
    COUNTERSIGN_WEBHOOK_SECRET: secret,
    COUNTERSIGN_WEBHOOK_TYPES: 'approval.requested, approval.decided',
    COUNTERSIGN_HOME: home,
    DATABASE_URL: databaseUrl,
    TEMPORAL_ADDRESS: temporal.address,
    COUNTERSIGN_TASK_QUEUE: taskQueue,
    COUNTERSIGN_SIGNING_KEY: JSON.stringify(signingKey),
  };
  processes = [1, 2].map(() => startCli(['serve', '--port', '0'], { env, cwd: home }));
  urls = await Promise.all(processes.map(async (each) => (await each.printed(/Listening on (\S+)\n/))[1]));
});
afterAll(async () => {
  await Promise.all(processes.map((each) => each.stop('SIGKILL')));
  await Promise.all([api.stop(), receiver.close()]);
});

const command = async (...args: string[]) => (await runCli(args, { env })).stdout.trim();

test('the same approval through two API processes pays once', async () => {
  const link = await command('login', 'lee', '--roles', 'lead', '--tenants', 'acme', '--public-url', urls[0]);
  const lee = await signedIn(urls[0], cookieOf(await fetch(link, { redirect: 'manual' })));
  const ticket = await api.open([bigRefund()]);
  const [request] = ticket.requests;

  // On a slow machine the first answer may be `queued`; a repeat under its key gets the verdict.
  async function approve(url: string) {
    const headers = { 'idempotency-key': url };
    const { body } = await lee.at(url).post(`/v1/approvals/${request.id}/approve`, shown(request), headers);
    return body.result === 'queued' ? approve(url) : (body.result ?? `${body.code}: ${body.reason}`);
  }
  expect(new Set(await Promise.all(urls.map(approve)))).toEqual(
    new Set(['accepted', 'already_decided: approved']),
  );
  await api.client.tickets.wait(ticket, { until: ({ settled, effects }) => settled && effects.length > 0 });
  expect(api.desk.refundsOf(ticket)).toHaveLength(1);

  expect(await command('logout', 'lee')).toBe('Sessions and links ended: 1');
  for (const url of urls) expect((await lee.at(url).get('/v1/session')).status).toBe(401);
});

test('a key from the command line works in every process, until it is revoked', async () => {
  const { path } = await api.open([]);
  const grants = ['--tenants', '*', '--scopes', 'orders:read,refunds:write'];
  const secret = await command('api-keys', 'create', 'storefront', ...grants);
  const statuses = () =>
    Promise.all(
      urls.map(
        async (url) =>
          (await caller(url, { authorization: `Bearer ${secret}` }).get(`${path}/conversation`)).status,
      ),
    );
  expect(await statuses()).toEqual([200, 200]);

  const list = await command('api-keys', 'list');
  expect(list).not.toContain(secret);
  await command('api-keys', 'revoke', /(key_\w+) +storefront +active +\*/.exec(list)![1]);
  expect(await statuses()).toEqual([401, 401]);
});

test('serve sends webhooks from settings alone, and one carries the link that confirms', async () => {
  const ticket = await api.open([call('confirmed', { orderId: 'A-1', cents: 5_00 })]);
  const received = () => hooks.filter(({ data }) => data.ticket.id === ticket.id);
  await eventually(() => received().length > 0);
  expect(
    (await fetch(`${received()[0].data.confirmationUrl}&verdict=approve`, { method: 'POST' })).status,
  ).toBe(200);
  await eventually(() => received().length > 1);
  expect(received().map(({ type }) => type)).toEqual(['approval.requested', 'approval.decided']);
});

test('serve needs a signing key, and stops cleanly on SIGTERM', async () => {
  const keyless = await runCli(['serve', '--port', '0'], { env: { ...env, COUNTERSIGN_SIGNING_KEY: '' } });
  expect(keyless).toMatchObject({ code: 2, stderr: expect.stringContaining('COUNTERSIGN_SIGNING_KEY') });
  expect((await processes[0].stop('SIGTERM')).code).toBe(0);
});

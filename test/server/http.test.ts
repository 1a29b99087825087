import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import sql from 'sql-template-tag';
import { generateKeys } from '../../src/client.ts';
import { sha256 } from '../../src/common/hash.ts';
import { rateLimiter } from '../../src/apps/server/access/rate-limit.ts';
import { ApiKeys } from '../../src/apps/server/access/api-keys.ts';
import { clientAddress } from '../../src/apps/server/address.ts';
import { BODY_BYTES, MESSAGE_BODY_BYTES } from '../../src/apps/server/body.ts';
import { consoleFiles } from '../../src/apps/server/console-files.ts';
import { resolveHttpSettings } from '../../src/apps/server/settings.ts';
import { OpenStreams } from '../../src/apps/server/streams.ts';
import { call, say } from '../support/desk.ts';
import { type Api, caller, ROUTES, SCOPES, shown, startApi } from './support.ts';

let api: Api;
let backend;
let staff;
beforeAll(async () => {
  api = await startApi();
  backend = await api.backend();
  staff = await api.staff(['support']);
});
afterAll(() => api.stop());

const principal = { tenant: 'acme', id: 'ada', scopes: SCOPES };
const start = (fields = {}) => ({
  agent: 'desk',
  id: 'T-1',
  principal,
  message: { id: 'm', text: 'Hi' },
  ...fields,
});

describe('a bad request is told why', () => {
  test.each([
    ['cut-off JSON', '{"agent":', 400, 'invalid_json', /not JSON/],
    ['Latin-1', Buffer.from('{"agent":"\xe9"}', 'latin1'), 400, 'invalid_json', /UTF-8/],
    ['a deep body', '['.repeat(200_000) + ']'.repeat(200_000), 400, 'too_deep', /32 levels/],
    ['no object', [], 400, 'invalid_input', /expected object/],
    ['a missing field', start({ message: { text: 'Hi' } }), 400, 'invalid_input', /message\.id/],
    ['a misspelt field', start({ contxt: {} }), 400, 'invalid_input', /contxt/],
    ['a blank message', start({ message: { id: 'm', text: ' ' } }), 400, 'invalid_input', /message\.text/],
    [
      'no language tag',
      start({ locale: 'Deutsch, bitte' }),
      400,
      'invalid_input',
      /locale: must be a language tag/,
    ],
    ['a control character', start({ id: 'a\0b' }), 400, 'invalid_input', /id: must hold no control/],
    ['an id that no URL can carry', start({ id: '..' }), 400, 'invalid_input', /id: must not be/],
    [
      'a long message',
      start({ message: { id: 'm', text: 'x'.repeat(300_000) } }),
      413,
      'too_large',
      /262144/,
    ],
  ])('%s', async (_name, body, status, code, detail) => {
    expect((await backend.post('/v1/tickets', body)).body).toMatchObject({
      status,
      code,
      detail: expect.stringMatching(detail),
    });
    expect(await api.client.tickets.list()).toEqual([]);
  });

  test('a form instead of JSON', async () => {
    const answer = await backend.post('/v1/tickets', 'a=b', {
      'content-type': 'application/x-www-form-urlencoded',
    });
    expect(answer.body).toMatchObject({ status: 415, code: 'unsupported_media_type' });
  });

  test.each(['limit=0', 'limit=201', 'limit=x', 'cursor=zzz', 'status=lost', 'staus=closed', 'search=%00'])(
    '?%s',
    async (query) => {
      const detail = expect.stringContaining(query.split('=')[0]);
      expect((await staff.get(`/v1/tickets?${query}`)).body).toMatchObject({ status: 400, detail });
    },
  );

  test('an unknown route or method', async () => {
    expect((await staff.get('/v1/nothing')).body.code).toBe('not_found');
    expect((await staff.get('/v1/playground')).body.code).toBe('not_found');
    const { body, headers } = await staff.send('DELETE', '/v1/tickets');
    expect([body.code, headers.get('allow')]).toEqual(['method_not_allowed', 'POST, GET']);
  });

  test.each([
    ['declares its size', '/v1/confirmations/r', { 'content-length': BODY_BYTES + 1 }, 1],
    ['comes in chunks', '/v1/confirmations/r', {}, BODY_BYTES + 1],
    ['holds a message', '/v1/tickets', { 'content-length': MESSAGE_BODY_BYTES + 1 }, 1],
    ['holds a message in chunks', '/v1/tickets/acme/T-1/messages', {}, MESSAGE_BODY_BYTES + 1],
  ])('a large body that %s is refused before it has ended', async (_name, path, headers, bytes) => {
    const upload = request(api.server.url + path, {
      method: 'POST',
      headers: { ...backend.headers, ...headers },
    });
    upload.on('error', () => {}).write('x'.repeat(bytes));
    const [response] = await once(upload, 'response');
    expect(await json(response)).toMatchObject({ status: 413, code: 'too_large' });
    upload.destroy();
  });
});

describe('the rate limit', () => {
  test('refuses each caller past it, and nobody else', async () => {
    const server = await api.another({ rateLimit: 1 });
    const [first, second, anonymous] = [staff, await api.staff(['support']), api.anonymous].map((who) =>
      who.at(server.url),
    );
    try {
      const answers = await Promise.all(
        [anonymous, anonymous, first, first, second].map((who) => who.get('/v1/counts')),
      );
      const refused = answers.filter(({ status }) => status === 429);
      expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
        200, 200, 401, 429, 429,
      ]);
      expect(answers[4].status).toBe(200);
      expect(refused[0].body).toMatchObject({
        code: 'rate_limited',
        detail: 'Requests allowed in a minute: 1.',
      });
      expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
      expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
    } finally {
      await server.stop();
    }
  });

  test('refills evenly, and saves up no more than a minute', () => {
    let now = 0;
    const count = rateLimiter(2, () => now);
    const served = (requests: number) =>
      Array.from({ length: requests }).filter(() => {
        try {
          return count('a') === undefined;
        } catch {
          return false;
        }
      }).length;
    expect([0, 29_000, 31_000, 3_600_000].map((at) => ((now = at), served(5)))).toEqual([2, 0, 1, 2]);
  });

  test('believes X-Forwarded-For only as far as there are proxies', () => {
    expect([0, 1, 2, 5].map((proxies) => clientAddress('peer', 'claimed, real', proxies))).toEqual([
      'peer',
      'real',
      'claimed',
      'peer',
    ]);
  });

  test('covers open streams, and a closed one makes room', () => {
    const streams = new OpenStreams();
    const [first] = Array.from({ length: 1000 }, () => streams.add('a'));
    expect(() => streams.add('a')).toThrow('1000 open streams');
    first.abort();
    expect(streams.add('a').signal.aborted).toBe(false);
  });
});

describe('a stream', () => {
  test('sends nothing more once its key is revoked', async () => {
    const { path, principal } = await api.open([say('One'), say('Two')]);
    const key = await api.backend();
    const live = await key.stream(`${path}/conversation/live`);
    await live.until(() => true);
    await new ApiKeys(api.store.db, api.settings).revoke(key.id);
    await backend.post(`${path}/messages`, { principal, message: { id: 'm-2', text: 'And?' } });
    expect(await live.until()).toEqual([]);
  });

  test('ends cleanly when the server stops', async () => {
    const server = await api.another();
    const live = await staff.at(server.url).stream('/v1/live');
    await live.until(() => true);
    await server.stop();
    await expect(live.until()).resolves.toBeInstanceOf(Array);
  });
});

test('the OpenAPI document has every route, and each of its references resolves', async () => {
  const { body: document } = await api.anonymous.get('/v1/openapi.json');
  const operations = Object.values(document.paths).flatMap((path) => Object.values(path));
  const served = ROUTES.filter(({ path }) => !path.includes('playground'));
  expect(new Set(operations.map(({ operationId }) => operationId))).toEqual(
    new Set(served.map(({ name }) => name)),
  );
  expect(operations).toHaveLength(served.length);
  for (const [, name] of JSON.stringify(document).matchAll(/"\$ref":"#\/components\/schemas\/(.*?)"/g))
    expect(Object.keys(document.components.schemas)).toContain(name);
  expect(document.paths['/v1/tickets'].post).toMatchObject({
    security: [{ apiKey: [] }],
    requestBody: { required: true },
  });
  expect(document.paths['/v1/tickets'].get.parameters).toContainEqual({
    name: 'limit',
    in: 'query',
    required: false,
    description: 'Default: 50',
    schema: expect.objectContaining({ type: 'integer', maximum: 200 }),
  });
  expect(document.components.schemas.TicketStart.required).toEqual(['agent', 'id', 'principal', 'message']);
});

test.each(['/', '/v1/health', '/v1/tickets'])(
  '%s comes with the strict policy, and is shared with no other origin',
  async (path) => {
    const { headers } = await fetch(api.server.url + path, { headers: { origin: 'https://shop.example' } });
    expect(headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers.get('content-security-policy')).not.toContain('unsafe');
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('access-control-allow-origin')).toBeNull();
    expect(headers.get('cache-control') === 'no-store').toBe(path.startsWith('/v1/'));
  },
);

test("the console's page is always fresh, its assets never change, and nothing beside them is served", async () => {
  const root = join(api.settings.home, 'console');
  mkdirSync(join(root, 'assets'), { recursive: true });
  for (const file of ['index.html', 'assets/a1.js', '../secret.txt']) writeFileSync(join(root, file), file);
  const get = async (path: string) => {
    const response = await consoleFiles(root).request(path);
    return response.ok ? [await response.text(), response.headers.get('cache-control')] : response.status;
  };
  expect(await get('/')).toEqual(['index.html', 'no-cache']);
  expect(await get('/assets/a1.js')).toEqual(['assets/a1.js', expect.stringContaining('immutable')]);
  for (const path of ['/assets/gone.js', '/..%2Fsecret.txt', '/assets/%2e%2e/%2e%2e/secret.txt'])
    expect(await get(path)).toBe(404);
});

test.each([
  [{ playground: [], host: '0.0.0.0' }, {}, /loopback only/],
  [{}, { PORT: 'eighty' }, /port: must be a whole number/],
  [{}, { COUNTERSIGN_PUBLIC_URL: 'ops.example' }, /publicUrl: must be an http or https URL/],
  [{}, { COUNTERSIGN_PUBLIC_URL: 'https://ops.example/console' }, /without a path/],
  [{}, { COUNTERSIGN_OIDC_ISSUER: 'https://id.example' }, /COUNTERSIGN_OIDC_CLIENT_ID/],
  [{}, { COUNTERSIGN_WEBHOOK_URL: 'https://shop.example/hook' }, /COUNTERSIGN_WEBHOOK_SECRET/],
  [{}, { COUNTERSIGN_WEBHOOK_SECRET: 'hunter2' }, /COUNTERSIGN_WEBHOOK_URL.*whsec_/s],
  [{}, { COUNTERSIGN_WEBHOOK_TYPES: 'reply.redy' }, /webhooks\.types/],
  [{ oidc: { issuer: 'http://id.example', clientId: 'c' } }, {}, /must use https/],
])('the settings %j %j are refused', (options, env, message) => {
  expect(() => resolveHttpSettings(options, env)).toThrow(message);
});

describe('write access to the database is not enough to approve', () => {
  test('a session whose roles were changed there, or that was moved to another token, is none', async () => {
    const [promoted, lead] = [await api.staff(['support']), await api.staff(['lead'])];
    await api.store.db.query(sql`
      UPDATE cs_logins SET staff = replace(staff, '["support"]', '["lead"]') WHERE staff_id = ${promoted.id}`);
    await api.store.db.query(
      sql`UPDATE cs_logins SET hash = ${sha256('chosen')} WHERE staff_id = ${lead.id}`,
    );
    for (const who of [promoted, caller(api.server.url, { cookie: 'countersign_session=chosen' })])
      expect((await who.get('/v1/session')).status).toBe(401);
  });

  test('a key confirms only as it was made, and only while the signing key that made it is trusted', async () => {
    const { requests, customer } = await api.open([call('confirmed', { orderId: 'A-1', cents: 5_00 })]);
    const confirm = async (who) =>
      (
        await who.post(`/v1/confirmations/${requests[0].id}`, {
          ...shown(requests[0]),
          customer,
          verdict: 'approve',
        })
      ).body;
    const refused = { status: 403, detail: expect.stringContaining('No trusted signing key') };
    const widened = await api.backend(['globex']);
    await api.store.db.query(
      sql`UPDATE cs_api_keys SET grants = replace(grants, 'globex', 'acme') WHERE id = ${widened.id}`,
    );
    expect(await confirm(widened)).toMatchObject(refused);

    const earlier = generateKeys();
    const { secret } = await new ApiKeys(api.store.db, { ...earlier, trustedKeys: [] }).create({
      name: 'old',
      tenants: 'all',
      scopes: SCOPES,
    });
    const older = caller(api.server.url, { authorization: `Bearer ${secret}` });
    expect(await confirm(older)).toMatchObject(refused);
    const rotating = await api.another({ trustedKeys: [earlier.trustedKey] });
    expect(await confirm(older.at(rotating.url)).finally(() => rotating.stop())).toEqual({
      result: 'accepted',
    });
  });
});

test('a port that is in use is named', async () => {
  await expect(api.another({ port: api.server.port })).rejects.toThrow(
    `port ${api.server.port} of 127.0.0.1: it is in use`,
  );
});

// Last, since it stops the worker.
test('with no worker, a message is acknowledged as queued, and handled when one is back', async () => {
  await api.stopWorker();
  const server = await api.another({ wait: 50 });
  try {
    const impatient = caller(server.url, backend.headers);
    expect(await impatient.post('/v1/tickets', start())).toMatchObject({
      status: 202,
      body: { result: 'queued' },
    });
    const live = await impatient.stream('/v1/tickets/acme/T-1/conversation/live');
    expect((await live.until(() => true))[0].data.status).toBe('queued');
    await api.restartWorker();
    expect((await live.until(({ settled }) => settled)).at(-1).data.messages).toMatchObject([
      { text: 'Hi' },
      { from: 'agent' },
    ]);
  } finally {
    await server.stop();
  }
});

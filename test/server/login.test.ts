import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import sql from 'sql-template-tag';
import { generateKeys } from '../../src/client.ts';
import { staffFrom } from '../../src/apps/server/access/oidc.ts';
import { type ServerOptions, startServer } from '../../src/apps/server/index.ts';
import { openStore } from '../../src/store/store.ts';
import { DATABASES, eventually, freshDatabase } from '../support/harness.ts';
import { listen } from '../support/loopback.ts';
import { startOidcProvider } from '../support/oidc.ts';
import { caller, cookieOf, signedIn } from './support.ts';

const LEE = { id: 'lee', roles: ['lead'], tenants: ['acme'] };
const visit = (url: string, init = {}) => fetch(url, { redirect: 'manual', ...init });

const closers = [];
afterAll(async () => {
  for (const close of closers.reverse()) await close();
});

async function serverOn(database, options: ServerOptions = {}) {
  const place = await freshDatabase(database);
  closers.push(() => place.remove());
  const { home, databaseUrl } = place;
  const { signingKey } = generateKeys();
  const server = await startServer({
    home,
    databaseUrl,
    signingKey,
    port: 0,
    logLevel: 'silent',
    ...options,
  });
  closers.push(() => server.stop());
  return { ...server, databaseUrl };
}

describe.each(DATABASES)('on %s', (database) => {
  let server;
  beforeAll(async () => void (server = await serverOn(database)));

  test('a link outlives a preview, and signs in one of two who use it at once', async () => {
    const link = await server.loginLink(LEE);
    await visit(link, { method: 'HEAD' });
    const preview = await visit(link);
    const visits = await Promise.all([visit(link), visit(link)]);
    const status = async (each) =>
      (await caller(server.url, { cookie: cookieOf(each) }).get('/v1/session')).status;
    const statuses = await Promise.all(visits.map((each) => Promise.all([status(each), status(each)])));
    expect(statuses.map(String).sort()).toEqual(['200,200', '401,401']);
    expect(await status(preview)).toBe(401);
    expect((await visit(link)).headers.get('location')).toBe('/?login=link_expired');

    const winner = visits[statuses.findIndex(([first]) => first === 200)];
    expect(winner.headers.get('set-cookie')).toMatch(/; HttpOnly; SameSite=Lax$/);
    const lee = await signedIn(server.url, cookieOf(winner));
    expect((await lee.get('/v1/session')).body).toMatchObject({
      staff: LEE,
      mayPause: false,
      playground: false,
    });
    expect((await visit(link, { headers: lee.headers })).headers.get('location')).toBe('/');
    await lee.post('/v1/logout');
    expect(await status(winner)).toBe(401);
  });

  test("a link's token is not a session, and a session's is not a link", async () => {
    const link = await server.loginLink(LEE);
    const asSession = caller(server.url, { cookie: `countersign_session=${link.split('=')[1]}` });
    expect((await asSession.get('/v1/session')).status).toBe(401);
    const session = cookieOf(await visit(link)).split('=')[1];
    expect(cookieOf(await visit(`${server.url}/v1/login/link?token=${session}`))).toBe('');
  });

  test('links and keys expire', async () => {
    const link = await server.loginLink({ ...LEE, expires: 1 });
    const { secret } = await server.createApiKey({ name: 'brief', tenants: 'all', scopes: [], expires: 1 });
    const madeBy = Date.now();
    await eventually(() => Date.now() > madeBy + 1);
    expect((await visit(link)).headers.get('location')).toBe('/?login=link_expired');
    expect((await caller(server.url, { authorization: `Bearer ${secret}` }).post('/v1/tickets')).status).toBe(
      401,
    );
  });

  test('the database holds no secret', async () => {
    const { secret } = await server.createApiKey({ name: 'shop', tenants: 'all', scopes: [] });
    const secrets = [secret, await server.loginLink(LEE), cookieOf(await visit(await server.loginLink(LEE)))];
    const store = await openStore(server);
    const rows = [
      await store.db.query(sql`SELECT * FROM cs_api_keys`),
      await store.db.query(sql`SELECT * FROM cs_logins`),
    ];
    await store.close();
    expect(JSON.stringify(rows)).toMatch(/shop.*lee/);
    for (const each of secrets) expect(JSON.stringify(rows)).not.toContain(each.slice(-20));
  });

  test('staff need a role and a tenant, and cannot hold the role of a customer', async () => {
    for (const wrong of [{ roles: [] }, { tenants: [] }, { roles: ['customer'] }])
      await expect(server.loginLink({ ...LEE, ...wrong })).rejects.toMatchObject({ code: 'invalid_input' });
  });
});

test('a session ends with its lifetime', async () => {
  const server = await serverOn('sqlite', { sessionLifetime: 1 });
  const cookie = cookieOf(await visit(await server.loginLink(LEE)));
  expect(cookie).toMatch(/^countersign_session=/);
  await eventually(async () => (await caller(server.url, { cookie }).get('/v1/session')).status === 401);
});

test('behind HTTPS, the cookie is secure and bound to its host', async () => {
  const server = await serverOn('sqlite', { publicUrl: 'https://ops.example' });
  const local = `http://127.0.0.1:${server.port}`;
  const answer = await visit((await server.loginLink(LEE)).replace('https://ops.example', local));
  expect(answer.headers.get('set-cookie')).toMatch(/^__Host-countersign_session=.*; Secure/);
  expect((await (await signedIn(local, cookieOf(answer))).post('/v1/logout')).status).toBe(200);
});

describe.each([true, false])('OpenID Connect, with claims in the ID token: %s', (claimsInIdToken) => {
  let server;
  beforeAll(async () => {
    const people = { lee: { name: 'Lee', roles: ['lead'], tenants: ['acme'] }, guest: { tenants: ['acme'] } };
    const provider = await startOidcProvider(people, { claimsInIdToken });
    closers.push(() => provider.close());
    server = await serverOn('sqlite', { oidc: provider.options });
    provider.allow(server.url);
  });

  /** Plays the browser up to the provider's redirect back. */
  async function authorize(user: string) {
    const begun = await visit(`${server.url}/v1/login/oidc`);
    const jar = new Map();
    let url = begun.headers.get('location')!;
    while (!url.startsWith(`${server.url}/`)) {
      const form = url.includes('/interaction/') && { method: 'POST', body: new URLSearchParams({ user }) };
      const response = await visit(url, { headers: { cookie: [...jar.values()].join('; ') }, ...form });
      for (const cookie of cookieOf(response).split('; ')) jar.set(cookie.split('=')[0], cookie);
      url = new URL(response.headers.get('location')!, url).href;
    }
    return { callback: url, cookie: cookieOf(begun) };
  }

  async function landing({ callback, cookie }) {
    const response = await visit(callback, { headers: { cookie } });
    const session = await caller(server.url, { cookie: cookieOf(response) }).get('/v1/session');
    return { at: response.headers.get('location'), staff: session.body.staff };
  }

  test('roles and tenants come from the claims, and a code works once', async () => {
    const login = await authorize('lee');
    expect(await landing(login)).toEqual({ at: '/', staff: { ...LEE, name: 'Lee' } });
    expect(await landing(login)).toEqual({ at: '/?login=provider_refused' });
  });

  test('only the browser that began a login can finish it, with its own nonce and verifier', async () => {
    const [mine, theirs] = [await authorize('lee'), await authorize('lee')];
    for (const cookie of ['', theirs.cookie])
      expect(await landing({ ...mine, cookie })).toEqual({ at: '/?login=state_mismatch' });
    for (const [login, part] of [
      [mine, 1],
      [theirs, 2],
    ]) {
      const cookie = login.cookie.split('.').with(part, 'x'.repeat(43)).join('.');
      expect(await landing({ ...login, cookie })).toEqual({ at: '/?login=provider_refused' });
    }
  });

  test('someone without a role, or whom the provider denies, gets no session', async () => {
    expect(await landing(await authorize('guest'))).toEqual({ at: '/?login=no_access' });
    expect(await landing(await authorize('nobody'))).toEqual({ at: '/?login=provider_refused' });
  });
});

test('the server runs while its provider is down, and a login says so', async () => {
  const down = await listen((_request, _body, response) => response.writeHead(503).end());
  closers.push(() => down.close());
  const server = await serverOn('sqlite', { oidc: { issuer: down.url, clientId: 'console' } });
  expect((await visit(`${server.url}/v1/login/oidc`)).headers.get('location')).toBe(
    '/?login=provider_unavailable',
  );
});

test.each([
  [{ roles: 'lead', tenants: '*' }, {}, { roles: ['lead'], tenants: 'all' }],
  [{ roles: ['lead', 'customer'], tenants: 'all' }, {}, { roles: ['lead'], tenants: ['all'] }],
  [{ realm: { roles: ['lead'] }, tenants: ['a'] }, { rolesClaim: 'realm.roles' }, { roles: ['lead'] }],
  [
    { roles: ['lead'], 'https://a.example/t': ['a'] },
    { tenantsClaim: 'https://a.example/t' },
    { tenants: ['a'] },
  ],
  [{ ...LEE, email: 'l@a.example', email_verified: true }, { idClaim: 'email' }, { id: 'l@a.example' }],
])('the claims %j are read', (claims, options, staff) => {
  expect(staffFrom({ sub: 's', ...claims }, options)).toMatchObject(staff);
});

test('neither an unverified address nor a missing tenant claim gives access', () => {
  expect(() => staffFrom({ ...LEE, sub: 's', email: 'l@a.example' }, { idClaim: 'email' })).toThrow(
    'not verified',
  );
  expect(() => staffFrom({ sub: 's', roles: ['lead'] }, {})).toThrow('tenants');
});

// Logging in by settings alone, at providers that behave as the hosted ones do.
import { afterAll, describe, expect, test } from '@jest/globals';
import { generateKeys } from 'countersign/client';
import { startServer } from 'countersign/server';
import { staffFrom } from '../../src/apps/server/access/oidc.ts';
import { GOOGLE } from '../../src/apps/server/access/oidc-staff.ts';
import { resolveHttpSettings } from '../../src/apps/server/settings.ts';
import { startOidcProvider } from '../support/oidc.ts';
import { scratch } from '../support/scratch.ts';

const closers = [];
afterAll(() => Promise.all(closers.map((close) => close())));

function optionsFrom(variables) {
  const all = { ISSUER: 'https://id.acme.example', CLIENT_ID: 'console', ...variables };
  const env = Object.entries(all).map(([name, value]) => [`COUNTERSIGN_OIDC_${name}`, value]);
  return resolveHttpSettings({}, Object.fromEntries(env)).oidc;
}

/** Gives a function that logs a person in as a browser would: it gives them as staff, or the logged cause. */
async function consoleAt(like, people, variables) {
  const provider = await startOidcProvider(people, { like });
  const { issuer: ISSUER, clientId: CLIENT_ID, clientSecret: CLIENT_SECRET } = provider.options;
  const causes = [];
  const ignore = () => {};
  const home = scratch();
  const server = await startServer({
    home,
    databaseUrl: `${home}/countersign.db`,
    port: 0,
    signingKey: generateKeys().signingKey,
    oidc: optionsFrom({ ISSUER, CLIENT_ID, CLIENT_SECRET, ...variables }),
    logger: { debug: ignore, info: ignore, error: ignore, warn: ({ cause }) => causes.push(cause) },
  });
  closers.push(
    () => provider.close(),
    () => server.stop(),
  );
  provider.allow(server.url);

  return async (user) => {
    const jar = new Map();
    const headers = () => ({ cookie: [...jar.values()].join('; ') });
    for (let url = new URL('/v1/login/oidc', server.url); url.pathname !== '/';) {
      const form = url.pathname.startsWith('/interaction/') && {
        method: 'POST',
        body: new URLSearchParams({ user }),
      };
      const response = await fetch(url, { redirect: 'manual', headers: headers(), ...form });
      for (const cookie of response.headers.getSetCookie())
        jar.set(cookie.split('=')[0], cookie.split(';')[0]);
      url = new URL(response.headers.get('location'), url);
    }
    const { staff } = await (await fetch(`${server.url}/v1/session`, { headers: headers() })).json();
    return staff ?? causes.at(-1);
  };
}

describe('Google', () => {
  const people = {
    101: { email: 'Lee@acme.example', email_verified: true, hd: 'acme.example' },
    102: { email: 'sam@acme.example', email_verified: true, hd: 'acme.example' },
    103: { email: 'anybody@gmail.com', email_verified: true },
    104: { email: 'lee@acme.example', email_verified: false },
  };

  test('a mapping makes people staff, and nobody else', async () => {
    const ROLES = '{"lead":["email:lee@ACME.example"],"support":["domain:acme.example"]}';
    const logIn = await consoleAt('google', people, { ROLES, TENANTS: 'acme, globex' });
    expect(await logIn('101')).toMatchObject({ roles: ['lead', 'support'], tenants: ['acme', 'globex'] });
    expect(await logIn('102')).toMatchObject({ roles: ['support'] });
    expect(await logIn('103')).toMatch(/names none of id:103, email:anybody@gmail.com/);
    expect(await logIn('104')).toMatch(/not verified/);
  });

  test('default tenants alone make nobody staff', async () => {
    const logIn = await consoleAt('google', people, { TENANTS: '*' });
    expect(await logIn('101')).toMatch(/set COUNTERSIGN_OIDC_ROLES/);
  });

  test("a private account under the company's address is not the company's", () => {
    const options = optionsFrom({ ROLES: '{"lead":["email:lee@acme.example"]}', TENANTS: '*' });
    const claims = { iss: GOOGLE, sub: '1', email: 'lee@acme.example', email_verified: true };
    expect(() => staffFrom(claims, options)).toThrow('not verified');
    expect(staffFrom({ ...claims, hd: 'acme.example' }, options).roles).toEqual(['lead']);
  });
});

describe('Entra', () => {
  const people = {
    lee: { oid: 'o-1', roles: ['lead'] },
    sam: { oid: 'o-2', groups: ['6f1d-support'] },
    guest: { oid: 'o-3', email: 'lee@acme.example' },
  };

  test('app roles need only default tenants', async () => {
    const logIn = await consoleAt('entra', people, { TENANTS: '*', ID_CLAIM: 'oid' });
    expect(await logIn('lee')).toMatchObject({ id: 'o-1', roles: ['lead'], tenants: 'all' });
    expect(await logIn('guest')).toMatch(/has no roles/);
  });

  test('groups are mapped, and an address that nobody verified is not', async () => {
    const ROLES = '{"support":["group:6f1d-support"],"lead":["email:lee@acme.example"]}';
    const logIn = await consoleAt('entra', people, { ROLES, TENANTS: 'acme' });
    expect(await logIn('sam')).toMatchObject({ roles: ['support'] });
    expect(await logIn('guest')).toMatch(/not verified/);
  });
});

describe('with a mapping and default tenants', () => {
  const read = (claims, variables = {}) =>
    staffFrom(
      { sub: 's', ...claims },
      optionsFrom({ ROLES: '{"lead":["Group: Leads"]}', TENANTS: '*', ...variables }),
    );

  test("Okta's and Keycloak's claims give only the mapped roles", () => {
    const keycloak = { GROUPS_CLAIM: 'realm_access.roles' };
    expect(read({ groups: ['Everyone', 'Leads'], roles: ['admin'] }).roles).toEqual(['lead']);
    expect(read({ realm_access: { roles: ['offline_access', 'Leads'] } }, keycloak).roles).toEqual(['lead']);
    expect(() => read({ realm_access: { roles: ['offline_access'] } }, keycloak)).toThrow('has no roles');
  });

  test('a tenants claim outranks the default, even when it is empty', () => {
    expect(read({ groups: 'Leads', tenants: ['acme'] }).tenants).toEqual(['acme']);
    expect(() => read({ groups: 'Leads', tenants: [] })).toThrow('has no tenants');
  });

  test('too many groups for a token is named', () => {
    expect(() => read({ _claim_names: { groups: 'src1' } })).toThrow('too many groups');
  });
});

test.each([
  [{ ISSUER: 'https://login.microsoftonline.com/common/v2.0' }, 'lets in any company'],
  [{ ROLES_CLAIM: 'groups', TENANTS: '*' }, 'everybody in the directory'],
  [{ ROLES: 'lead=lee@acme.example' }, 'roles: must be JSON'],
  [{ ROLES: '{"lead":["lee@acme.example"]}' }, 'must start with email:'],
  [{ ROLES: '{"lead":["email:*@acme.example"]}' }, 'takes no wildcard'],
  [{ ROLES: '{"customer":["id:1"]}' }, 'not a role that staff can hold'],
])('the server does not start with %j', (variables, cause) => {
  expect(() => optionsFrom(variables)).toThrow(cause);
});

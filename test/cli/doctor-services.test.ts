// Each misconfiguration of an outside service, as `doctor` reports it.
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterAll, describe, expect, test } from '@jest/globals';
import { emailChannel } from 'countersign/email';
import { mcpServer } from 'countersign/mcp';
import { stripeTools } from 'countersign/stripe';
import { z } from 'zod';
import * as checks from '../../src/apps/cli/doctor/checks.ts';
import { checkClaims, checkLogin, checkService, probesIn } from '../../src/apps/cli/doctor/services.ts';
import { checkTemporalLimits } from '../../src/apps/cli/doctor/temporal-limits.ts';
import { resolveHttpSettings } from '../../src/apps/server/settings.ts';
import { resolveSettings } from '../../src/settings.ts';
import { openStore } from '../../src/store/store.ts';
import { freePort } from '../../src/testing/temporal/processes.ts';
import { startTemporalServer } from '../../src/testing/temporal/server.ts';
import { privateCertificate } from '../support/certificates.ts';
import { runCli } from '../support/cli.ts';
import { startMcpServer } from '../support/mcp-server.ts';
import { startOidcProvider } from '../support/oidc.ts';
import {
  administer,
  createDatabase,
  findPgBouncer,
  findPostgres,
  startPgBouncer,
  startPostgres,
} from '../support/postgres.ts';
import { project, scratch } from '../support/scratch.ts';
import { startSmtpServer } from '../support/smtp-server.ts';
import { startStripeServer } from '../support/stripe-server.ts';
import { PRODUCTION_LIMITS } from '../support/temporal-limits.ts';

const certificate = privateCertificate();
const closers = [];
afterAll(() => Promise.all(closers.map((close) => close())));
const started = (server) => (closers.push(server.close ?? server.stop), server);

const fault = (detail, fix, status = 'failed') => ({
  status,
  detail: expect.stringContaining(detail),
  fix: expect.stringContaining(fix),
});
const checkAgent = (parts) =>
  Promise.all(probesIn({ agents: { desk: { tools: {}, ...parts } } }).map(checkService));

const checkStore = (url, parts = {}) =>
  checks.store(
    resolveSettings({ home: scratch(), databaseUrl: Object.assign(new URL(url), parts).href }, {}),
  );

(findPostgres() ? describe : describe.skip)('Postgres', () => {
  test('an unknown CA, a missing migration, a role without rights and a read-only database', async () => {
    const { url } = started(await startPostgres({ tls: certificate }));
    const admin = `${url.replace('127.0.0.1', 'localhost')}?sslmode=verify-full&sslrootcert=${certificate.caFile}`;
    const { databaseUrl, name } = await createDatabase(admin);
    expect(await checkStore(databaseUrl, { search: 'sslmode=verify-full' })).toEqual(
      fault('certificate', 'sslrootcert='),
    );
    expect(await checkStore(databaseUrl)).toEqual(fault('not migrated', 'countersign migrate'));

    await (await openStore({ databaseUrl })).close();
    expect(await checkStore(databaseUrl)).toMatchObject({ status: 'ok' });
    await administer(
      databaseUrl,
      'CREATE ROLE app LOGIN',
      'GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO app',
    );
    expect(await checkStore(databaseUrl, { username: 'app' })).toMatchObject({ status: 'ok' });
    await administer(databaseUrl, 'REVOKE DELETE ON cs_outbox FROM app');
    expect(await checkStore(databaseUrl, { username: 'app' })).toEqual(
      fault('cs_outbox', 'INSERT, UPDATE and DELETE'),
    );

    await administer(admin, `ALTER DATABASE ${name} SET default_transaction_read_only = on`);
    expect(await checkStore(databaseUrl)).toEqual(fault('read-only', 'primary'));
  });
});

(process.env.TEST_DATABASE_URL && findPgBouncer() ? describe : describe.skip)('PgBouncer', () => {
  test('a setting that a pooler does not pass on', async () => {
    const pooler = started(await startPgBouncer(process.env.TEST_DATABASE_URL));
    const search = `options=${encodeURIComponent('-c search_path=countersign')}`;
    expect(await checkStore(pooler.through(process.env.TEST_DATABASE_URL), { search })).toEqual(
      fault('unsupported startup parameter', 'ALTER ROLE'),
    );
  });
});

test.each(['google', 'entra'])('a login like %s with a wrong secret, or with no tenants', async (like) => {
  const provider = started(await startOidcProvider({}, { like }));
  provider.allow('http://127.0.0.1:8080');
  const check = (more) => checkLogin(resolveHttpSettings({ oidc: { ...provider.options, ...more } }, {}));
  expect(await check({ clientSecret: 'wrong' })).toEqual(fault('refuses this client', 'CLIENT_SECRET'));
  expect(await check({})).toEqual(fault('tenants', 'COUNTERSIGN_OIDC_TENANTS', 'warning'));
  expect(await check({ tenants: ['*'] })).toMatchObject({ status: 'ok' });
});

test("Google's own issuer without a mapping of roles, or without tenants", () => {
  const google = { issuer: 'https://accounts.google.com', clientId: '1234-abcd.apps.googleusercontent.com' };
  const check = (more) =>
    checkClaims(resolveHttpSettings({ oidc: { ...google, ...more } }, {}).oidc, 'https://desk.acme.example');
  const roles = { lead: ['email:lee@acme.example'] };
  expect(check({ tenants: ['*'] })).toEqual(fault('Google sends no roles', 'COUNTERSIGN_OIDC_ROLES'));
  expect(check({ roles })).toEqual(fault('tenants', 'COUNTERSIGN_OIDC_TENANTS'));
  expect(check({ roles, tenants: ['*'] })).toEqual({
    status: 'ok',
    detail: expect.stringContaining('https://desk.acme.example/v1/login/callback'),
  });
});

test.each([
  [{}, { status: 'ok', detail: expect.stringContaining('255 bytes') }],
  [{ 'limit.maxIDLength': 200 }, fault('long id', 'limit.maxIDLength')],
  [{ 'frontend.namespaceRPS.visibility': 1 }, fault('erasure', 'namespaceRPS.visibility', 'warning')],
])("a cluster with a real one's limits, and %j", async (lower, diagnosis) => {
  const { address } = started(
    await startTemporalServer({ dynamicConfig: { ...PRODUCTION_LIMITS, ...lower } }),
  );
  expect(await checkTemporalLimits({ temporal: { address, namespace: 'default' } })).toEqual(diagnosis);
});

test('a Temporal that has gone away is not blamed on the credentials', async () => {
  const temporal = { address: `127.0.0.1:${await freePort()}`, namespace: 'default' };
  expect(await checkTemporalLimits({ temporal })).toEqual(fault('stopped answering', 'still running'));
});

test('SMTP with an unknown CA, or a refused password', async () => {
  const { smtp } = started(await startSmtpServer({ tls: certificate }));
  const check = (more) =>
    checkAgent({
      channel: emailChannel({ smtp: { ...smtp, ...more }, from: 'desk@acme.example', to: () => '' }),
    });
  const tls = { ca: certificate.ca, servername: 'localhost' };
  expect(await check({})).toEqual([fault('certificate', 'tls: { ca }')]);
  expect(await check({ tls, auth: { user: 'desk', pass: 'wrong' } })).toEqual([fault('535', 'OAuth2')]);
  expect(await check({ tls })).toMatchObject([{ status: 'ok' }]);
});

test('an MCP server with a later protocol, or changed schemas', async () => {
  const server = started(await startMcpServer());
  const mcp = mcpServer({ transport: () => new StreamableHTTPClientTransport(server.url) });
  const [{ name: tool, pin }] = await mcp.list();
  const plan = { tool, fromPrincipal: {}, input: z.object({}) };
  const check = (more) => checkAgent({ tools: { getPlan: mcp.lookup({ ...plan, ...more }) } });
  expect(await check({ pin })).toMatchObject([{ status: 'ok' }]);
  expect(await check({ pin: 'old' })).toEqual([fault(pin, 'pin the schemas')]);
  server.billing.version = '2026-07-28';
  expect(await check({ pin })).toEqual([fault('Unsupported protocol version', '2025-11-25')]);
});

test('a Stripe key that may not read disputes', async () => {
  const { stripe, account } = started(await startStripeServer());
  const tools = stripeTools({ stripe, customer: () => undefined });
  expect(await checkAgent({ tools })).toMatchObject([{ status: 'ok' }]);
  account.mayReadDisputes = false;
  expect(await checkAgent({ tools })).toEqual([fault('', 'disputes')]);
});

test("the command checks a project's connectors and its login", async () => {
  const { smtp } = started(await startSmtpServer());
  const config = `import { agent, defineConfig } from 'countersign';
    import { emailChannel } from 'countersign/email';
    const smtp = ${JSON.stringify({ ...smtp, requireTLS: true })};
    const channel = emailChannel({ smtp, from: 'desk@acme.example', to: () => undefined });
    export default defineConfig({ agents: { desk: agent({ version: '1', instructions: 'Help.', tools: {}, channel }) } });`;
  const { code, stdout } = await runCli(['doctor', '--json', '--skip-model'], {
    cwd: project({ 'countersign.config.ts': config }),
    env: {
      TEMPORAL_ADDRESS: process.env.TEST_TEMPORAL_ADDRESS,
      COUNTERSIGN_OIDC_ISSUER: 'http://127.0.0.1',
      COUNTERSIGN_OIDC_ROLES: 'lead=lee',
    },
  });
  const findings = Object.fromEntries(JSON.parse(stdout).findings.map((each) => [each.check, each]));
  expect(code).toBe(1);
  expect(findings).toMatchObject({
    temporal: { status: 'warning' },
    'temporal limits': { status: expect.stringMatching(/ok|warning/) },
    'SMTP at 127.0.0.1': fault('STARTTLS', 'smtp'),
    login: fault('roles: must be JSON', 'COUNTERSIGN_OIDC_'),
  });
});

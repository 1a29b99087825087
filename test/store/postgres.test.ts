import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { connect, generateKeys } from 'countersign/client';
import { startServer } from 'countersign/server';
import { startMonitor } from 'countersign/worker';
import { openStore } from '../../src/store/store.ts';
import { privateCertificate } from '../support/certificates.ts';
import { call, LEAD, openRequest, refundDesk } from '../support/desk.ts';
import { eventually, startHarness } from '../support/harness.ts';
import { administer, createDatabase, findPostgres, startPostgres } from '../support/postgres.ts';
import { scratch } from '../support/scratch.ts';

const withParts = (url, parts) => Object.assign(new URL(url), parts).href;
const migrate = async (databaseUrl) => (await openStore({ databaseUrl })).close();
const home = scratch();

async function listAt(databaseUrl) {
  const client = await connect({ databaseUrl, home });
  return client.tickets.list().finally(() => client.close());
}

(findPostgres() ? describe : describe.skip)('a Postgres that takes only TLS, under a private CA', () => {
  const certificate = privateCertificate();
  const verified = `sslmode=verify-full&sslrootcert=${certificate.caFile}`;
  let server, admin;
  beforeAll(async () => {
    server = await startPostgres({ tls: certificate });
    admin = withParts(server.url, { hostname: 'localhost', search: verified });
    await migrate(admin);
  });
  afterAll(() => server.stop());

  test.each([
    ['localhost', '', 'add sslmode=verify-full'],
    ['localhost', 'sslmode=require', 'sslrootcert=/path/to/ca.pem'],
    ['localhost', 'sslmode=verify-full&sslrootcert=/no/such.pem', '/no/such.pem'],
    ['127.0.0.1', verified, 'sslmode=verify-ca&uselibpqcompat=true'],
  ])('a URL that cannot work names its fix: %s %#', async (hostname, search, fix) => {
    await expect(listAt(withParts(admin, { hostname, search }))).rejects.toThrow(fix);
  });

  test('each fix works', async () => {
    expect(await listAt(admin)).toHaveLength(0);
    const search = `sslmode=verify-ca&uselibpqcompat=true&sslrootcert=${certificate.caFile}`;
    expect(await listAt(withParts(admin, { hostname: '127.0.0.1', search }))).toHaveLength(0);
  });

  test('a client creates no table', async () => {
    const { databaseUrl } = await createDatabase(admin);
    await expect(listAt(databaseUrl)).rejects.toThrow('run `countersign migrate`');
    expect(await administer(databaseUrl, "SELECT 1 FROM pg_tables WHERE tablename LIKE 'cs%'")).toEqual([]);
  });

  test('a role with rights to data only cannot migrate, and runs a ticket to its refund', async () => {
    const { databaseUrl: owner } = await createDatabase(admin);
    await administer(
      owner,
      'CREATE ROLE app LOGIN',
      'REVOKE CREATE ON SCHEMA public FROM PUBLIC',
      'ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO app',
    );
    const databaseUrl = withParts(owner, { username: 'app' });
    await expect(migrate(databaseUrl)).rejects.toThrow("Run `countersign migrate` as the schema's owner");
    await migrate(owner);

    const desk = refundDesk();
    const harness = await startHarness({
      agents: { desk: desk.agent() },
      settings: { databaseUrl },
    });
    const { client } = harness;
    try {
      const ticket = await desk.open(client, 'desk', [call('refund', { orderId: 'A-1', cents: 60_00 })]);
      await client.approvals.approve(await openRequest(client, ticket), { approver: LEAD });
      await eventually(() => desk.refundsOf(ticket).length === 1);
    } finally {
      await harness.stop();
    }
  });

  test('while it is read-only, a new client reads, and the worker and the server are not ready', async () => {
    const { databaseUrl, name } = await createDatabase(admin);
    await migrate(databaseUrl);
    const setReadOnly = (value) =>
      administer(admin, `ALTER DATABASE ${name} SET default_transaction_read_only = ${value}`);
    await setReadOnly(true);

    expect(await listAt(databaseUrl)).toHaveLength(0);
    const settings = { databaseUrl, home, temporal: { address: process.env.TEST_TEMPORAL_ADDRESS } };
    const monitor = await startMonitor({ port: 0, settings, timeout: 100_000 });
    const { signingKey } = generateKeys();
    const api = await startServer({ ...settings, signingKey, port: 0, logLevel: 'silent' });
    const readiness = () =>
      Promise.all([monitor, api].map(async ({ url }) => (await fetch(`${url}/readyz`)).status));
    try {
      expect(await readiness()).toEqual([503, 503]);
      await setReadOnly(false);
      expect(await readiness()).toEqual([200, 200]);
    } finally {
      await Promise.all([monitor.close(), api.stop()]);
    }
  });
});

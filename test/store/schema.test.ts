import { describe, expect, test } from '@jest/globals';
import { connect } from 'countersign/client';
import Libsql from 'libsql';
import sql from 'sql-template-tag';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { openStore } from '../../src/store/store.ts';
import { runCli } from '../support/cli.ts';
import { DATABASES, freshDatabase } from '../support/harness.ts';

describe.each(DATABASES)('on %s', (kind) => {
  test("a newer client leaves older workers' tables alone, and works once they are migrated", async () => {
    const database = await freshDatabase(kind);
    const { databaseUrl, home } = database;
    const names = Object.keys(MIGRATIONS);
    const [newest, migration] = Object.entries(MIGRATIONS).at(-1);
    delete MIGRATIONS[newest];
    const older = await openStore({ databaseUrl }).finally(() => (MIGRATIONS[newest] = migration));

    const client = await connect({ databaseUrl, home });
    const behind = { code: 'unavailable', message: expect.stringContaining('run `countersign migrate`') };
    await expect(client.tickets.list()).rejects.toMatchObject(behind);
    const env = { DATABASE_URL: databaseUrl, COUNTERSIGN_HOME: home };
    expect(await runCli(['tickets', 'list'], { env })).toMatchObject({ code: 5, stderr: behind.message });
    expect(await older.db.query(sql`SELECT name FROM cs_migrations`)).toHaveLength(names.length - 1);

    const { code, stdout } = await runCli(['migrate', '--json'], { env });
    expect([code, JSON.parse(stdout).migrations.sort()]).toEqual([0, names.sort()]);
    expect(await client.tickets.list()).toHaveLength(0);
    await Promise.all([client.close(), older.close()]);
    await database.remove();
  });
});

test("a client makes a new SQLite file, and opens it again under another process's write lock", async () => {
  const database = await freshDatabase('sqlite');
  const { databaseUrl, home } = database;
  await (await connect({ databaseUrl, home })).close();
  const writer = new Libsql(databaseUrl);
  writer.exec('BEGIN IMMEDIATE');

  const client = await connect({ databaseUrl, home });
  expect(await client.tickets.list()).toHaveLength(0);
  await client.close();
  writer.close();
  await database.remove();
});

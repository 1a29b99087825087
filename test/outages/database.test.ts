// Our own database goes back to a backup, turns read-only, holds a broken ticket, or is fought over.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { connect } from 'countersign/client';
import Libsql from 'libsql';
import sql from 'sql-template-tag';
import { ticketKey } from '../../src/common/identity.ts';
import { call, openRequest, repliesOf, say } from '../support/desk.ts';
import { DATABASES, eventually, type Harness } from '../support/harness.ts';
import { administer, findPostgres } from '../support/postgres.ts';
import { desk, onPostgres, SERVER, using } from './deployment.ts';
import { outcomes } from './troubles.ts';

const LEAD = { approver: { kind: 'staff', tenant: 'acme', id: 'lena', roles: ['lead'] } } as const;
const refund = (cents: number) => call('refund', { orderId: 'A-1', cents });

/** Takes a backup, and gives the function that restores it. */
async function backUp({ settings: { home, databaseUrl } }: Harness) {
  const file = join(home, 'backup');
  if (databaseUrl.startsWith('postgres')) {
    const run = (program: string, ...args: string[]) =>
      promisify(execFile)(join(findPostgres(), program), [`--dbname=${databaseUrl}`, ...args]);
    await run('pg_dump', '--format=custom', `--file=${file}`);
    // It takes its locks in another order than a worker, so it can lose a deadlock and be run again.
    return () =>
      eventually(() => run('pg_restore', '--clean', '--single-transaction', file).catch(unlessDeadlock));
  }
  const exec = (statements: (db) => string) => {
    const db = new Libsql(databaseUrl, { timeout: 5000 });
    db.exec(statements(db));
    db.close();
  };
  exec(() => `VACUUM INTO '${file}'`);
  // In place, as the shell's `.restore` does it, so that open connections see it.
  return async () =>
    exec((db) => {
      const tables = db.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").all();
      const copies = tables.map(
        ({ name }) => `DELETE FROM ${name}; INSERT INTO ${name} SELECT * FROM old.${name}`,
      );
      return `ATTACH '${file}' AS old; BEGIN IMMEDIATE; ${copies.join('; ')}; COMMIT`;
    });
}

function unlessDeadlock(error: Error) {
  if (!error.message.includes('deadlock')) throw error;
}

describe.each(DATABASES)('on %s', (database) => {
  test.concurrent.each(['up', 'down'])(
    'a restore with workers %s: answered and paid, with no gap',
    (workers) =>
      using(database, {}, async (harness) => {
        const { client } = harness;
        const write = (text: string) => client.tickets.send({ ...ticket, message: { id: text, text } });
        const ticket = await desk.open(client, 'desk', [refund(90_00)]);
        const request = await openRequest(client, ticket);
        await write('Are you there?');
        const saved = await client.tickets.wait(ticket);
        const restore = await backUp(harness);
        for (const text of ['Forgotten', 'Forgotten too'])
          await write(text).then(() => client.tickets.wait(ticket));

        if (workers === 'down') await harness.stopWorker();
        await restore();
        if (workers === 'down') await harness.restartWorker();
        expect((await client.tickets.get(ticket)).seq).toBe(saved.seq);

        desk.model.script(ticket.id, [say('Still here.')]);
        expect(await write('Hello again')).toEqual({ result: 'accepted' });
        expect(repliesOf(await client.tickets.wait(ticket)).at(-1)).toBe('Still here.');
        expect([...(await client.approvals.list())]).toMatchObject([{ id: request.id }]);
        expect(await client.approvals.approve(request, LEAD)).toEqual({ result: 'accepted' });
        const done = await client.tickets.wait(ticket);

        expect(repliesOf(done).at(-1)).toContain('Done: Refund $90.00');
        expect(desk.refundsOf(ticket)).toHaveLength(1);
        const numbers = (await client.tickets.events(ticket)).map(({ seq }) => seq);
        expect(numbers).toEqual(Array.from({ length: done.seq }, (_, index) => index + 1));
      }),
  );

  test.concurrent('one unreadable ticket fails no list', () =>
    using(database, {}, async ({ settings, client, store, stopWorker }) => {
      const [broken, sound] = await Promise.all(
        [1, 2].map(() => desk.open(client, 'desk', [refund(20_00), refund(70_00)])),
      );
      await Promise.all([broken, sound].map((ticket) => openRequest(client, ticket)));
      await stopWorker();
      await store.db.atomically([
        sql`DELETE FROM cs_events WHERE ticket = ${ticketKey(broken)} AND seq BETWEEN 3 AND 6`,
      ]);

      const reader = await connect(settings);
      try {
        await expect(reader.tickets.get(broken)).rejects.toMatchObject({ code: 'unreadable' });
        expect((await reader.approvals.list()).map(({ ticket }) => ticket.id)).toEqual([sound.id]);
        expect((await reader.effects.list()).map(({ ticket }) => ticket.id)).toContain(sound.id);
        expect(await reader.tickets.list()).toHaveLength(2);
      } finally {
        await reader.close();
      }
    }),
  );
});

onPostgres('on postgres alone', () => {
  test.concurrent('read-only for longer than the deadline, during a model call: the turn goes on', () =>
    using('postgres', { budget: { deadline: '10s' } }, async ({ client, settings, logs }, name) => {
      const setReadOnly = (value: string) =>
        administer(
          SERVER,
          `ALTER DATABASE ${name} SET default_transaction_read_only = ${value}`,
          `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`,
        );
      let isReadOnly = false;
      const failsOver = () => setReadOnly('on').then(() => ((isReadOnly = true), refund(20_00)));
      const started = desk.open(client, 'desk', [failsOver, say('There you are.')]);
      await eventually(() => isReadOnly && logs.some(({ where }) => where === 'the journal'));

      const reader = await connect(settings);
      expect([...(await reader.tickets.list().finally(() => reader.close()))]).toMatchObject([
        { status: 'working' },
      ]);
      await sleep(10_500);
      await setReadOnly('off');

      const ticket = await started;
      const done = await client.tickets.wait(ticket);
      expect(outcomes(done)).toEqual(['replied']);
      expect(desk.model.requestsOf(ticket)).toHaveLength(2);
      expect(desk.refundsOf(ticket)).toHaveLength(1);
    }),
  );
});

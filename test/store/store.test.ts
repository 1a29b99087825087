import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import sql, { raw } from 'sql-template-tag';
import { Change } from '../../src/core/journal/change.ts';
import { emptyState } from '../../src/core/journal/fold.ts';
import { WriteConflict } from '../../src/store/database.ts';
import { listTickets } from '../../src/store/lists.ts';
import { setPause } from '../../src/store/pauses.ts';
import { openStore, type Store } from '../../src/store/store.ts';
import { DATABASES, freshDatabase as directDatabase } from '../support/harness.ts';
import { createDatabase, findPgBouncer, startPgBouncer } from '../support/postgres.ts';

const POSTGRES = process.env.TEST_DATABASE_URL;
const pooler = POSTGRES && findPgBouncer() ? await startPgBouncer(POSTGRES) : undefined;
afterAll(() => pooler?.stop());

async function freshDatabase(kind) {
  if (kind !== 'pgbouncer') return directDatabase(kind);
  const { databaseUrl, remove } = await createDatabase(POSTGRES);
  return { databaseUrl: pooler.through(databaseUrl), remove };
}

function opening(tenant: string, id: string, text = 'Hello', at = 1_000) {
  const change = new Change(emptyState(`${tenant}/${encodeURIComponent(id)}`), at);
  const principal = { tenant, id: 'c-1', scopes: [] };
  change.append({ type: 'ticket_opened', agent: 'desk', principal, shadow: false, body: { context: {} } });
  change.append({ type: 'message_received', inputId: 'in-1', body: { id: 'm-1', text } });
  return change;
}

describe.each([...DATABASES, ...(pooler ? ['pgbouncer'] : [])])('the store on %s', (kind) => {
  let database: Awaited<ReturnType<typeof freshDatabase>>;
  let store: Store;
  beforeAll(async () => {
    database = await freshDatabase(kind);
    store = await openStore(database);
  });
  afterAll(async () => {
    await store.close();
    await database.remove();
  });

  test('is migrated once when several processes start together', async () => {
    const empty = await freshDatabase(kind);
    const program = `import { openStore } from './dist/store/store.js';
      await (await openStore({ databaseUrl: process.argv[1] })).close();`;
    const start = () =>
      promisify(execFile)(process.execPath, ['--input-type=module', '-e', program, empty.databaseUrl]);
    await Promise.all([start(), start(), start(), start()]);

    const migrated = await openStore(empty);
    const names = sql`SELECT name FROM cs_migrations ORDER BY name`;
    expect(await migrated.db.query(names)).toEqual(await store.db.query(names));

    await migrated.db.atomically([sql`INSERT INTO cs_migrations VALUES ('from_the_future')`]);
    await migrated.close();
    await expect(openStore(empty)).rejects.toThrow('A newer release of Countersign');
    await empty.remove();
  });

  test("never runs one process's statement with another's values", async () => {
    const others = await Promise.all([1, 2, 3].map(() => openStore(database)));
    const ask = ({ db }, at) => db.query(sql`SELECT ${raw(`${at}`)} AS asker, ${`of ${at}`} AS value`);
    for (let round = 0; round < 5; round++)
      expect(await Promise.all(others.map(ask))).toEqual(
        others.map((_, at) => [{ asker: at, value: `of ${at}` }]),
      );
    await Promise.all(others.map((other) => other.close()));
  });

  test('gives back what was written', async () => {
    const change = opening('acme', 'round trip', "'; DROP TABLE cs_events; -- \0 \u202e 👩‍👩‍👧 $1 ?");
    await store.journal.commit(change);
    expect(await store.journal.events(change.state.key)).toEqual(change.events);
    expect(await store.journal.load(change.state.key)).toEqual(change.state);
  });

  test('lets one of several racing writers win, whole', async () => {
    const texts = ['a', 'b', 'c', 'd'];
    const results = await Promise.allSettled(
      texts.map((text) => store.journal.commit(opening('acme', 'race', text))),
    );
    const losers = results.filter((result) => result.status === 'rejected');

    expect(losers.map(({ reason }) => reason instanceof WriteConflict)).toEqual([true, true, true]);
    const winner = texts[results.findIndex(({ status }) => status === 'fulfilled')];
    expect((await store.journal.load('acme/race')).messages).toMatchObject([{ text: winner }]);
  });

  test('writes nothing of a change that overlooked a pause', async () => {
    await setPause(store.db, { agent: 'desk', tool: 'refund', tenant: 'paused', by: 'ops' });
    const [stopped, unaffected] = [opening('paused', 'T-1'), opening('unpaused', 'T-1')];
    for (const change of [stopped, unaffected]) change.assumedUnpaused.add('refund');

    await expect(store.journal.commit(stopped)).rejects.toThrow(WriteConflict);
    await store.journal.commit(unaffected);
    expect(await store.journal.events('paused/T-1')).toEqual([]);
    expect((await listTickets(store.db, { tenants: ['paused', 'unpaused'] })).rows).toMatchObject([
      { tenant: 'unpaused' },
    ]);
  });

  test('lets steps of many tickets share round trips, and fails only those that conflict', async () => {
    const opened = Array.from({ length: 12 }, (_, at) => opening(at === 5 ? 'halted' : 'grouped', `T-${at}`));
    for (const change of opened) await store.journal.commit(change);
    const stepOf = ({ state }) => {
      const change = new Change(state, 2_000);
      if (state.turns.length === 0) change.append({ type: 'turn_started', turnId: 't', cause: 'message' });
      else change.append({ type: 'model_started', stepId: `s-${state.seq}` });
      change.assumedUnpaused.add('');
      return change;
    };
    for (const change of opened) await store.journal.commit(stepOf(change));
    const commitAll = async () => {
      const ends = await Promise.allSettled(opened.map((each) => store.journal.commit(stepOf(each))));
      return ends.flatMap((end, at) => (end.status === 'rejected' ? [[at, end.reason.name]] : []));
    };

    const roundTrips = jest.spyOn(store.db, 'atomically');
    expect(await commitAll()).toEqual([]);
    expect(roundTrips).toHaveBeenCalledTimes(2);
    roundTrips.mockRestore();

    await setPause(store.db, { tenant: 'halted', by: 'ops' });
    await store.db.atomically([
      sql`DELETE FROM cs_events WHERE ticket = 'grouped/T-3' AND seq = 4`,
      sql`INSERT INTO cs_events VALUES ('grouped/T-8', 5, 'ticket_paused', 1500, '{}', NULL)`,
    ]);
    expect(await commitAll()).toEqual([3, 5, 8].map((at) => [at, 'WriteConflict']));
    const lastOf = async ({ state }) => (await store.journal.events(state.key)).at(-1).seq;
    expect(await Promise.all(opened.map(lastOf))).toEqual([5, 5, 5, 3, 5, 4, 5, 5, 5, 5, 5, 5]);
  });

  test('pages through ties without a gap or a repeat, and searches for text as it is', async () => {
    const ids = ['a%', 'a_', 'ab', 'B', 'é', 'z', '😀'];
    for (const id of ids) await store.journal.commit(opening('paged', id));

    const seen: string[] = [];
    let cursor: string | undefined;
    do {
      const page = await listTickets(store.db, { tenants: ['paged'], limit: 2, cursor });
      seen.push(...page.rows.map(({ id }) => id));
      cursor = page.nextCursor;
    } while (cursor);

    expect(seen).toEqual(['z', 'ab', 'a_', 'a%', 'B', '😀', 'é']);
    expect((await listTickets(store.db, { tenants: ['paged'], search: 'a%' })).rows).toMatchObject([
      { id: 'a%' },
    ]);
    expect((await listTickets(store.db, { tenants: [] })).rows).toEqual([]);
    await expect(listTickets(store.db, { cursor: 'nonsense' })).rejects.toThrow('cursor: is not one');
  });
});

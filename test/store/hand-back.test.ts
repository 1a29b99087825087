import { expect, test } from '@jest/globals';
import sql from 'sql-template-tag';
import { listTickets } from '../../src/store/lists.ts';
import { noteQueued } from '../../src/store/queued.ts';
import { openStore } from '../../src/store/store.ts';
import { DATABASES, freshDatabase } from '../support/harness.ts';

test.each(DATABASES)('on %s, an outage covers no ticket that brought workers down', async (kind) => {
  const database = await freshDatabase(kind);
  const store = await openStore(database);
  for (const [id, outcome, reason] of [
    ['away', 'model_unavailable', null],
    ['unpaid', 'model_unavailable', 'no_credit'],
    ['crashing model', 'model_unavailable', 'worker_lost'],
    ['crashing tool', 'failed', 'worker_lost'],
  ]) {
    await noteQueued(store.db, id, { tenant: 'acme', id: 'ada', scopes: [] }, 'desk', 0);
    await store.db.atomically([
      sql`UPDATE cs_tickets SET status = 'with_people', handover = ${outcome}, handover_reason = ${reason}
          WHERE id = ${id}`,
    ]);
  }
  const ids = async (handedOverFor) =>
    (await listTickets(store.db, { handedOverFor })).rows.map(({ id }) => id).sort();
  expect(await ids('outage')).toEqual(['away', 'unpaid']);
  expect(await ids('worker_lost')).toEqual(['crashing model', 'crashing tool']);
  await store.close();
  await database.remove();
});

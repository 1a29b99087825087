import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import sql from 'sql-template-tag';
import { erase } from '../../src/client.ts';
import { reseal } from '../../src/operations/privacy/rotate.ts';
import { cipherFor } from '../../src/store/cipher.ts';
import { listTickets } from '../../src/store/lists.ts';
import { call, refundDesk, say, SUPPORT } from '../support/desk.ts';
import { DATABASES, type Harness, startHarness } from '../support/harness.ts';

const [OLD, NEW] = [0, 1].map(() => randomBytes(32).toString('base64'));

describe.each(DATABASES)('search on %s, with encryption', (database) => {
  const desk = refundDesk();
  let harness: Harness;

  async function open(id, customer, script, context = {}) {
    desk.model.script(id, script);
    const principal = { tenant: 'acme', id: customer, scopes: ['orders:read', 'refunds:write'] };
    await harness.client.tickets.start({ agent: 'desk', id, principal, context, message: `About ${id}` });
    await harness.client.tickets.wait({ tenant: 'acme', id });
  }
  const found = async (search, filter = {}) =>
    (await harness.client.tickets.list({ search, ...filter })).map(({ id }) => id);
  const foundWith = async (keys, search) =>
    (await listTickets(harness.store.db, { search }, cipherFor(keys))).rows.map(({ id }) => id);

  beforeAll(async () => {
    const tools = { getOrder: desk.getOrder(), refund: desk.refund({ resource: () => 'charge:ch_9XyZ' }) };
    const agents = { desk: desk.agent({ tools }) };
    harness = await startHarness({ database, agents, settings: { encryptionKeys: [OLD] } });
    const handoff = call('handoff', { reason: 'Asked' });
    await open('T-5037', 'Ada.Lovelace', [call('getOrder', { orderId: 'ORD-88231' }), handoff]);
    await open('Größe-100%', 'ÉLODIE', [call('refund', { orderId: 'A-1', cents: 5_00 }), say()]);
    await open('T-9', 'bo', [handoff], { parcel: 'JD014600' });
  });
  afterAll(() => harness.stop());

  test.each([
    ['5037', 'T-5037'],
    ['ada', 'T-5037'],
    [' LOVE ', 'T-5037'],
    ['élod', 'Größe-100%'],
    ['GRÖSSE', 'Größe-100%'],
    ['%', 'Größe-100%'],
    ['ORD-88231', 'T-5037'],
    ['#ord88231', 'T-5037'],
    ['ord 88231', 'T-5037'],
    ['88231', 'T-5037'],
    ['a-1', 'Größe-100%'],
    ['ch_9xyz', 'Größe-100%'],
    ['jd014600', 'T-9'],
  ])('"%s" finds %s alone', async (search, id) => {
    expect(await found(search)).toEqual([id]);
  });

  test('finds nothing else, and nothing of another tenant', async () => {
    for (const search of ['A-2', 'ORD-88232', 'ord 500', '_', "'"]) expect(await found(search)).toEqual([]);
    expect(await found('88231', { tenants: ['globex'] })).toEqual([]);
  });

  test('the inbox has the longest wait first, and the latest message', async () => {
    const { tickets } = harness.client;
    const { principal } = await tickets.get({ tenant: 'acme', id: 'T-5037' });
    await tickets.send(
      { id: 'T-5037', principal, message: { id: 'm-2', text: 'Anyone there?' } },
      { wait: '100s' },
    );
    await tickets.assign({ tenant: 'acme', id: 'T-9' }, { approver: SUPPORT, assignee: SUPPORT.id });
    const ids = async (filter) => (await tickets.inbox(filter)).map(({ ticket }) => ticket.id);
    expect(await tickets.inbox()).toMatchObject([
      { ticket: { id: 'T-5037' }, latest: { from: 'customer', text: 'Anyone there?' } },
      { ticket: { id: 'T-9' } },
    ]);
    expect([await ids({ assignee: SUPPORT.id }), await ids({ assignee: null })]).toEqual([
      ['T-9'],
      ['T-5037'],
    ]);
  });

  test('the database alone confirms no word, and an erasure leaves none', async () => {
    expect(JSON.stringify(await harness.store.db.query(sql`SELECT * FROM cs_tickets`))).not.toMatch(
      /jd014600/i,
    );
    expect(await foundWith([], 'jd014600')).toEqual([]);

    await erase({ tenant: 'acme', customer: 'bo' }, harness.settings);
    expect(await found('jd014600')).toEqual([]);
    expect(await harness.store.db.query(sql`SELECT terms FROM cs_tickets WHERE id = 'T-9'`)).toEqual([
      { terms: '' },
    ]);
    expect(await harness.store.journal.firstMessages(['acme/T-9', 'acme/T-5037'])).toEqual(
      new Map([['acme/T-5037', 'About T-5037']]),
    );
  });

  test('works during a rotation, and after it with the new key alone', async () => {
    await harness.stopWorker();
    expect(await foundWith([NEW, OLD], '88231')).toEqual(['T-5037']);
    await reseal(harness.store.db, cipherFor([NEW, OLD])!);
    expect(await foundWith([NEW], '88231')).toEqual(['T-5037']);
    expect(await foundWith([OLD], '88231')).toEqual([]);
    expect(await foundWith([NEW, OLD], 'jd014600')).toEqual([]);
  });
});

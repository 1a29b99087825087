import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { bigRefund, shown, startApi } from '../server/support.ts';
import { call } from '../support/desk.ts';
import { DATABASES, eventually } from '../support/harness.ts';

// The browser tests run on SQLite. These run the console's own queries on both databases.
describe.each(DATABASES)('on %s', (database) => {
  let api, lead;
  beforeAll(async () => {
    api = await startApi(database);
    lead = await api.staff(['lead']);
  });
  afterAll(() => api.stop());

  test('the inbox pages from the longest wait to the answered, and an ordinary handover is no incident', async () => {
    for (const id of ['c', 'b', 'a']) await api.open([call('handoff', { reason: 'Asked' })], { id });
    await lead.post('/v1/tickets/acme/c/replies', { text: 'On it' });
    await lead.post('/v1/tickets/acme/b/assign', { assignee: lead.id });
    const page = async (query) => (await lead.get(`/v1/handovers?${query}`)).body;
    const ids = ({ items }) => items.map(({ ticket }) => ticket.id);

    const first = await page('limit=2');
    const second = await page(`cursor=${first.nextCursor}`);
    expect([ids(first), ids(second)]).toEqual([['b', 'a'], ['c']]);
    expect(second.items[0].latest).toMatchObject({ from: 'staff', text: 'On it' });
    expect(ids(await page(`assignee=${lead.id}`))).toEqual(['b']);
    expect(ids(await page('unassigned=true'))).toEqual(['a', 'c']);
    expect(await page(`unassigned=true&assignee=${lead.id}`)).toMatchObject({ code: 'invalid_input' });
    expect((await lead.get('/v1/incidents')).body).toEqual({ waiting: [], handedOver: [] });
  });

  test("a card has the customer's earlier rejection, and the count is of what the caller can sign", async () => {
    const [rejected] = (await api.open([bigRefund()], { customer: 'ada' })).requests;
    await lead.post(`/v1/approvals/${rejected.id}/reject`, { ...shown(rejected), note: 'Fraud' });
    const [again] = (await api.open([bigRefund(70_00)], { customer: 'ada' })).requests;
    expect((await lead.get(`/v1/approvals/${again.id}`)).body.refusals).toMatchObject([
      { id: rejected.id, note: 'Fraud' },
    ]);

    const waiting = async (who) => (await who.get('/v1/counts?mine=true')).body.approvals;
    expect([await waiting(lead), await waiting(await api.staff(['viewer']))]).toEqual([1, 0]);

    const { id } = await api.open([], { customer: 'bo' });
    await lead.post(`/v1/tickets/acme/${id}/proposals`, {
      tool: 'refund',
      input: { orderId: 'A-1', cents: 80_00 },
    });
    const other = await api.staff(['lead']);
    await eventually(async () => (await waiting(other)) === 2);
    expect(await waiting(lead)).toBe(1);
  });
});

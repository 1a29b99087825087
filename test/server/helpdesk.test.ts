import { afterAll, beforeAll, expect, test } from '@jest/globals';
import sql from 'sql-template-tag';
import { call } from '../support/desk.ts';
import { type Api, bigRefund, shown, startApi } from './support.ts';

let api: Api;
let helpdesk;
beforeAll(async () => {
  api = await startApi();
  helpdesk = await api.helpdesk();
});
afterAll(() => api.stop());

test.concurrent(
  'a helpdesk works a ticket in the names of its staff, and the record names its key',
  async () => {
    const { path, principal, ...ticket } = await api.open([]);
    const as =
      (staff: string) =>
      async (route: string, body = {}) =>
        (await helpdesk.post(`${path}/${route}`, { staff, ...body })).body;
    const [zoe, max] = [as('zoë'), as('max')];
    await zoe('take-over');
    await zoe('assign', { assignee: 'zoë' });
    // A repeat adds no second note.
    for (const _ of [1, 2]) await zoe('notes', { text: 'Mine' });
    await helpdesk.post(`${path}/messages`, { principal, message: { id: 'm-2', text: 'Hello?' } });
    const { seq: seen, ...before } = (await helpdesk.get(path)).body;
    expect(before).toMatchObject({ takenOverBy: { id: 'zoë' }, assignee: 'zoë', unread: 1 });
    await zoe('read', { seen });
    expect((await helpdesk.get(path)).body.unread).toBe(0);
    await zoe('replies', { text: 'I am here.', seen });
    expect(await max('replies', { text: 'So am I.', seen })).toMatchObject({
      status: 409,
      reason: 'colleague_replied',
    });
    expect(await zoe('hand-back')).toEqual({ result: 'accepted' });
    await api.client.tickets.wait(ticket);
    await zoe('resolve');

    const by = { kind: 'staff', id: 'zoë', roles: [`relay:${helpdesk.id}`] };
    const after = (await helpdesk.get(path)).body;
    expect(after).toMatchObject({ status: 'resolved', resolution: { how: 'by_staff', by }, notes: [{ by }] });
    expect(after.conversation.filter(({ from }) => from === 'staff')).toMatchObject([
      { text: 'I am here.', by },
    ]);
  },
);

test.concurrent('it never approves, proposes or settles, whomever it names', async () => {
  const ticket = await api.open([call('lost', { orderId: 'A-2', cents: 1_00 }), bigRefund()]);
  const {
    requests: [request],
    effects: [effect],
    path,
  } = ticket;
  for (const [route, body] of [
    [`/v1/approvals/${request.id}/approve`, shown(request)],
    [`${path}/proposals`, { tool: 'refund', input: { orderId: 'A-1', cents: 1_00 } }],
    [`/v1/effects/${effect.id}/settle`, { digest: effect.digest, status: 'committed', evidence: 'Seen' }],
  ])
    expect((await helpdesk.post(route, { ...body, staff: 'lee' })).status).toBe(403);
  expect((await helpdesk.post(`${path}/notes`, { staff: 'lee', roles: ['lead'], text: 'Hm' })).status).toBe(
    400,
  );
  expect((await api.client.tickets.get(ticket)).seq).toBe(ticket.seq);
});

test.concurrent(
  'a relay takes the grant as it was made and a name, and a session names nobody else',
  async () => {
    const ticket = await api.open([]);
    const [plain, promoted, person] = [
      await api.backend(),
      await api.backend(),
      await api.staff(['support']),
    ];
    await api.store.db.query(
      sql`UPDATE cs_api_keys SET grants = replace(grants, '"relay":false', '"relay":true') WHERE id = ${promoted.id}`,
    );
    for (const [who, route, body, status, detail] of [
      [plain, 'resolve', { staff: 'zoë' }, 403, /--relay/],
      [plain, 'cancel', { staff: 'zoë' }, 403, /--relay/],
      [promoted, 'take-over', { staff: 'zoë' }, 403, /No trusted signing key/],
      [helpdesk, 'take-over', {}, 400, /name the member of staff/],
      [person, 'take-over', { staff: 'zoë' }, 400, /its own name/],
    ])
      expect((await who.post(`${ticket.path}/${route}`, body)).body).toMatchObject({
        status,
        detail: expect.stringMatching(detail),
      });
    expect((await api.client.tickets.get(ticket)).seq).toBe(ticket.seq);
  },
);

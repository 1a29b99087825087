// Every route, tried by everyone who must not get through it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import sql, { raw } from 'sql-template-tag';
import { ApiKeys } from '../../src/apps/server/access/api-keys.ts';
import { call, say } from '../support/desk.ts';
import { type Api, bigRefund, caller, PHOTO, ROUTES, SCOPES, shown, startApi } from './support.ts';

const CANARY = 'canary';
const SMALL = { orderId: 'A-2', cents: 5_00 };

const keyOf = ({ method, path }) => `${method} ${path}`;
const GUARDED = ROUTES.filter(({ audience }) => audience !== 'anyone').map(
  (route) => [keyOf(route), route] as const,
);
const where = (isWanted: (route) => boolean) => GUARDED.filter(([, route]) => isWanted(route));

/** The rest is open to any member of the tenant's staff. */
const NEEDS_A_ROLE = /^POST \/v1\/(approvals(?!.*preview)|effects|pauses)/;

let api: Api;
let samples: Record<string, { id?: string; body?: object }>;
let attachment: string;
let callers;
let before;

beforeAll(async () => {
  const persona = { label: CANARY, agent: 'desk', principal: { tenant: 'acme', id: CANARY, scopes: SCOPES } };
  api = await startApi('sqlite', { playground: [persona] });
  const unbacked = say(`${CANARY}: $987.00`);
  const script = [call('lost', { orderId: 'A-1', cents: 1_00 }), unbacked, unbacked];
  const start = (name) => ({
    id: `${CANARY}-${name}`,
    customer: `${CANARY}-${name}`,
    message: { id: 'm-1', text: CANARY, attachments: [PHOTO] },
  });
  const [ticket, waiting] = await Promise.all([
    api.open(script, start('stuck')),
    api.open([bigRefund(), call('confirmed', SMALL)], start('waiting')),
    api.open([call('handoff', { reason: CANARY })], start('handed-over')),
  ]);
  const pause = { agent: 'desk', tool: 'getOrder', tenant: 'acme' };
  await api.client.pauses.set({ ...pause, by: CANARY });
  // So that the tenant has an incident to leak.
  await api.client.pauses.set({ agent: 'shadow', tenant: 'acme', by: CANARY });
  await api.client.tickets.start({
    agent: 'shadow',
    id: CANARY,
    principal: persona.principal,
    message: CANARY,
  });
  await api.client.tickets.wait(
    { tenant: 'acme', id: CANARY },
    { until: ({ status }) => status === 'paused' },
  );

  const [[effect], [draft], [request, confirmation]] = [ticket.effects, ticket.drafts, waiting.requests];
  attachment = ticket.conversation[0].attachments[0].id;
  const decision = { id: request.id, body: shown(request) };
  const onEffect = { id: effect.id, body: { digest: effect.digest } };
  const confirm = {
    id: confirmation.id,
    body: { ...shown(confirmation), customer: waiting.customer, verdict: 'approve' },
  };
  const onTicket = (body = {}) => ({ id: ticket.id, body });
  const message = { id: 'm-2', text: 'More' };
  // In an order in which the right caller can send them all.
  samples = {
    ...Object.fromEntries(where(({ method }) => method === 'GET').map(([key]) => [key, { id: ticket.id }])),
    'GET /v1/approvals/:id': { id: request.id },
    'GET /v1/confirmations/:id/link': { id: confirmation.id },
    'GET /v1/effects/:id': { id: effect.id },
    'POST /v1/approvals/:id/preview': { id: request.id, body: { input: SMALL } },
    'POST /v1/approvals/:id/revoke': decision,
    'POST /v1/approvals/:id/edit': {
      ...decision,
      body: { ...decision.body, input: { orderId: 'A-1', cents: 1 } },
    },
    'POST /v1/approvals/:id/approve': decision,
    'POST /v1/approvals/:id/reject': decision,
    'POST /v1/confirmations/:id': confirm,
    'POST /v1/playground/confirmations/:id': confirm,
    'POST /v1/effects/:id/recheck': onEffect,
    'POST /v1/effects/:id/resend': onEffect,
    'POST /v1/effects/:id/settle': {
      ...onEffect,
      body: { ...onEffect.body, status: 'committed', evidence: 'Seen' },
    },
    'POST /v1/drafts/:id/send': { id: draft.id, body: {} },
    'POST /v1/drafts/:id/drop': { id: draft.id, body: {} },
    'POST /v1/tickets': { body: { ...ticket.start, message } },
    'POST /v1/playground/messages': { body: { ...ticket.start, message } },
    'POST /v1/tickets/:tenant/:id/messages': onTicket({ principal: ticket.principal, message }),
    'POST /v1/tickets/:tenant/:id/take-over': onTicket(),
    'POST /v1/tickets/:tenant/:id/replies': onTicket({ text: 'Hi' }),
    'POST /v1/tickets/:tenant/:id/notes': onTicket({ text: 'Hm' }),
    'POST /v1/tickets/:tenant/:id/assign': onTicket({ assignee: 'sam' }),
    'POST /v1/tickets/:tenant/:id/read': onTicket(),
    'POST /v1/tickets/:tenant/:id/preview': onTicket({ tool: 'refund', input: SMALL }),
    'POST /v1/tickets/:tenant/:id/proposals': onTicket({ tool: 'refund', input: SMALL }),
    'POST /v1/tickets/:tenant/:id/update': onTicket({ locale: 'de' }),
    'POST /v1/tickets/:tenant/:id/facts': onTicket({ id: 'f-1', text: 'It has arrived' }),
    'POST /v1/tickets/:tenant/:id/rating': onTicket({ score: 5 }),
    'POST /v1/playground/tickets/:tenant/:id/rating': onTicket({ score: 5 }),
    'POST /v1/tickets/:tenant/:id/resolve': onTicket(),
    'POST /v1/tickets/:tenant/:id/hand-back': onTicket(),
    'POST /v1/handovers/hand-back': { body: { tenant: 'acme', handedOverFor: 'handoff_requested' } },
    'POST /v1/tickets/:tenant/:id/cancel': onTicket(),
    'POST /v1/pauses': { body: { ...pause, tool: 'refund' } },
    'POST /v1/pauses/lift': { body: pause },
    'POST /v1/logout': { body: {} },
  };

  const everything = ['lead', 'support', 'admin'];
  callers = {
    staff: await api.staff(everything),
    backend: await api.backend(),
    helpdesk: await api.helpdesk(),
    viewer: await api.staff(['viewer']),
    narrowKey: await api.helpdesk(['acme'], ['orders:read']),
    foreignStaff: await api.staff(everything, ['globex']),
    foreignKey: await api.helpdesk(['globex']),
    revokedKey: await api.backend(),
    loggedOut: await api.staff(everything),
  };
  await new ApiKeys(api.store.db, api.settings).revoke(callers.revokedKey.id);
  await callers.loggedOut.post('/v1/logout');
  before = await snapshot();
});
afterAll(() => api.stop());

/** Everything but the record of refused orders, which are journalled on purpose. */
async function snapshot() {
  const rows = (from: string) => api.store.db.query(sql`SELECT ${raw(from)} ORDER BY 1, 2`);
  return Promise.all([
    rows(`* FROM cs_events WHERE type <> 'input_answered' OR envelope ->> 'result' <> 'forbidden'`),
    rows('ticket, status, unread FROM cs_tickets'),
    ...['requests', 'effects', 'drafts', 'pauses', 'logins', 'api_keys'].map((table) =>
      rows(`* FROM cs_${table}`),
    ),
  ]);
}

const pathOf = (route, id = samples[keyOf(route)].id) =>
  route.path.replace(':tenant', 'acme').replace(':id', id).replace(':attachment', attachment);
const attempt = (who, route, id?) => who.send(route.method, pathOf(route, id), samples[keyOf(route)].body);
const entitled = (route) => (route.audience === 'backend' ? callers.backend : callers.staff);

async function refusal(who, route, id?) {
  const { status, body } = await attempt(who, route, id);
  expect(status).toBeGreaterThanOrEqual(400);
  expect(JSON.stringify(body)).not.toContain(CANARY);
  return body;
}

test('only health, login, signed links and the OpenAPI document are open, and every other route is in the table', () => {
  expect(ROUTES.filter(({ audience }) => audience === 'anyone').map(keyOf)).toEqual(
    ['health', 'openapi.json', 'login', 'login/link', 'login/oidc', 'login/callback', 'confirm']
      .map((path) => `GET /v1/${path}`)
      .concat('POST /v1/confirm'),
  );
  expect(new Set(Object.keys(samples))).toEqual(new Set(GUARDED.map(([key]) => key)));
});

describe('nothing changes or leaks', () => {
  afterEach(async () => assert.deepEqual(await snapshot(), before));

  test.each(GUARDED)('without a live credential: %s', async (_key, route) => {
    const { url } = api.server;
    const sessionAsKey = caller(url, {
      authorization: `Bearer ${callers.staff.headers.cookie.split('=')[1]}`,
    });
    const keyAsSession = caller(url, { cookie: `countersign_session=${callers.backend.secret}` });
    for (const who of [api.anonymous, callers.revokedKey, callers.loggedOut, sessionAsKey, keyAsSession])
      expect(await refusal(who, route)).toMatchObject({ status: 401, code: 'unauthenticated' });
  });

  test.each(where(({ audience }) => audience !== 'both'))(
    'with the wrong kind of credential: %s',
    async (_key, route) => {
      const who = { staff: callers.helpdesk, helpdesk: callers.backend, backend: callers.staff }[
        route.audience
      ];
      expect(await refusal(who, route)).toMatchObject({ status: 403, code: 'forbidden' });
    },
  );

  test.each(where((route) => NEEDS_A_ROLE.test(keyOf(route))))(
    'with the wrong role: %s',
    async (_key, route) => {
      expect(await refusal(callers.viewer, route)).toMatchObject({ status: 403, code: 'forbidden' });
    },
  );

  test.each(where(({ audience }) => audience !== 'staff'))(
    'with a key of too few scopes: %s',
    async (_key, route) => {
      expect((await refusal(callers.narrowKey, route)).code).toBe(
        route.path.includes(':id') ? 'not_found' : 'forbidden',
      );
    },
  );

  test.each(where(({ method, audience }) => method === 'POST' && audience !== 'backend'))(
    "without the session's own CSRF token: %s",
    async (_key, route) => {
      const { cookie } = callers.staff.headers;
      for (const headers of [{ cookie }, { ...callers.viewer.headers, cookie }])
        expect((await refusal(caller(api.server.url, headers), route)).code).toBe('csrf_mismatch');
    },
  );

  const foreigners = ({ audience }) =>
    ({
      staff: [callers.foreignStaff],
      backend: [callers.foreignKey],
      helpdesk: [callers.foreignStaff, callers.foreignKey],
      both: [callers.foreignStaff, callers.foreignKey],
    })[audience];

  test.each(where(({ path }) => path.includes(':id')))(
    "another tenant's record looks like none: %s",
    async (_key, route) => {
      for (const who of foreigners(route)) {
        const answer = await refusal(who, route);
        expect(answer.status).toBe(404);
        expect(answer).toEqual(await refusal(entitled(route), route, 'no-such-id'));
      }
    },
  );

  test.each(
    where(({ method, path, name }) => method === 'POST' && !path.includes(':id') && name !== 'logOut'),
  )('a write into another tenant: %s', async (_key, route) =>
    expect((await refusal(foreigners(route)[0], route)).code).toBe('forbidden'),
  );

  test.each(where(({ method, path, event }) => method === 'GET' && !path.includes(':id') && !event))(
    "a list holds nothing of another tenant's: %s",
    async (_key, route) => {
      const [own, foreign] = await Promise.all(
        [callers.staff, callers.foreignStaff].map((who) => attempt(who, route)),
      );
      expect(foreign.status).toBe(200);
      expect(JSON.stringify(foreign.body)).not.toMatch(/canary|acme/);
      // The agents are the same for every tenant.
      expect(JSON.stringify(own.body) === JSON.stringify(foreign.body)).toBe(route.name === 'listAgents');
    },
  );

  test.each(where(({ query }) => query))('nor can it be asked for by name: %s', async (_key, { path }) => {
    expect((await callers.foreignStaff.get(`${path}?tenant=acme`)).body.code).toBe('forbidden');
  });

  test('with Temporal down, each write that needs it gets 503, and reads go on', async () => {
    const hangsUp = createServer((socket) => socket.destroy());
    await once(hangsUp.listen(0, '127.0.0.1'), 'listening');
    const cutOff = await api.another({
      temporal: { address: `127.0.0.1:${(hangsUp.address() as AddressInfo).port}` },
    });
    try {
      const writes = where(({ method, path }) => method === 'POST' && !/pauses|logout/.test(path));
      const answers = await Promise.all(
        writes.map(([, route]) => attempt(entitled(route).at(cutOff.url), route)),
      );
      for (const { status, headers, body } of answers) {
        expect([status, body.code, headers.get('retry-after')]).toEqual([503, 'unavailable', '5']);
        expect(body.detail).not.toContain('127.0.0.1');
      }
      expect((await callers.staff.at(cutOff.url).get('/v1/approvals')).body.items).toHaveLength(2);
    } finally {
      await cutOff.stop();
      await once(hangsUp.close(), 'close');
    }
  });
});

test('the same requests get through for the right caller, so the refusals above were about access', async () => {
  for (const key of Object.keys(samples)) {
    const [, route] = GUARDED.find(([each]) => each === key)!;
    const { method, headers } = { ...route, ...entitled(route) };
    const body = JSON.stringify(samples[key].body);
    const init = { method, body, headers: { ...headers, 'content-type': 'application/json' } };
    const response = await fetch(api.server.url + pathOf(route), init);
    await response.body!.cancel();
    expect(`${key} ${response.status}`).toMatch(/ (200|409|422)$/);
  }
  expect(await snapshot()).not.toEqual(before);
});

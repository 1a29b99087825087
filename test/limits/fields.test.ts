// A field that the client does not know is an error that names it, before anything is sent or stored.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import sql from 'sql-template-tag';
import { connect, type Countersign, erase, generateKeys } from '../../src/client.ts';
import { resolveSettings } from '../../src/settings.ts';
import { openStore } from '../../src/store/store.ts';
import { LEAD } from '../support/desk.ts';
import { freshDatabase } from '../support/harness.ts';

const principal = { tenant: 'acme', id: 'c-1', scopes: [] };
const ticket = { tenant: 'acme', id: 'T-1' };
const message = { id: 'm-1', text: 'Hello' };
const request = {
  id: 'r',
  ticket,
  principal,
  tool: 'refund',
  digest: 'd',
  summary: 's',
  expiresAt: '2030-01-01T00:00:00Z',
};
const by = { approver: LEAD };
const action = { ...by, tool: 'refund', input: {} };
const none = {};

/** For each method: the arguments that only name a record, and then those whose every field counts. */
const CALLS = {
  tickets: {
    start: [[], [{ agent: 'a', id: 'T-1', principal, message }, none]],
    send: [[], [{ id: 'T-1', principal, message }, none]],
    get: [[ticket], []],
    attachment: [[ticket, 'a'], []],
    inbox: [[], [none]],
    list: [[], [none]],
    wait: [[ticket], [none]],
    watch: [[ticket], [none]],
    events: [[ticket], [none]],
    resolve: [[ticket], [by]],
    cancel: [[ticket], [none]],
    update: [[ticket], [{ principal }]],
    tell: [[ticket], [message]],
    rate: [[ticket], [{ score: 5 }]],
    takeOver: [[ticket], [by]],
    handBack: [[ticket], [by]],
    handBackAll: [[], [{ handedOverFor: 'outage' }, by]],
    reply: [[ticket], [{ ...by, text: 'Hi' }]],
    note: [[ticket], [{ ...by, text: 'Hi' }]],
    assign: [[ticket], [{ ...by, assignee: null }]],
    markRead: [[ticket], [by]],
    preview: [[ticket], [action]],
    propose: [[ticket], [action]],
  },
  approvals: {
    list: [[], [none]],
    get: [['r'], []],
    approve: [[request], [by]],
    reject: [[request], [by]],
    revoke: [[request], [by]],
    edit: [[request], [{ ...by, input: {} }]],
    preview: [[request], [{ ...by, input: {} }]],
    link: [[request], [{ publicUrl: 'https://help.example.com' }]],
    sign: [[request], [{ ...by, verb: 'approve' }]],
  },
  effects: {
    list: [[], [none]],
    get: [['e'], []],
    recheck: [[request], [by]],
    resend: [[request], [by]],
    settle: [[request], [{ ...by, status: 'failed', evidence: 'Seen' }]],
    report: [['e'], [{ status: 'failed' }]],
  },
  drafts: { list: [[], [none]], get: [['d'], []], send: [[request], [by]], drop: [[request], [by]] },
  pauses: { list: [[], []], history: [[], []], set: [[], [{ by: 'ops' }]], lift: [[], [none]] },
  outbox: {
    subscribe: [[], [{ name: 'n', deliver() {} }]],
    status: [[], []],
    retry: [['n'], []],
    remove: [['n'], []],
  },
};

let place, settings, store, client: Countersign;
beforeAll(async () => {
  place = await freshDatabase();
  const { home, databaseUrl } = place;
  const temporal = { address: process.env.TEST_TEMPORAL_ADDRESS };
  settings = resolveSettings({ home, databaseUrl, temporal, signingKey: generateKeys().signingKey }, {});
  store = await openStore(settings);
  client = await connect(settings);
});
afterAll(async () => {
  await Promise.all([client.close(), store.close()]);
  await place.remove();
});

const REFUSED = { code: expect.stringMatching(/^invalid_/), message: expect.stringContaining('"colour"') };
const colour = 'red';

test('the table above has every method of the client', () => {
  for (const [part, methods] of Object.entries(CALLS))
    expect(Object.keys(client[part]).sort()).toEqual(Object.keys(methods).sort());
});

test.each(
  Object.entries(CALLS).flatMap(([part, methods]) =>
    Object.entries(methods).flatMap(([name, [named, objects]]) =>
      objects.map((_, at) => [part, name, [...named, ...objects.with(at, { ...objects[at], colour })]]),
    ),
  ),
)('%s.%s', async (part, name, args) => {
  const given = Reflect.apply(client[part][name], undefined, args);
  await expect(name === 'watch' ? given.next() : given).rejects.toMatchObject(REFUSED);
});

test.each([
  ['a principal', { principal: { ...principal, colour } }],
  ['a message', { message: { ...message, colour } }],
  [
    'an attachment',
    { message: { ...message, attachments: [{ name: 'a', data: Buffer.from('%PDF-'), colour }] } },
  ],
])('inside %s', async (_, fields) => {
  await expect(
    client.tickets.start({ agent: 'a', id: 'T-1', principal, message, ...fields }),
  ).rejects.toMatchObject(REFUSED);
  expect(await store.db.query(sql`SELECT ticket FROM cs_tickets UNION SELECT ticket FROM cs_blobs`)).toEqual(
    [],
  );
});

test('in a setting, or in what to erase', async () => {
  await expect(connect({ ...settings, colour })).rejects.toMatchObject(REFUSED);
  await expect(erase({ tenant: 'acme', ticket: 'T-1', colour }, settings)).rejects.toMatchObject({
    code: 'invalid_input',
  });
});

test('of one method, given to another', async () => {
  await expect(client.tickets.list({ outcome: 'replied' })).rejects.toThrow('"outcome"');
  await expect(client.tickets.resolve(ticket, { ...by, how: 'assumed' })).rejects.toThrow('"how"');
  await expect(client.effects.recheck(request, { ...by, evidence: 'Seen' })).rejects.toThrow('"evidence"');
});

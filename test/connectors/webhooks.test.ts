import { randomBytes, randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { erase } from 'countersign/client';
import { startWebhooks } from 'countersign/webhooks';
import sql from 'sql-template-tag';
import { Webhook } from 'standardwebhooks';
import { Queue } from '../../src/store/outbox-queue.ts';
import { DATABASES, eventually, startHarness } from '../support/harness.ts';
import { listen } from '../support/loopback.ts';
import { agentWith, lead, note, open } from './fixtures.ts';

const newSecret = () => `whsec_${randomBytes(32).toString('base64')}`;

describe.each(DATABASES)('on %s', (database) => {
  const cleanups = [];
  let client;
  let store;
  let settings;
  beforeAll(async () => {
    const harness = await startHarness({ agents: { desk: agentWith({ note }) }, database });
    ({ client, store, settings } = harness);
    cleanups.push(() => harness.stop());
  });
  afterAll(async () => {
    for (const cleanup of cleanups.reverse()) await cleanup();
  });

  /** A receiver with a tenant and a queue of its own. `answer` may return nothing, to stay silent. */
  async function endpoint(answer = (_post, _count): unknown => [204], options = {}) {
    const name = randomUUID();
    const secrets = [newSecret(), newSecret()];
    const posts = [];
    const errors = [];
    const server = await listen(async ({ headers, url }, body, response) => {
      const [payload] = secrets.map((secret) => new Webhook(secret).verify(body, headers));
      const post = { ...payload, id: headers['webhook-id'], path: url, at: Date.now() };
      const reply = await answer(post, posts.push(post));
      if (reply) response.writeHead(...reply).end();
    });
    cleanups.push(server.close);
    async function start() {
      const quick = {
        retryAfter: 10,
        pollEvery: 50,
        timeout: '5m',
        onError: (error) => errors.push(error.message),
      };
      const own = { url: `${server.url}/hook`, secret: secrets, name, tenants: [name] };
      const subscription = await startWebhooks({ countersign: client, ...own, ...quick, ...options });
      cleanups.push(() => subscription.stop());
      return subscription;
    }
    const status = async () => (await client.outbox.status()).find((queue) => queue.name === name);
    return {
      name,
      posts,
      errors,
      start,
      status,
      subscription: await start(),
      open: (call) => open(client, call, { tenant: name }),
      drained: () => eventually(async () => (await status()).waiting === 0),
    };
  }

  test('no row is written while nobody subscribes', async () => {
    expect((await (await open(client, 'Hello')).wait()).outcome).toBe('replied');
    expect(await store.db.query(sql`SELECT * FROM cs_outbox WHERE ticket LIKE 'acme/%'`)).toEqual([]);
  });

  test.concurrent(
    'passes on no reply that was written for an earlier principal, and tells of an erasure',
    async () => {
      const hook = await endpoint(undefined, { types: ['reply.ready', 'ticket.erased'] });
      await hook.subscription.stop();
      const { ticket, wait } = await hook.open({ name: 'note', input: { text: 'Private' } });
      await wait();
      await client.tickets.update(ticket, { principal: { tenant: hook.name, id: 'bo', scopes: [] } });
      await wait(({ settled, turns }) => settled && turns.length === 2);
      await hook.start();
      await hook.drained();
      await erase({ tenant: ticket.tenant, ticket: ticket.id }, settings);
      await hook.drained();

      expect(hook.posts.map(({ type, data }) => [type, Object.keys(data)])).toEqual([
        ['reply.ready', ['ticket', 'id']],
        ['reply.ready', ['ticket', 'id', 'reply']],
        ['ticket.erased', ['ticket', 'id']],
      ]);
    },
  );

  test.concurrent("tells a ticket's story in order, once, though two processes deliver", async () => {
    const hook = await endpoint();
    await hook.start();
    const { ticket, request, wait } = await hook.open({ name: 'note', input: { text: 'Hi', ask: {} } });
    await (await open(client, "Another tenant's")).wait();
    await client.approvals.approve(await request(), { approver: lead(hook.name) });
    await wait(({ settled, turns }) => settled && turns.length === 2);
    await hook.drained();

    expect(hook.posts).toMatchObject([
      { type: 'approval.requested', data: { ticket, request: { summary: 'Note: Hi' } } },
      { type: 'reply.ready', data: { reply: { text: expect.stringContaining('waiting for approval') } } },
      { type: 'approval.decided', data: { request: { signatures: [{ by: { id: 'grace' } }] } } },
      { type: 'effect.settled', data: { effect: { status: 'committed' } } },
      { type: 'reply.ready', data: { reply: { text: expect.stringContaining('Done: Note: Hi') } } },
    ]);
    expect(new Set(hook.posts.map(({ id }) => id)).size).toBe(5);
  });

  test.concurrent('tells of an unknown effect and a handover, and only of the chosen types', async () => {
    const hook = await endpoint(undefined, { types: ['effect.unknown', 'ticket.handed_over'] });
    await (await hook.open({ name: 'note', input: { text: 'doubt' } })).effect('unknown');
    await hook.drained();
    expect(hook.posts[0]).toMatchObject({ type: 'effect.unknown', data: { effect: { status: 'unknown' } } });

    await (await hook.open({ name: 'handoff', input: { reason: 'Asked' } })).wait();
    await hook.drained();
    expect(hook.posts.at(-1).data.handover).toMatchObject({ outcome: 'handoff_requested' });
    expect(hook.posts.map(({ type }) => type)).not.toContain('reply.ready');
  });

  test.concurrent('retries under one id, follows no redirect, and heeds Retry-After', async () => {
    const answers = [[500], [307, { location: '/elsewhere' }], [429, { 'retry-after': '1' }], [200]];
    const hook = await endpoint((_post, count) => answers[count - 1]);
    await (await hook.open('Hello')).wait();
    await hook.drained();
    expect(hook.posts).toMatchObject(answers.map(() => ({ id: hook.posts[0].id, path: '/hook' })));
    expect(hook.posts[3].at - hook.posts[2].at).toBeGreaterThanOrEqual(1000);
  });

  test.concurrent('a silent endpoint holds up no ticket, and its rows hold no content', async () => {
    const hook = await endpoint(() => undefined, { timeout: 200 });
    const { wait } = await hook.open({ name: 'note', input: { text: 'Private words' } });
    expect(await wait()).toMatchObject({ outcome: 'replied', effects: [{ status: 'committed' }] });
    await eventually(() => hook.errors.length >= 2 && hook.posts.length > 0);

    expect(hook.errors[0]).toBe('No answer within 200 ms');
    expect(new Set(hook.posts.map(({ type }) => type))).toEqual(new Set(['effect.settled']));
    const rows = await store.db.query(sql`SELECT * FROM cs_outbox WHERE subscriber = ${hook.name}`);
    expect(rows).toHaveLength(2);
    expect(JSON.stringify(rows)).not.toContain('Private');
    await hook.subscription.stop();
    await client.outbox.remove(hook.name);
    expect(await hook.status()).toBeUndefined();
  });

  test.concurrent('what happens while no process delivers is delivered later', async () => {
    const hook = await endpoint();
    await hook.subscription.stop();
    await (await hook.open('Hello')).wait();
    expect(await hook.status()).toMatchObject({ waiting: 1, parked: 0 });

    // As if a process had died in an attempt whose lease has since run out.
    await new Queue(store.db, hook.name).claim(1, 0);
    await hook.start();
    await hook.drained();
    expect(hook.posts).toMatchObject([{ type: 'reply.ready' }]);
  });

  test.concurrent(
    'a notice that keeps failing is parked, lets the next pass, and can be retried',
    async () => {
      let isBroken = true;
      const hook = await endpoint(({ type }) => [isBroken && type === 'effect.settled' ? 500 : 200], {
        giveUpAfter: 0,
      });
      await (await hook.open({ name: 'note', input: { text: 'Hi' } })).wait();
      await hook.drained();
      expect(await hook.status()).toMatchObject({ parked: 1 });

      isBroken = false;
      expect(await client.outbox.retry(hook.name)).toBe(1);
      await hook.drained();
      expect(hook.posts.map(({ type }) => type)).toEqual(['effect.settled', 'reply.ready', 'effect.settled']);
    },
  );

  test.concurrent('410 stops the queue', async () => {
    const hook = await endpoint(() => [410]);
    await hook.open('Hello');
    await eventually(() => hook.errors.length > 0);
    await (await hook.open('Hello again')).wait();
    expect(await hook.status()).toMatchObject({ waiting: 0, parked: 1 });
    expect(hook.posts).toHaveLength(1);
  });

  test.each([
    ['secret: must be whsec_', { secret: 'hunter2' }],
    ['url: must be an http or https URL', { url: 'backend/hook' }],
    ['types.0', { types: ['reply.sent'] }],
    ['retyAfter', { retyAfter: '1s' }],
  ])('bad options are named: %s', async (message, options) => {
    await expect(endpoint(undefined, options)).rejects.toThrow(message);
  });
});

// What happens to a ticket between an effect's first attempt and its next.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import sql from 'sql-template-tag';
import { failed, manual, TryAgainLater } from '../../src/index.ts';
import { call, gate, HANDED_OVER, LEAD, openRequest, refundDesk, repliesOf } from '../support/desk.ts';
import { eventually, type Harness, startHarness } from '../support/harness.ts';

const desk = refundDesk();
/** By ticket: the first attempt ends as this says, and the contexts of all attempts are kept. */
const firstAttempts = new Map<string, Promise<Error>>();
const contexts = new Map<string, object[]>();
const flaky = desk.refund({
  async run(_input, { ticket }) {
    contexts.set(ticket.id, [...(contexts.get(ticket.id) ?? []), ticket.context]);
    if (contexts.get(ticket.id)!.length === 1) throw await firstAttempts.get(ticket.id);
    return { refundId: 're_1' };
  },
});
const bounce = gate();
const delivered: string[] = [];
const channel = {
  recovery: manual(),
  run: ({ text }) =>
    text === HANDED_OVER ? void delivered.push(text) : bounce.opened.then(() => failed('refused')),
};
const agents = {
  bouncing: desk.agent({ channel }),
  flaky: desk.agent({ tools: { refund: flaky } }),
  paused: desk.agent({ tools: { refund: flaky } }),
  desk: desk.agent(),
};
let harness: Harness;
beforeAll(async () => void (harness = await startHarness({ agents })));
afterAll(() => harness.stop());

const refund = (cents: number) => call('refund', { orderId: 'A-1', cents });

/** A ticket whose refund's first attempt is out, and fails when told to. */
async function sending(agent: keyof typeof agents) {
  const failure = gate<Error>();
  const propose = ({ ticket }) => (firstAttempts.set(ticket.id, failure.opened), refund(20_00));
  const ticket = await desk.open(harness.client, agent, [propose], { context: { account: 'A' } });
  await eventually(() => contexts.has(ticket.id));
  return { ticket, fail: failure.open };
}

test.concurrent(
  'a resend gets the context of its allow, whatever the backend has changed since',
  async () => {
    const { ticket, fail } = await sending('flaky');
    await harness.client.tickets.update(ticket, { context: { account: 'B' } });
    fail(Object.assign(new Error('reset'), { code: 'ECONNRESET' }));

    expect((await harness.client.tickets.wait(ticket)).effects).toMatchObject([{ status: 'committed' }]);
    expect(contexts.get(ticket.id)).toEqual([{ account: 'A' }, { account: 'A' }]);
  },
);

test.concurrent('an effect that never left does not leave once its scope is gone', async () => {
  const { ticket, fail } = await sending('flaky');
  await harness.client.tickets.update(ticket, { principal: { ...ticket.principal, scopes: [] } });
  fail(new TryAgainLater());

  expect((await harness.client.tickets.wait(ticket)).effects).toMatchObject([
    { status: 'failed', code: 'missing_scope', attempts: 1 },
  ]);
});

test.concurrent('nor while its tool is paused', async () => {
  const { ticket, fail } = await sending('paused');
  await harness.client.pauses.set({ agent: 'paused', tool: 'refund', by: 'ops' });
  fail(new TryAgainLater());

  const held = await harness.client.tickets.wait(ticket, {
    until: ({ effects }) => effects[0]?.code === 'paused',
  });
  expect(held.effects).toMatchObject([{ status: 'sending', attempts: 1 }]);
});

test.concurrent('a customer who has written since a reply that bounces is told of the handover', async () => {
  const { tickets } = harness.client;
  const ticket = await desk.open(harness.client, 'bouncing', [
    { text: 'Hello.' },
    () => gate<never>().opened,
  ]);
  await tickets.wait(ticket, { until: ({ effects }) => effects[0]?.attempts === 1 });
  await tickets.send({ ...ticket, message: { id: 'm-2', text: 'Anyone there?' } });
  bounce.open();

  expect((await tickets.wait(ticket)).handover).toMatchObject({ reason: 'reply_not_delivered' });
  expect(delivered).toEqual([HANDED_OVER]);
});

test('an input that a fault of the database keeps out is not given up as poison', async () => {
  const { client, store, logs } = harness;
  const ticket = await desk.open(client, 'desk', [refund(60_00)]);
  const request = await openRequest(client, ticket);
  await store.db.atomically([
    sql`CREATE TRIGGER locked BEFORE UPDATE ON cs_requests BEGIN SELECT RAISE(ABORT, 'locked'); END`,
  ]);
  await client.approvals.approve(request, { approver: LEAD, wait: 0 });
  await eventually(() => logs.filter(({ where }) => where === 'the journal').length >= 3);
  await store.db.atomically([sql`DROP TRIGGER locked`]);

  expect(repliesOf(await client.tickets.wait(ticket)).join()).toContain('Done: Refund $60.00');
  expect((await client.tickets.events(ticket)).map(({ type }) => type)).not.toContain('input_attempted');
});

import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { z } from 'zod';
import { call, gate, openRequest, refundDesk, repliesOf, say } from '../support/desk.ts';
import { eventually, type Harness, startHarness } from '../support/harness.ts';

const desk = refundDesk();
const principal = { tenant: 'acme', id: 'c-1', scopes: ['orders:read', 'refunds:write'] };
let harness: Harness;
beforeAll(async () => {
  const bound = desk.agent({
    context: z.object({ order: z.string(), email: z.string().optional() }),
    tools: { getOrder: desk.getOrder({ bind: { orderId: 'order' } }) },
  });
  harness = await startHarness({ agents: { desk: desk.agent(), bound } });
});
afterAll(() => harness.stop());

test.concurrent('messages that come during a turn are read together in the next', async () => {
  const { tickets } = harness.client;
  const [thinking, done] = [gate(), gate()];
  const slow = () => (thinking.open(), done.opened.then(() => say('First.')));
  const ticket = await desk.open(harness.client, 'desk', [slow, say('Second.')]);
  await thinking.opened;
  for (const id of ['m-2', 'm-3', 'm-2']) await tickets.send({ ...ticket, message: { id, text: id } });
  done.open();

  expect(repliesOf(await tickets.wait(ticket))).toEqual(['Second.']);
  expect(
    desk.model
      .requestsOf(ticket)[1]
      ?.messages.flatMap((message) => (message.role === 'customer' ? message.text : [])),
  ).toEqual(['Hello', 'm-2', 'm-3']);
});

test.concurrent('a refused start leaves nothing behind, and can be put right', async () => {
  const { tickets } = harness.client;
  const start = { agent: 'bound', id: 'refused', principal, message: 'Hello' };
  expect(await tickets.start({ ...start, agent: 'nobody' })).toEqual({
    result: 'refused',
    reason: 'unknown_agent',
  });
  expect(await tickets.start(start)).toEqual({
    result: 'refused',
    reason: 'invalid_context: order (invalid_type)',
  });
  await expect(tickets.get({ tenant: 'acme', id: 'refused' })).rejects.toMatchObject({ code: 'not_found' });
  await expect(
    tickets.send({ id: start.id, principal, message: { id: 'm', text: 'Hi' } }),
  ).rejects.toMatchObject({
    code: 'not_found',
  });

  expect(await tickets.start({ ...start, context: { order: 'A-1' } })).toEqual({ result: 'accepted' });
});

test.concurrent('a later message must be for the same agent, principal and context', async () => {
  const { tickets } = harness.client;
  const start = { agent: 'bound', id: 'fixed', principal, context: { order: 'A-1' }, message: 'Hello' };
  await tickets.start(start);
  const reasonFor = async (fields: object) =>
    (await tickets.start({ ...start, message: 'Again', ...fields })).reason;

  expect(await reasonFor({ agent: 'desk' })).toBe('ticket_mismatch');
  expect(await reasonFor({ context: { order: 'A-2' } })).toBe('ticket_mismatch');
  expect(await reasonFor({ principal: { ...principal, scopes: [] } })).toBe('ticket_mismatch');
  expect(await reasonFor({ principal: { ...principal, id: 'c-2' } })).toBe('wrong_principal');
  expect(
    await reasonFor({ principal: { ...principal, scopes: ['admin', ...principal.scopes] } }),
  ).toBeUndefined();
  expect((await tickets.get({ tenant: 'acme', id: 'fixed' })).principal).toEqual({
    ...principal,
    scopes: ['admin', ...principal.scopes],
  });
});

test.concurrent('of the context, the model sees only what its tools bind', async () => {
  const context = { order: 'A-1', email: 'private@example.com' };
  const ticket = await desk.open(harness.client, 'bound', [], { context });
  await harness.client.tickets.wait(ticket);
  expect(desk.model.requestsOf(ticket)[0]?.messages).toEqual([
    { role: 'note', text: 'This ticket is about: {"order":"A-1"}' },
    { role: 'note', text: expect.stringMatching(/^Today is \d{4}-\d\d-\d\d/) },
    { role: 'customer', text: 'Hello' },
  ]);
});

test.concurrent('a malformed signal is answered in the journal, and holds nothing up', async () => {
  const { tickets } = harness.client;
  const ticket = await desk.open(harness.client, 'desk', [call('refund', { orderId: 'A-1', cents: 60_00 })]);
  await openRequest(harness.client, ticket);
  for (const input of [{ id: 'w' }, 'approve', { id: 'x', token: 7 }]) {
    await harness.workflowOf(ticket).signal('decision', input);
  }
  await tickets.send({ ...ticket, message: { id: 'm-2', text: 'Any news?' } });

  const answers = (await tickets.events(ticket)).filter(({ type }) => type === 'input_answered');
  expect(answers).toMatchObject([1, 2, 3].map(() => ({ result: 'invalid', reason: 'malformed' })));
});

test.concurrent('cancelling the workflow closes the ticket, and voids its request', async () => {
  const { tickets } = harness.client;
  const ticket = await desk.open(harness.client, 'desk', [call('refund', { orderId: 'A-1', cents: 60_00 })]);
  await openRequest(harness.client, ticket);
  await harness.workflowOf(ticket).cancel();
  const closed = await tickets.wait(ticket, { until: ({ status }) => status === 'closed' });

  expect(closed).toMatchObject({ outcome: 'cancelled', actions: [{ tool: 'refund', status: 'voided' }] });
  expect(repliesOf(closed)).toEqual(['Not done, withdrawn: Refund $60.00 on A-1']);
  expect(await tickets.send({ ...ticket, message: { id: 'm-2', text: 'Hi' } })).toEqual({
    result: 'refused',
    reason: 'closed',
  });
  await eventually(async () => (await harness.workflowOf(ticket).describe()).status.name === 'COMPLETED');
});

test.concurrent('a watcher sees each state, and changing one changes nothing', async () => {
  const ticket = await desk.open(harness.client, 'desk', [say('Hi.')]);
  for await (const seen of harness.client.tickets.watch(ticket)) {
    seen.principal.id = 'someone else';
    if (seen.settled) break;
  }
  expect((await harness.client.tickets.get(ticket)).principal).toEqual(ticket.principal);
});

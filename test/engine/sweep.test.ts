import { afterEach, expect, test } from '@jest/globals';
import { ticketKey } from '../../src/common/identity.ts';
import { eraseOnRequest } from '../../src/operations/privacy/erase-ticket.ts';
import { claimDue } from '../../src/store/due.ts';
import { call, gate, openRequest, refundDesk, repliesOf, say } from '../support/desk.ts';
import { DATABASES, eventually, type Harness, startHarness } from '../support/harness.ts';

const desk = refundDesk();
const agents = { desk: desk.agent() };
let harness: Harness;
afterEach(() => harness.stop());

/** A ticket whose model is being asked, and answers when told to. */
async function thinking(...script) {
  const answer = gate();
  const [first, ...rest] = script;
  const ticket = await desk.open(harness.client, 'desk', [() => answer.opened.then(() => first), ...rest]);
  await eventually(() => desk.model.requestsOf(ticket).length === 1);
  return { ticket, answer: answer.open };
}

test.each(DATABASES)('on %s, work that no workflow knows of is still done, once', async (database) => {
  harness = await startHarness({ agents, database, worker: { wakeAfter: '1h' } });
  const { ticket, answer } = await thinking(call('refund', { orderId: 'A-1', cents: 20_00 }), say('Bye.'));
  await harness.workflowOf(ticket).terminate();
  answer();
  await eventually(async () => (await harness.client.tickets.get(ticket)).actions.length > 0);
  expect(await harness.client.tickets.get(ticket)).toMatchObject({ status: 'working', effects: [] });

  await harness.restartWorker(undefined, { wakeAfter: 300 });
  const done = await harness.client.tickets.wait(ticket);

  expect(done.turns).toMatchObject([{ outcome: 'replied', spent: { steps: 2, retries: 0 } }]);
  expect(desk.refundsOf(ticket)).toHaveLength(1);
});

test('a slow call that is woken again and again is made once', async () => {
  harness = await startHarness({ agents, worker: { wakeAfter: 100 } });
  const { ticket, answer } = await thinking(say('At last.'));
  const wakes = () => harness.logs.filter(({ msg }) => String(msg).startsWith('Waking'));
  await eventually(() => wakes().length >= 3);
  answer();

  const done = await harness.client.tickets.wait(ticket);
  expect(repliesOf(done)).toEqual(['At last.']);
  expect(done.turns).toMatchObject([{ spent: { steps: 1, retries: 0 } }]);
});

test.each(DATABASES)('on %s, only a ticket that is due is claimed, and by one worker', async (database) => {
  harness = await startHarness({ agents, database, worker: { wakeAfter: '1h', drain: 0 } });
  const { client, store, temporal, settings } = harness;
  await client.tickets.wait(await desk.open(client, 'desk', [say('Hello.')]));
  await openRequest(
    client,
    await desk.open(client, 'desk', [call('refund', { orderId: 'A-1', cents: 60_00 })]),
  );
  const erased = (await thinking()).ticket;
  await eraseOnRequest(
    { store, temporal, taskQueue: settings.taskQueue },
    { ticket: ticketKey(erased), agent: 'desk', customer: erased.principal.id },
  );
  const busy = (await thinking()).ticket;

  const before = Date.now() + 1;
  await eventually(() => Date.now() > before);
  expect(await claimDue(store.db, before - 3_600_000)).toEqual([]);
  const claims = await Promise.all([1, 2, 3].map(() => claimDue(store.db, before)));
  expect(claims.flat().map(({ ticket }) => ticket)).toEqual([ticketKey(busy)]);
});

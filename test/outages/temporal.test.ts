// The journal says when each ticket is due, so its timers outlive whatever happens in Temporal.
import { expect, test } from '@jest/globals';
import { ask, pending, reconcile } from 'countersign';
import { startTemporalServer } from '../../src/testing/temporal/server.ts';
import { call, openRequest, refundDesk, repliesOf } from '../support/desk.ts';
import { eventually, type Harness, startHarness } from '../support/harness.ts';

/** One ticket with a pending refund and one with a request, both of which only a timer can move on. */
async function lastWordsAfter(loss: (harness: Harness, tickets) => Promise<unknown>, settings?: object) {
  const desk = refundDesk();
  let isLost = false;
  const find = () => (isLost ? { refundId: 're_1' } : pending('re_1'));
  const tools = {
    slow: desk.refund({ run: () => pending('re_1'), recovery: reconcile(find, { landsWithin: '1m' }) }),
    asked: desk.refund({ policy: () => ask({ role: 'lead', expires: '15s' }) }),
  };
  const harness = await startHarness({ agents: { desk: desk.agent({ hold: undefined, tools }) }, settings });
  const { client } = harness;
  try {
    const open = (tool: string) => desk.open(client, 'desk', [call(tool, { orderId: 'A-1', cents: 20_00 })]);
    const slow = await open('slow');
    await client.tickets.wait(slow);
    const asked = await open('asked');
    await openRequest(client, asked);
    await loss(harness, [slow, asked]);
    const lostAt = Date.now();
    await eventually(() => Date.now() > lostAt + 1000);
    isLost = true;

    const lastWords = async (ticket, status: string) => {
      const until = ({ settled, actions }) => settled && actions[0].status === status;
      return repliesOf(await client.tickets.wait(ticket, { until, timeout: '100s' })).at(-1);
    };
    return [await lastWords(slow, 'committed'), await lastWords(asked, 'expired')];
  } finally {
    await harness.stop();
  }
}

const PAID_AND_EXPIRED = [
  expect.stringContaining('Done: Refund $20.00'),
  expect.stringContaining('Not done, the request expired'),
];

test.concurrent(
  'a pending effect is polled and a request expires, though their workflows are terminated',
  async () => {
    const terminate = ({ workflowOf }, tickets) =>
      Promise.all(tickets.map((ticket) => workflowOf(ticket).terminate()));
    expect(await lastWordsAfter(terminate)).toEqual(PAID_AND_EXPIRED);
  },
);

test.concurrent('and though Temporal comes back empty', async () => {
  let server = await startTemporalServer();
  const empty = async () => {
    await server.stop('SIGKILL');
    server = await startTemporalServer({ port: server.port });
  };
  const words = lastWordsAfter(empty, { temporal: { address: server.address } });
  expect(await words.finally(() => server.stop('SIGKILL'))).toEqual(PAID_AND_EXPIRED);
});

test.concurrent(
  '40 messages of 256 KiB of NUL, sent while no worker runs, are each journalled or refused',
  async () => {
    const desk = refundDesk();
    const harness = await startHarness({ agents: { desk: desk.agent() } });
    const { client } = harness;
    try {
      const ticket = await desk.open(client, 'desk', []);
      await client.tickets.wait(ticket);
      await harness.stopWorker();
      const ids = Array.from({ length: 40 }, (_, index) => `big-${index}`);
      const send = (id: string) =>
        client.tickets.send({ ...ticket, message: { id, text: '\0'.repeat(256 * 1024) } });
      for (const id of ids) expect(await send(id)).toEqual({ result: 'queued' });
      expect((await harness.workflowOf(ticket).describe()).historySize).toBeLessThan(100_000);

      await harness.restartWorker();
      const until = ({ conversation }) => conversation.filter(({ from }) => from === 'customer').length > 40;
      const { conversation } = await client.tickets.wait(ticket, { until, timeout: '100s' });
      expect(conversation.filter(({ text }) => text.length === 256 * 1024).map(({ id }) => id)).toEqual(ids);
    } finally {
      await harness.stop();
    }
  },
);

// `countersign worker` as a real process with no flags, which one ticket brings down or a deploy stops.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from '@jest/globals';
import { connect } from 'countersign/client';
import { startCli } from '../support/cli.ts';
import { startPayments } from '../support/payments.ts';
import { project } from '../support/scratch.ts';

const CONFIG = `
import { action, agent, allow, manual } from 'countersign';
import { z } from 'zod';

const refund = action({
  description: 'Refund an order',
  scope: 'refunds:write',
  input: z.object({ orderId: z.string() }),
  output: z.object({ id: z.string() }),
  facts: ({ orderId }) =>
    orderId === 'poison' ? new Promise(() => void Promise.reject(new Error('Nobody awaits this'))) : {},
  policy: () => allow(),
  summary: ({ orderId }) => 'Refund ' + orderId,
  resource: ({ orderId }) => orderId,
  recovery: manual(),
  async run({ orderId }, { signal }) {
    const url = process.env.PAYMENTS + '/orders/' + orderId + '/refunds';
    return (await fetch(url, { method: 'POST', body: '{ "cents": 2000 }', signal })).json();
  },
});
const respond = async ({ ticket, messages }) => ({
  text: '',
  calls: messages.some(({ role }) => role === 'result') ? [] : [{ name: 'refund', arguments: JSON.stringify({ orderId: ticket.id }) }],
});
const model = { id: 'scripted', respond };
const context = z.object({ isPoison: z.boolean().optional() }).refine(({ isPoison }) => !isPoison || process.exit(1));
export default { agents: { shop: agent({ version: '1', instructions: 'Help.', model, context, tools: { refund } }) } };
`;

const workers = [];
afterAll(() => Promise.all(workers.map((worker) => worker.stop('SIGKILL'))));

async function deployed(work: (deployment) => Promise<void>) {
  const cwd = project({ 'countersign.config.mjs': CONFIG });
  const [databaseUrl, taskQueue, address] = [
    join(cwd, 'db'),
    randomUUID(),
    process.env.TEST_TEMPORAL_ADDRESS,
  ];
  const payments = await startPayments();
  const client = await connect({ home: cwd, databaseUrl, taskQueue, temporal: { address } });
  const env = {
    DATABASE_URL: databaseUrl,
    COUNTERSIGN_TASK_QUEUE: taskQueue,
    TEMPORAL_ADDRESS: address,
    PAYMENTS: payments.url,
  };
  try {
    await work({
      payments,
      client,
      startWorker() {
        workers.push(startCli(['worker', '--config', 'countersign.config.mjs'], { cwd, env }));
        return workers.at(-1);
      },
      /** The ticket has its order's id. */
      async open(id: string) {
        const principal = { tenant: 'acme', id: 'ada', scopes: ['refunds:write'] };
        await client.tickets.start(
          { agent: 'shop', id, principal, message: 'A refund, please' },
          { wait: 0 },
        );
        return { tenant: 'acme', id };
      },
    });
  } finally {
    await Promise.all([client.close(), payments.stop()]);
  }
}

test.concurrent(
  'facts that bring their worker down get six tries, and then a person, and the log names the ticket',
  () =>
    deployed(async ({ client, payments, startWorker, open }) => {
      const ticket = await open('poison');
      const handedOver = client.tickets.wait(ticket, {
        until: ({ status }) => status === 'with_people',
        timeout: '5m',
      });
      const deaths = [];
      let worker;
      for (;;) {
        worker = startWorker();
        const end = await Promise.race([worker.done, handedOver]);
        if (!('code' in end)) break;
        deaths.push(end);
      }

      expect(await handedOver).toMatchObject({ outcome: 'failed', reason: 'worker_lost' });
      expect(deaths).toHaveLength(6);
      expect(await client.tickets.list({ handedOverFor: 'outage' })).toHaveLength(0);
      const events = await client.tickets.events(ticket);
      expect(events.filter(({ type }) => type === 'check_started')).toHaveLength(6);
      await worker.printed(/"level":50.*acme\/poison.*worker_lost/);

      payments.addOrder('healthy');
      await client.tickets.wait(await open('healthy'));
      expect(payments.paid('healthy')).toEqual([20_00]);
    }),
  360_000,
);

test.concurrent(
  'a first message that brings its worker down is refused in the end, though its first try is a local activity',
  () =>
    deployed(async ({ client, payments, startWorker, open }) => {
      let worker = startWorker();
      payments.addOrder('healthy');
      await client.tickets.wait(await open('healthy'));

      const principal = { tenant: 'acme', id: 'ada', scopes: [] };
      const ticket = { agent: 'shop', id: 'T-1', principal, context: { isPoison: true }, message: 'Hello' };
      const answered = client.tickets.start(ticket, { wait: '5m' });
      let deaths = 0;
      for (; 'code' in (await Promise.race([worker.done, answered])); deaths++) worker = startWorker();

      expect(await answered).toEqual({ result: 'refused', reason: 'unprocessable' });
      // The local try and the first regular one show that it must be counted, and six are.
      expect(deaths).toBeGreaterThanOrEqual(7);
      expect(deaths).toBeLessThanOrEqual(8);
    }),
  360_000,
);

test.concurrent('SIGTERM during a refund that takes 28 seconds: it is recorded as paid', () =>
  deployed(async ({ client, payments, startWorker, open }) => {
    const worker = startWorker();
    const slowly = async ({ land, answer }) => {
      worker.kill('SIGTERM');
      await sleep(28_000);
      answer(200, land());
    };
    payments.addOrder('slow', { script: [slowly] });
    const ticket = await open('slow');

    expect(await worker.done).toMatchObject({ code: 0 });
    expect((await client.tickets.get(ticket)).effects).toMatchObject([{ status: 'committed', attempts: 1 }]);
    expect(payments.paid('slow')).toEqual([20_00]);
  }),
);

// Many tickets meet the same trouble at once.
import { expect, test } from '@jest/globals';
import { ModelError } from 'countersign';
import { startWorker } from 'countersign/worker';
import { call, repliesOf, say } from '../support/desk.ts';
import { administer } from '../support/postgres.ts';
import { desk, onPostgres, SERVER, using } from './deployment.ts';
import { failing, MANY } from './troubles.ts';

const PATIENCE_MS = 600_000;

/** Opens the tickets while no worker runs, so that the next worker finds them all at once. */
async function crowd({ client, stopWorker }, size: number, script) {
  await stopWorker();
  const tickets = [];
  while (tickets.length < size)
    tickets.push(...(await Promise.all(Array.from({ length: 10 }, () => desk.open(client, 'desk', script)))));
  return tickets;
}

test.concurrent(
  'the model answers 503 to 100 active tickets: all are answered afterwards',
  () =>
    using('sqlite', {}, async (harness) => {
      const away = failing(Infinity, new ModelError('unavailable', { reason: 'http_503' }));
      const tickets = await crowd(harness, 100, [...Array(MANY).fill(away), say('Here I am.')]);
      await harness.restartWorker();

      for (const ticket of tickets) {
        const done = await harness.client.tickets.wait(ticket, { timeout: PATIENCE_MS });
        expect(done.turns).toMatchObject([{ outcome: 'replied', spent: { retries: MANY } }]);
        expect(repliesOf(done).at(-1)).toBe('Here I am.');
      }
    }),
  PATIENCE_MS,
);

const limits = [{ name: 'all', per: 'tenant', window: '24h', max: 180 }];

onPostgres('on postgres alone', () => {
  test.concurrent(
    '190 refunds at once under one limit, on two workers: no error, and few rollbacks',
    () =>
      using('postgres', { tools: { refund: desk.refund({ limits }) } }, async (harness, name) => {
        const { client, settings, logs, agents } = harness;
        const tickets = await crowd(harness, 190, [call('refund', { orderId: 'A-1', cents: 20_00 })]);
        const error = (fields: object) => void logs.push({ level: 'error', ...fields });
        const logger = { debug() {}, info() {}, warn() {}, error };
        const [other] = await Promise.all([
          startWorker({ ...settings, config: { agents }, logger }),
          harness.restartWorker(),
        ]);
        const until = ({ settled, requests }) => settled || requests.length > 0;
        for (const ticket of tickets) await client.tickets.wait(ticket, { until, timeout: PATIENCE_MS });
        await Promise.all([other.stop(), harness.stopWorker()]);

        expect(tickets.flatMap((ticket) => desk.refundsOf(ticket))).toHaveLength(180);
        expect(logs.filter(({ level }) => level === 'error')).toEqual([]);
        const [{ xact_rollback: rollbacks }] = await administer(
          SERVER,
          `SELECT xact_rollback FROM pg_stat_database WHERE datname = '${name}'`,
        );
        // A few for each refund. If all raced each other, there would be thousands.
        expect(Number(rollbacks)).toBeLessThan(190 * 3);
      }),
    PATIENCE_MS,
  );
});

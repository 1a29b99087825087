import { setTimeout as sleep } from 'node:timers/promises';
import { Option } from 'commander';
import { approver } from './agent.js';
import { atLeast, benchmark, main } from './command.js';
import { query } from './servers.js';
import { inParallel, rounded } from './stats.js';
import { startDeployment } from './workers.js';

const STALLED_AFTER_MS = 5 * 60_000;
const FAILURES = ['model_failed', 'lookup_failed', 'facts_failed', 'effect_unsent', 'effect_in_doubt'];

const command = benchmark(
  'bench:outage',
  'Has tickets wait out an outage, and counts what their rush then costs.',
)
  .addOption(new Option('--of <what>', 'what is away').choices(['model', 'workers']).default('model'))
  .option('--minutes <n>', 'how long it is away, counted from the first ticket', atLeast(1), 30)
  .option('--tickets <n>', 'tickets that open meanwhile', atLeast(1), 1000)
  .option('--model-ms <n>', 'how long each model call takes afterwards', atLeast(0), 1000);

/** Signs each request as it appears, until every ticket has been refunded and has answered its customer. */
async function finishAll({ client, databaseUrl }, tickets) {
  const signed = new Set();
  for (let [done, movedAt] = [0, Date.now()]; done < tickets; await sleep(1000)) {
    for (
      let page = await client.approvals.list();
      ;
      page = await client.approvals.list({ cursor: page.nextCursor })
    ) {
      await inParallel(page.length, 8, async (at) => {
        const request = page[at];
        if (signed.has(request.id)) return;
        signed.add(request.id);
        await client.approvals.approve(request, { approver, wait: 0 });
      });
      if (!page.nextCursor) break;
    }
    const [{ count }] = await query(
      databaseUrl,
      `select count(*)::int from cs_tickets t join cs_effects e using (ticket)
       where t.status = 'waiting_for_customer' and e.status = 'committed'`,
    );
    if (count > done) [done, movedAt] = [count, Date.now()];
    if (Date.now() > movedAt + STALLED_AFTER_MS)
      throw new Error(`Only ${done} of ${tickets} tickets finished`);
  }
}

async function measure(servers, options) {
  const { of, minutes, tickets, modelMs } = options;
  const deployment = await startDeployment(servers, options);
  let worker = of === 'model' && (await deployment.startWorker('command'));
  if (worker) await worker.ask('setProvider', { isDown: true });

  const over = sleep(minutes * 60_000);
  await inParallel(tickets, 8, (at) => deployment.open(`T${at}`, { modelMs }));
  console.error(`${tickets} tickets are waiting`);
  await over;

  const endedAt = performance.now();
  if (worker) await worker.ask('setProvider', { isDown: false });
  else worker = await deployment.startWorker('command');
  console.error('The outage is over');
  await finishAll(deployment, tickets);
  const secondsToFinish = rounded((performance.now() - endedAt) / 1000);

  const calls = await worker.ask('calls');
  const rows = await query(deployment.databaseUrl, 'select type, count(*)::int from cs_events group by type');
  const countOf = (...types) =>
    rows.reduce((sum, { type, count }) => sum + (types.includes(type) ? count : 0), 0);
  return {
    of,
    minutes,
    tickets,
    refunds: calls.refunds,
    handovers: countOf('handed_over'),
    attemptsRefusedByModel: calls.refused,
    attemptsLost: countOf(...FAILURES) - calls.refused,
    secondsToFinish,
    peakMemoryMb: (await worker.ask('memory')).peakMb,
  };
}

await main(command, { measure, print: ({ machine: _machine, ...figures }) => console.table(figures) });

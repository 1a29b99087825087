import { approver } from './agent.js';
import { atLeast, benchmark, main } from './command.js';
import { inParallel, rounded, spread } from './stats.js';
import { startDeployment } from './workers.js';

const FEW = 10;
/** Enough to fill every cache of a new worker several times over. */
const TO_FILL_CACHES = 1_000;
const PATIENCE = '5m';

const command = benchmark(
  'bench:waiting',
  'Measures an embedded worker with many tickets waiting for approval, kills it, and measures the command that takes over.',
)
  .option('--tickets <n>', 'tickets that wait', atLeast(FEW), 10_000)
  .option('--samples <n>', 'approvals timed with few waiting, and again with many', atLeast(1), 50)
  .option(
    '--killed <n>',
    'tickets in a model call at the kill, and as many approved just after',
    atLeast(1),
    10,
  );

/** Resolves with the time at which the worker reports this of this ticket. */
const when = (worker, happened, id) =>
  new Promise((resolve) =>
    worker.process.on(happened, function hear(each) {
      if (each !== id) return;
      worker.process.off(happened, hear);
      resolve(performance.now());
    }),
  );

function deskOf({ client: { tickets, approvals }, open: start }) {
  let opened = 0;
  const nextId = () => `T${++opened}`;
  const wait = (id, until) => tickets.wait({ tenant: 'shop', id }, { until, timeout: PATIENCE });
  return {
    nextId,
    start,
    /** Gives the request of a new ticket that waits for its approval. */
    park: async (plan) => {
      const id = nextId();
      await start(id, plan);
      return (await wait(id, ({ requests }) => requests.length > 0)).requests[0];
    },
    /** Once its hold is over, a ticket tells its customer to wait, and then costs nothing. */
    settled: ({ ticket }) => wait(ticket.id),
    /** Gives the time at which `worker` made the refund. */
    async approve(worker, request) {
      const refunded = when(worker, 'refunded', request.ticket.id);
      await approvals.approve(request, { approver, wait: 0 });
      await wait(request.ticket.id, ({ settled, effects }) => settled && effects.length > 0);
      return refunded;
    },
  };
}

/** Approves the oldest, which a worker is least likely to have in its cache. */
async function timeApprovals(desk, worker, waiting, samples) {
  await desk.settled(waiting.at(-1));
  const latencies = await inParallel(samples, 1, async () => {
    const startedAt = performance.now();
    const refundedAt = await desk.approve(worker, waiting.shift());
    return refundedAt - startedAt;
  });
  return {
    waiting: waiting.length,
    approvalToEffectMs: spread(latencies),
    memory: await worker.ask('memory'),
  };
}

async function timeTakeover(desk, first, startSecond, count) {
  const fresh = await inParallel(count, count, () => desk.park());
  await Promise.all(fresh.map(desk.settled));
  const busy = Array.from({ length: count }, desk.nextId);
  const inModel = busy.map((id) => when(first, 'model', id));
  await Promise.all([...inModel, ...busy.map((id) => desk.start(id, { modelMs: 3_600_000 }))]);

  const second = await startSecond();
  const resumed = busy.map((id) => when(second, 'model', id));
  const killedAt = performance.now();
  first.process.kill('SIGKILL');
  const refunded = fresh.map((request) => desk.approve(second, request));
  const sinceKill = async (times) => spread((await Promise.all(times)).map((time) => time - killedAt));
  return {
    second,
    resumedAfterKill: {
      inModelCallMs: await sinceKill(resumed),
      waitingForApprovalMs: await sinceKill(refunded),
    },
  };
}

async function measure(servers, options) {
  const { tickets, samples, killed } = options;
  const deployment = await startDeployment(servers, options);
  const desk = deskOf(deployment);
  const waiting = [];
  const park = (count) =>
    inParallel(count, 32, async (at) => {
      // To save time, those that will have left every cache make no lookups.
      const plan = at < count - TO_FILL_CACHES ? { steps: 2 } : {};
      if (waiting.push(await desk.park(plan)) % 1000 === 0) console.error(`${waiting.length} are waiting`);
    });
  const timeWith = async (worker, count) => {
    await park(count + samples - waiting.length);
    return timeApprovals(desk, worker, waiting, samples);
  };

  const first = await deployment.startWorker('embedded');
  await timeWith(first, FEW);
  const few = await timeWith(first, FEW);
  const many = await timeWith(first, tickets);
  const slowdown = rounded(many.approvalToEffectMs.p50 / few.approvalToEffectMs.p50, 2);
  const { second, resumedAfterKill } = await timeTakeover(
    desk,
    first,
    () => deployment.startWorker('command'),
    killed,
  );
  const byCommand = await timeWith(second, tickets + Math.min(tickets, TO_FILL_CACHES));
  return { few, many, slowdown, resumedAfterKill, byCommand };
}

function print({ few, many, slowdown, resumedAfterKill, byCommand }) {
  console.log(`Approval to effect, in ms, and the worker's memory. The median grows ${slowdown} times.`);
  const rowOf = (worker, { waiting, approvalToEffectMs, memory }) => ({
    worker,
    waiting,
    ...approvalToEffectMs,
    ...memory,
  });
  console.table([rowOf('embedded', few), rowOf('embedded', many), rowOf('command', byCommand)]);
  console.log('From SIGKILL until a second worker, which is just starting, takes the next step:');
  console.table(resumedAfterKill);
}

await main(command, { measure, print });

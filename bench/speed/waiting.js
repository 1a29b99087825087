import { connect, generateKeys } from 'countersign/client';
import { approver, principalOf, settingsOf } from './agent.js';
import { startChild } from './child.js';
import { atLeast, benchmark, main } from './command.js';
import { inParallel, rounded, spread } from './stats.js';
import { messageOf } from './ticket.js';
import { profilerFlags } from './variants.js';

const FEW = 10;
const PATIENCE = '5m';

const command = benchmark(
  'bench:waiting',
  'Measures a worker with many tickets waiting for approval, then kills it.',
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

function deskOf({ tickets, approvals }) {
  let opened = 0;
  const nextId = () => `T${++opened}`;
  const start = (id, plan) =>
    tickets.start(
      { agent: 'open', id, principal: principalOf(id), message: messageOf({ ...plan, id }) },
      { wait: 0 },
    );
  const wait = (id, until) => tickets.wait({ tenant: 'shop', id }, { until, timeout: PATIENCE });
  return {
    nextId,
    start,
    /** Gives the request of a new ticket that has told its customer to wait. */
    park: async () => {
      const id = nextId();
      await start(id);
      return (await wait(id, ({ settled, requests }) => settled && requests.length > 0)).requests[0];
    },
    /** Gives the time at which `worker` made the refund. */
    async approve(worker, request) {
      const refunded = when(worker, 'refunded', request.ticket.id);
      await approvals.approve(request, { approver, wait: 0 });
      await wait(request.ticket.id, ({ settled, effects }) => settled && effects.length > 0);
      return refunded;
    },
  };
}

/** Approves the oldest, which a worker is least likely to have in its cache, and replaces each. */
async function timeApprovals(desk, worker, waiting, samples) {
  const latencies = await inParallel(samples, 1, async () => {
    const startedAt = performance.now();
    const refundedAt = await desk.approve(worker, waiting.shift());
    waiting.push(await desk.park());
    return refundedAt - startedAt;
  });
  return {
    waiting: waiting.length,
    approvalToEffectMs: spread(latencies),
    memory: await worker.ask('memory'),
  };
}

async function timeTakeover(desk, first, startWorker, count) {
  const fresh = await inParallel(count, count, desk.park);
  const busy = Array.from({ length: count }, desk.nextId);
  const inModel = busy.map((id) => when(first, 'model', id));
  await Promise.all([...inModel, ...busy.map((id) => desk.start(id, { modelMs: 3_600_000 }))]);

  const second = await startWorker('second');
  const resumed = busy.map((id) => when(second, 'model', id));
  const killedAt = performance.now();
  first.process.kill('SIGKILL');
  const refunded = fresh.map((request) => desk.approve(second, request));
  const sinceKill = async (times) => spread((await Promise.all(times)).map((time) => time - killedAt));
  return { inModelCallMs: await sinceKill(resumed), waitingForApprovalMs: await sinceKill(refunded) };
}

async function measure(servers, { tickets, samples, killed, profile }) {
  const settings = settingsOf({ ...(await servers.newSetting()), keys: generateKeys() });
  async function startWorker(name) {
    const worker = startChild(new URL('worker-process.js', import.meta.url), profilerFlags(profile, name));
    worker.process.setMaxListeners(0);
    servers.onEnd(() => worker.end());
    await worker.ask('start', settings);
    return worker;
  }
  const worker = await startWorker('first');
  const countersign = await connect(settings);
  servers.onEnd(() => countersign.close());
  const desk = deskOf(countersign);

  const waiting = await inParallel(FEW, FEW, desk.park);
  await timeApprovals(desk, worker, waiting, samples);
  const few = await timeApprovals(desk, worker, waiting, samples);
  await inParallel(tickets - FEW, 32, async () => {
    if (waiting.push(await desk.park()) % 1000 === 0) console.error(`${waiting.length} are waiting`);
  });
  const many = await timeApprovals(desk, worker, waiting, samples);
  const slowdown = rounded(many.approvalToEffectMs.p50 / few.approvalToEffectMs.p50, 2);
  return { few, many, slowdown, resumedAfterKill: await timeTakeover(desk, worker, startWorker, killed) };
}

function print({ few, many, slowdown, resumedAfterKill }) {
  console.log(`Approval to effect, in ms, and the worker's memory. The median grows ${slowdown} times.`);
  console.table(
    [few, many].map(({ waiting, approvalToEffectMs, memory }) => ({
      waiting,
      ...approvalToEffectMs,
      ...memory,
    })),
  );
  console.log('From SIGKILL until a second worker takes the next step:');
  console.table(resumedAfterKill);
}

await main(command, { measure, print });

// One variant, with its worker and its callers, in a process of its own.
// A variant's `start(setting)` gives `{ run(ticket), stop() }`. `run` resolves when the ticket is over.
import { randomUUID } from 'node:crypto';
import { answer } from './child.js';
import { inParallel, machineCpuMs } from './stats.js';
import { KINDS, messageOf } from './ticket.js';
import { calls, happenings } from './world.js';

const STALLED_AFTER_MS = 120_000;

let variant;

/** A variant that skipped or repeated work would give a figure that means nothing. */
function checkWork(before, tickets, steps, mayWait) {
  const each = variant.work ?? { model: steps, lookups: steps - 2, refunds: 1 };
  for (const [name, count] of Object.entries(each)) {
    const made = calls[name] - before[name];
    // A ticket that waits 10 seconds for its approval takes one more model call, to tell its customer so.
    const spare = mayWait && name === 'model' ? tickets : 0;
    if (made < count * tickets || made > count * tickets + spare)
      throw new Error(`Expected ${count * tickets} ${name} calls, and saw ${made}`);
  }
}

/** A ticket that fails is never approved, so it would otherwise be awaited for ever. */
function unlessStalled(work) {
  let timer;
  const stalled = new Promise((_resolve, reject) => {
    timer = setTimeout(reject, STALLED_AFTER_MS, new Error('No ticket has moved for two minutes'));
  });
  const refresh = () => timer.refresh();
  for (const name of ['model', 'refunded']) happenings.on(name, refresh);
  return Promise.race([work, stalled]).finally(() => {
    clearTimeout(timer);
    for (const name of ['model', 'refunded']) happenings.off(name, refresh);
  });
}

async function runTicket(plan) {
  const id = `T${randomUUID().slice(-12)}`;
  const startedAt = performance.now();
  const workflowId = await variant.run({ id, message: messageOf({ ...plan, id }) });
  return { id, workflowId, ms: performance.now() - startedAt };
}

answer({
  async start({ module, ...setting }) {
    variant = await (await import(module)).start(setting);
  },

  async round({
    tickets,
    concurrency,
    kind = 'reference',
    steps = KINDS[kind].steps,
    modelMs = 0,
    timeSteps = false,
    mayWait = false,
  }) {
    const stepTimes = [];
    const timeStep = () => stepTimes.push(performance.now());
    if (timeSteps) happenings.on('model', timeStep);
    const before = { ...calls, cpu: process.cpuUsage(), machine: machineCpuMs(), at: performance.now() };
    const runs = await unlessStalled(
      inParallel(tickets, concurrency, () => runTicket({ kind, steps, modelMs })),
    );
    const seconds = (performance.now() - before.at) / 1000;
    const { user, system } = process.cpuUsage(before.cpu);
    happenings.off('model', timeStep);
    checkWork(before, tickets, steps, mayWait);
    return {
      ticketsPerSecond: tickets / seconds,
      latencies: runs.map(({ ms }) => ms),
      cpuMsPerTicket: (user + system) / 1000 / tickets,
      machineCpuMsPerTicket: (machineCpuMs() - before.machine) / tickets,
      memoryMb: process.memoryUsage.rss() / 1e6,
      last: runs.at(-1),
      stepTimes,
    };
  },

  stop: () => variant.stop(),
});

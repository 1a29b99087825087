import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Addresses, Pass } from './agent.ts';
import type { Checkpoint } from './terms.ts';

const WORKER = fileURLToPath(new URL('worker.js', import.meta.url));

export interface Arrival {
  checkpoint: Checkpoint;
  ticketId: string;
}

export interface Worker {
  process: ChildProcess;
  ready: boolean;
  killed: boolean;
  /** The tickets whose refund it is sending: from the start of the tool's `run` to the end. */
  sending: Set<string>;
}

interface Options {
  count: number;
  code: string;
  addresses: Addresses;
  env: Record<string, string>;
  logFile: string;
  /** The worker waits at the checkpoint until this resolves. */
  onArrival: (worker: Worker, arrival: Arrival) => ReturnType<Pass>;
}

/** Keeps `count` worker processes running, as a supervisor would. */
export function superviseWorkers({ count, code, addresses, env, logFile, onArrival }: Options) {
  const log = openSync(logFile, 'a');
  const workers = new Set<Worker>();
  let stopping = false;
  let unplannedExits = 0;

  function launch() {
    const child = fork(WORKER, [JSON.stringify({ code, addresses })], {
      execArgv: [],
      env: { PATH: process.env.PATH, ...env },
      stdio: ['ignore', log, log, 'ipc'],
    });
    const worker: Worker = { process: child, ready: false, killed: false, sending: new Set() };
    workers.add(worker);
    child.on('message', async (message: 'ready' | (Arrival & { id: number })) => {
      if (message === 'ready') return void (worker.ready = true);
      if (message.checkpoint === 'before_send') worker.sending.add(message.ticketId);
      const news = await onArrival(worker, message);
      if (message.checkpoint === 'before_record') worker.sending.delete(message.ticketId);
      // The callback takes the error of writing to a worker that has just died.
      child.send({ id: message.id, ...news }, () => {});
    });
    child.on('exit', () => {
      workers.delete(worker);
      if (worker.ready && !worker.killed) unplannedExits++;
      if (!stopping) launch();
    });
  }

  function kill(worker: Worker) {
    worker.killed = true;
    worker.process.kill('SIGKILL');
  }

  // A frozen worker would not notice that its parent is gone.
  const killAll = () => workers.forEach(kill);
  process.on('exit', killAll);
  for (let started = 0; started < count; started++) launch();

  return {
    kill,
    running: () => [...workers].filter((worker) => worker.ready && !worker.killed),
    async started(signal?: AbortSignal) {
      while (![...workers].every(({ ready }) => ready)) await sleep(50, undefined, { signal });
    },
    unplannedExits: () => unplannedExits,
    async freeze(worker: Worker, ms: number) {
      worker.process.kill('SIGSTOP');
      await sleep(ms);
      worker.process.kill('SIGCONT');
    },
    async stop() {
      stopping = true;
      const exits = [...workers].map((worker) => once(worker.process, 'exit'));
      killAll();
      await Promise.all(exits);
      process.off('exit', killAll);
      closeSync(log);
    },
  };
}

export type Workers = ReturnType<typeof superviseWorkers>;

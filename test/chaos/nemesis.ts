import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault, Strike, TicketPlan } from './plan.ts';
import type { Servers } from './servers.ts';
import type { Worker, Workers } from './workers.ts';

export interface Struck {
  strike: Strike;
  at: Fault['at'];
  /** How many refunds the victim was sending. A server's crash hits those of every worker. */
  inFlight: number;
}

export type Nemesis = ReturnType<typeof createNemesis>;

/** Carries out the plan's faults, each once, when its ticket reaches its place. */
export function createNemesis(tickets: TicketPlan[], servers: Servers, workers: () => Workers) {
  const armed = new Map(tickets.map((ticket) => [ticket.id, [...ticket.faults]]));
  const struck: Struck[] = [];
  const underWay: Promise<unknown>[] = [];
  const restarts = new Map<Strike, Promise<void>>();
  let turn = 0;

  async function anyWorker() {
    while (workers().running().length === 0) await sleep(100);
    const running = workers().running();
    return running[turn++ % running.length]!;
  }

  async function restart({ strike, at }: Fault) {
    const server = strike === 'restart_temporal' ? servers.temporal! : servers.database!;
    const crashed = Promise.resolve(restarts.get(strike)).then(() => {
      const sending = workers().running();
      struck.push({ strike, at, inFlight: sending.reduce((sum, each) => sum + each.sending.size, 0) });
      return server.crash();
    });
    const back = crashed.then(() => server.restart());
    restarts.set(strike, back);
    underWay.push(back);
    await crashed;
  }

  /** Resolves once the blow has landed, not once the victim is back. */
  async function strike(fault: Fault, aim?: Worker) {
    if (fault.strike.startsWith('restart')) return restart(fault);
    const hitsAim = aim !== undefined && !aim.killed;
    const worker = hitsAim ? aim : await anyWorker();
    if (worker.killed) return strike(fault);
    struck.push({ strike: fault.strike, at: hitsAim ? fault.at : 'any_time', inFlight: worker.sending.size });
    if (fault.strike === 'kill') workers().kill(worker);
    else underWay.push(workers().freeze(worker, fault.ms));
  }

  function disarm(ticketId: string, at?: Fault['at']) {
    const faults = armed.get(ticketId) ?? [];
    const index = faults.findIndex((fault) => at === undefined || fault.at === at);
    return index < 0 ? undefined : faults.splice(index, 1)[0];
  }

  async function reached(ticketId: string, at: Fault['at'], worker?: Worker) {
    const fault = disarm(ticketId, at);
    const sender = workers()
      .running()
      .find((each) => each.sending.has(ticketId));
    if (fault) await strike(fault, worker ?? sender);
  }

  return {
    struck,
    reached,
    started(ticketId: string) {
      for (let fault; (fault = disarm(ticketId, 'any_time'));)
        underWay.push(sleep(fault.ms / 8, fault).then(strike));
    },
    /** A fault whose place the ticket never reached falls on whatever else is running. */
    async ended(ticketId: string) {
      for (let fault; (fault = disarm(ticketId));) await strike({ ...fault, at: 'any_time' });
    },
    /** Resolves when no process is down or frozen any more. */
    async heal() {
      armed.clear();
      while (underWay.length > 0) await underWay.pop();
    },
  };
}

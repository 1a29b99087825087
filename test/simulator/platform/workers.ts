import { Context } from '@temporalio/activity';
import sql from 'sql-template-tag';
import { createActivities } from '../../../dist/activities/index.js';
import { Runtime } from '../../../dist/worker/runtime.js';
import { sweep } from '../../../dist/worker/sweep.js';
import type { Activities, Plan } from '../../../dist/workflows/protocol.js';
import { storeError } from '../../../dist/store/database.js';
import type { World } from '../world.ts';
import { MINUTE, never, SECOND, type Timer } from './clock.ts';
import { replace } from './globals.ts';

// The defaults of `runWorker`.
const MOST_CALLS = 500;
const WAKE_AFTER_MS = 30 * SECOND;
const SWEEP_EVERY_MS = 2 * SECOND;

export const databaseAway = () => storeError(new Error('connection refused'), { isConflict: false });

/** One worker process. Once it has died, none of its reads or writes returns, so its code gets no further. */
export class Worker {
  readonly runtime: Runtime;
  /** Each is told when the worker stops sending heartbeats. */
  readonly watchers = new Set<() => void>();
  isDead = false;
  frozenUntil = 0;
  private readonly activities: Activities;
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
    const ignore = () => undefined;
    this.runtime = new Runtime({
      agentFor: (name) => (name === world.agent.name ? world.agent : undefined),
      store: world.storage.through((call) => this.reachDatabase(call)),
      trustedKeys: world.settings.trustedKeys,
      logger: { debug: ignore, info: ignore, warn: ignore, error: (fields) => world.checks.logged(fields) },
      signalWake: (key) => world.temporal.signal(key, { kind: 'wake' }),
    });
    this.activities = createActivities(this.runtime, MOST_CALLS);
  }

  /** The activities read their context before their first await, so it need not follow them further. */
  run(name: keyof Activities, key: string, argument: unknown, context: object): Promise<Plan> {
    const undo = replace(Context, 'current', () => context);
    try {
      return this.activities[name](key, argument as never);
    } finally {
      undo();
    }
  }

  stop(frozenForMs?: number): void {
    if (this.isDead) return;
    const { clock, outages, tally } = this.world;
    tally(frozenForMs ? 'workers frozen' : 'workers crashed');
    outages.note('mishap', frozenForMs ?? 0);
    if (frozenForMs) this.frozenUntil = clock.now + frozenForMs;
    else this.isDead = true;
    for (const watcher of this.watchers) watcher();
    if (this.isDead) this.world.workers.restart(this);
  }

  /** Before and after each query, time passes, and the worker may die or freeze. */
  private async yield(): Promise<void> {
    const { clock, random, mishapRate } = this.world;
    if (random.chance(mishapRate))
      this.stop(random.chance(0.3) ? random.spread(4 * SECOND, MINUTE) : undefined);
    await clock.sleep(random.between(0, 3));
    while (this.frozenUntil > clock.now) await clock.sleep(this.frozenUntil - clock.now);
    if (this.isDead) await never();
  }

  private async reachDatabase<Value>(call: () => Promise<Value>): Promise<Value> {
    const { clock, outages, random, mishapRate, tally } = this.world;
    await this.yield();
    if (outages.current('database')) {
      // All but the last minute of a long outage is spent waiting for a connection.
      await clock.sleep(outages.leftMs('database') - MINUTE);
      throw databaseAway();
    }
    const value = await call();
    await this.yield();
    if (!random.chance(mishapRate)) return value;
    tally('database answers lost');
    throw databaseAway();
  }
}

/** Two workers, each restarted after it dies, and their sweep. */
export class Workers {
  private readonly all: Worker[];
  private nextSweep: Timer | undefined;
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
    this.all = [new Worker(world), new Worker(world)];
    for (const { of, from } of world.outages.all)
      if (of === 'workers') world.clock.after(from - world.clock.now, () => this.stopAll());
  }

  /** Mostly the same one for a ticket, so that both its cache and a stale cache are met. */
  pick(preferred = 0): Worker | undefined {
    const { clock, random } = this.world;
    const ready = this.all.filter(({ isDead, frozenUntil }) => !isDead && frozenUntil <= clock.now);
    return ready[(preferred + Number(random.chance(0.05))) % ready.length];
  }

  stopAll(): void {
    for (const worker of this.all) worker.stop();
  }

  restart(dead: Worker): void {
    const { clock, random, outages } = this.world;
    const downMs = outages.leftMs('workers') || random.spread(SECOND, 10 * SECOND);
    outages.note('mishap', downMs);
    clock.after(downMs, () => {
      if (outages.current('workers')) this.restart(dead);
      else this.all[this.all.indexOf(dead)] = new Worker(this.world);
    });
  }

  /** A worker sweeps every two seconds. Here only those sweeps are made that can find something. */
  sweepBy(at: number): void {
    const { clock } = this.world;
    const tick = (Math.floor(Math.max(at, clock.now) / SWEEP_EVERY_MS) + 1) * SWEEP_EVERY_MS;
    if (this.nextSweep && this.nextSweep.at <= tick) return;
    this.nextSweep?.cancel();
    this.nextSweep = clock.after(tick - clock.now, () => void this.sweep());
  }

  noteWrite(): void {
    this.sweepBy(this.world.clock.now + WAKE_AFTER_MS);
  }

  private async sweep(): Promise<void> {
    const { clock, outages, storage } = this.world;
    this.nextSweep = undefined;
    const [row] = await storage.direct.db.query<{ due: number | null; paused: number }>(
      sql`SELECT min(due_at) AS due, count(CASE WHEN waiting_on = 'pause' THEN 1 END) AS paused FROM cs_tickets`,
    );
    const due = row!.paused > 0 && !outages.current('pause') ? 0 : row!.due;
    if (due === null) return;
    if (due + WAKE_AFTER_MS >= clock.now) return this.sweepBy(due + WAKE_AFTER_MS);
    const awayMs = Math.max(
      ...(['database', 'temporal', 'workers'] as const).map((each) => outages.leftMs(each)),
    );
    this.sweepBy(clock.now + awayMs / 2);
    const worker = this.pick();
    if (worker) await sweep(worker.runtime, WAKE_AFTER_MS).catch(() => undefined);
  }
}

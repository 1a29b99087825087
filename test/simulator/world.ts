import { createHash, createPrivateKey, hash } from 'node:crypto';
import type { Change } from '../../dist/core/journal/change.js';
import { resolveSettings } from '../../dist/settings.js';
import type { Database } from '../../dist/store/database.js';
import { openStore } from '../../dist/store/store.js';
import { resolveAgent } from '../../dist/worker/resolve-agent.js';
import { strikeAfter } from './bad-timing.ts';
import { Checks } from './checks/index.ts';
import { Outages } from './outages.ts';
import { agentOf } from './outside/agent.ts';
import { Shop } from './outside/shop.ts';
import { answerConfirmation, playCustomer } from './people/customers.ts';
import { pauseAWhile, terminateWorkflows } from './people/operators.ts';
import { Staff } from './people/staff.ts';
import { clientOn } from './platform/client.ts';
import { Clock, DAY, HOUR, MINUTE } from './platform/clock.ts';
import { replaceGlobals } from './platform/globals.ts';
import { Storage } from './platform/storage.ts';
import { Temporal } from './platform/temporal.ts';
import { databaseAway, Workers } from './platform/workers.ts';
import { seeded } from './random.ts';

export interface WorldOptions {
  seed: string;
  tickets: number;
  /** A SQLite file or a Postgres URL. Default: SQLite in memory. */
  databaseUrl?: string;
  /** When the first ticket may come, in epoch milliseconds. */
  startAt?: number;
  /** Stops the world after so long, with its tickets as they then stand. */
  stopAfterMs?: number;
}

const MS_PER_TICKET = 3 * MINUTE;
/** Whatever has not ended this long after the last ticket came, never will. */
const LONGEST_MS = 60 * DAY;
/** After these, something may be in a list for staff. */
const FOR_STAFF = /^(request_opened|draft_held|handed_over|taken_over|effect_(unknown|delayed))$/;

/** A key pair that follows from nothing but this file, so that signatures are the same in every run. */
const SETTINGS = (() => {
  const der = Buffer.from(`302e020100300506032b657004220420${hash('sha256', 'simulator')}`, 'hex');
  const { x = '', d = '' } = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' }).export({
    format: 'jwk',
  });
  const trusted = { kty: 'OKP', crv: 'Ed25519', x, kid: 'simulator' } as const;
  return resolveSettings({ signingKey: { ...trusted, d }, trustedKeys: [trusted] }, {});
})();

/** One shop, with its customers, staff, providers, workers and bad luck. All of it follows from the seed. */
export class World {
  readonly settings = SETTINGS;
  readonly counts: Record<string, number> = {};
  readonly tally = (what: string) => void (this.counts[what] = (this.counts[what] ?? 0) + 1);
  /** Of every event, with its time and content. */
  readonly digest = createHash('sha256');
  readonly name;
  readonly random;
  readonly clock;
  readonly startedAt;
  readonly spanMs;
  readonly channel;
  /** The share of calls to a service that fail while it is up. */
  readonly hiccupRate;
  /** The chance, before and after each query, that the worker dies or freezes. */
  readonly mishapRate;
  /** The chance that something comes between, right after a delicate step. */
  readonly strikeRate;
  /** For each ticket, a way to have its customer write again. */
  readonly customers = new Map<string, () => Promise<void>>();
  hasPause = false;
  readonly outages;
  readonly storage;
  readonly temporal = new Temporal(this);
  readonly shop = new Shop(this);
  readonly staff = new Staff(this);
  readonly checks;
  readonly client;
  readonly agent;
  readonly workers;

  constructor({ seed, tickets, startAt = Date.UTC(2026, 0, 5, 9) }: WorldOptions, db: Database) {
    const random = (this.random = seeded(seed));
    this.name = seed.replace(/[^\w-]/g, '-');
    this.clock = new Clock((this.startedAt = startAt));
    this.spanMs = tickets * MS_PER_TICKET;
    this.channel = random.weighted({ none: 2, idempotent: 1, reconcile: 1, manual: 1 });
    this.hiccupRate = random.pick([0, 0.01, 0.05]);
    this.mishapRate = random.pick([0, 0.001, 0.005]);
    this.strikeRate = random.pick([0, 0.03, 0.12]);
    this.outages = new Outages(this.clock);
    this.outages.draw(random, this.spanMs);
    this.storage = new Storage(db, this.clock, (change) => this.onWrite(change));
    this.checks = new Checks(this);
    this.client = clientOn(
      this,
      this.storage.through((call) =>
        this.outages.current('database') ? Promise.reject(databaseAway()) : call(),
      ),
    );
    this.agent = resolveAgent('support', agentOf(this));
    this.workers = new Workers(this);

    const sometime = (act: () => unknown) => this.clock.after(random.between(0, this.spanMs), act);
    for (let number = 1; number <= tickets; number++)
      sometime(() => playCustomer(this, `${this.name}-t${number}`));
    if (random.chance(0.3)) sometime(() => terminateWorkflows(this));
    if (random.chance(0.25)) sometime(() => pauseAWhile(this, HOUR));
  }

  private onWrite(change?: Change): void {
    const { clock, random, checks, staff, tally } = this;
    this.workers.noteWrite();
    if (!change) return;
    const { key } = change.state;
    checks.committed(key, change.events);
    tally('commits');
    this.digest.update(key + JSON.stringify(change.events));
    const { ref } = checks.of(key);
    for (const event of change.events) {
      if (FOR_STAFF.test(event.type) || ('contradicts' in event && event.contradicts)) staff.alert();
      strikeAfter(this, ref, event);
      if (event.type === 'ticket_opened' && random.chance(0.03))
        clock.after(random.spread(500, 5 * MINUTE), () => void staff.takeOver(ref));
      if (event.type === 'reply_composed' && event.receipts.some(({ kind }) => kind === 'confirm'))
        void answerConfirmation(this, ref);
    }
  }
}

/** Plays a world to its end. It replaces the process's clock meanwhile, so nothing else may run beside it. */
export async function runWorld(options: WorldOptions): Promise<World> {
  const store = await openStore({ databaseUrl: options.databaseUrl ?? ':memory:' });
  const world = new World(options, store.db);
  const { clock, spanMs } = world;
  const restore = replaceGlobals(clock, seeded(`${options.seed} engine`));
  let isStopped = false;
  clock.after(options.stopAfterMs ?? spanMs + LONGEST_MS, () => (isStopped = true));
  try {
    await clock.run(() => isStopped);
    if (options.stopAfterMs === undefined) world.checks.ended();
    return world;
  } finally {
    restore();
    await store.close();
  }
}

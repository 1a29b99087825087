import { CountersignError } from '../../../dist/index.js';
import type { Activities, Plan, Signalled, Task } from '../../../dist/workflows/protocol.js';
import type { World } from '../world.ts';
import { MINUTE, SECOND, type Timer } from './clock.ts';

// As in src/workflows.
const HEARTBEAT_TIMEOUT_MS = 3 * SECOND;
const JOURNAL_ALLOWANCE_MS = 30 * SECOND;
const LONGEST_RETRY_MS = 20 * SECOND;
const STICKY_QUEUE_MS = 1_500;
const ACTIVITIES = {
  model: 'callModel',
  lookup: 'runLookup',
  check: 'checkAction',
  effect: 'commitEffect',
  reconcile: 'reconcileEffect',
  reading: 'readReply',
  reply: 'sendReply',
} as const;
const SEEN_THROUGH = ['effect', 'reply', 'reconcile'];

const nameOf = ({ kind, id }: Task) => `${kind} ${id}`;

/** Stands in for the Temporal server: it starts a workflow with its first signal, and can be away. */
export class Temporal {
  readonly open = new Map<string, Workflow>();
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  async signal(key: string, input: Signalled): Promise<void> {
    if (this.world.outages.current('temporal')) throw new CountersignError('unavailable', 'Temporal is away');
    const workflow = this.open.get(key) ?? new Workflow(this.world, key);
    this.open.set(key, workflow);
    workflow.receive(JSON.parse(JSON.stringify(input)));
  }
}

/** An activity, which is tried again until an attempt answers or it is cancelled. */
class Activity {
  isCancelled = false;
  private cancelAttempt: (() => void) | undefined;

  cancel(): void {
    this.isCancelled = true;
    this.cancelAttempt?.();
  }

  async run(world: World, key: string, name: keyof Activities, argument: unknown, timeoutMs: number) {
    const { clock, random, outages, workers } = world;
    const scheduledTimestampMs = clock.now;
    let heartbeatDetails: unknown;
    const heartbeat = (details: unknown) => void (heartbeatDetails = details);
    for (let attempt = 1; ;) {
      // A long outage of the database is not sat through attempt by attempt.
      const awayMs = Math.max(
        outages.leftMs('workers'),
        attempt > 8 ? outages.leftMs('database') - MINUTE : 0,
      );
      await clock.sleep(Math.max(awayMs, outages.leftMs('temporal')) + random.between(1, 30));
      if (this.isCancelled) return undefined;
      const worker = outages.current('temporal') ? undefined : workers.pick(key.charCodeAt(key.length - 1));
      if (!worker) {
        await clock.sleep(SECOND);
        continue;
      }
      const end = await new Promise<{ plan?: Plan; nextRetryDelay?: number }>((resolve) => {
        const timeout = clock.after(timeoutMs, () => finish({}));
        const onSilence = () => clock.after(HEARTBEAT_TIMEOUT_MS, () => finish({}));
        const finish: typeof resolve = (result) => {
          timeout.cancel();
          worker.watchers.delete(onSilence);
          resolve(result);
        };
        const cancelled = new Promise(
          (_, reject) => (this.cancelAttempt = () => clock.after(SECOND, reject)),
        );
        cancelled.catch(() => undefined);
        worker.watchers.add(onSilence);
        worker
          .run(name, key, argument, {
            cancelled,
            heartbeat,
            info: { attempt, scheduledTimestampMs, heartbeatDetails },
          })
          .then((plan) => finish({ plan }), finish);
      });
      if (end.plan && outages.leftMs('temporal') < HEARTBEAT_TIMEOUT_MS) return end.plan;
      await clock.sleep(end.nextRetryDelay ?? Math.min(250 * 2 ** (attempt - 1), LONGEST_RETRY_MS));
      attempt++;
    }
  }
}

/** Follows the journal's plans as `supportTicket` does. */
class Workflow {
  private readonly inbox: Signalled[] = [];
  private readonly running = new Map<string, { task: Task; activity: Activity }>();
  private plan: Pick<Plan, 'seq' | 'tasks' | 'timer' | 'ending'> = { seq: -1, tasks: [] };
  private plannedAt = 0;
  private mustRead = true;
  private isTaking = false;
  private isOver = false;
  private timer: Timer | undefined;
  private readonly world: World;
  private readonly key: string;

  constructor(world: World, key: string) {
    this.world = world;
    this.key = key;
  }

  receive(input: Signalled): void {
    this.inbox.push(input);
    this.step();
  }

  /** Not while it holds a signal that is in no journal: that one would go with it, as it would in Temporal. */
  terminate(): boolean {
    if (this.isTaking || this.inbox.length > 0) return false;
    for (const { activity } of this.running.values()) activity.cancel();
    this.end();
    return true;
  }

  private end(): void {
    this.isOver = true;
    this.timer?.cancel();
    this.world.temporal.open.delete(this.key);
  }

  private step(): void {
    if (this.isOver || this.isTaking) return;
    const { clock } = this.world;
    this.timer?.cancel();
    if (this.mustRead || this.inbox.length > 0) return void this.takeInputs();

    const { tasks, timer, ending } = this.plan;
    if (ending && this.running.size === 0) return this.end();
    for (const task of tasks) if (!this.running.has(nameOf(task))) void this.start(task);
    if (!timer) return;
    this.timer = clock.after(Math.max(this.plannedAt + timer.inMs - clock.now, 1), () => {
      this.mustRead = true;
      this.step();
    });
  }

  private async takeInputs(): Promise<void> {
    this.isTaking = true;
    // A signal needs a workflow task first, which waits for the worker that had the last one.
    const awayMs = this.world.outages.leftMs('workers');
    if (awayMs > 0) await this.world.clock.sleep(awayMs + STICKY_QUEUE_MS);
    this.mustRead = false;
    await this.follow(new Activity(), 'takeInputs', this.inbox.splice(0, 50), 5 * MINUTE);
    this.isTaking = false;
    this.step();
  }

  private async start(task: Task): Promise<void> {
    const activity = new Activity();
    this.running.set(nameOf(task), { task, activity });
    await this.follow(activity, ACTIVITIES[task.kind], task.id, task.timeoutMs + JOURNAL_ALLOWANCE_MS);
    if (activity.isCancelled) return;
    this.running.delete(nameOf(task));
    this.step();
  }

  private async follow(own: Activity, name: keyof Activities, argument: unknown, timeoutMs: number) {
    const before = this.plan;
    const plan = await own.run(this.world, this.key, name, argument, timeoutMs);
    if (!plan || own.isCancelled || (this.plan !== before && plan.seq < this.plan.seq)) return;
    this.plan = plan;
    this.plannedAt = this.world.clock.now;
    const wanted = new Set(plan.tasks.map(nameOf));
    for (const [each, { task, activity }] of this.running) {
      if (wanted.has(each) || activity === own || SEEN_THROUGH.includes(task.kind)) continue;
      activity.cancel();
      this.running.delete(each);
    }
  }
}

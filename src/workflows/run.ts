import { CancellationScope, condition, sleep, workflowInfo } from '@temporalio/workflow';
import { perform, receive, runsLocally } from './dispatch.ts';
import type { Plan, Task } from './protocol.ts';

const INPUTS_PER_BATCH = 50;
const ACTIVITIES_PER_RUN = 500;
const ALARM_TOLERANCE_MS = 100;

const nameOf = ({ kind, id }: Task) => `${kind} ${id}`;
/** It never stops growing, so that weeks of an outage fit in one run's history. */
const backoffMs = (failures: number) => Math.min(50 * 2 ** (failures - 1), Math.max(5_000, 100 * failures));

/** One run of a ticket's workflow: it hands inputs to the journal, and does what the latest plan lists. */
export class Run {
  private plan: Plan = { seq: -1, tasks: [] };
  private readonly inbox: unknown[] = [];
  private readonly running = new Map<string, { cancel?: () => void }>();
  /** How often each task has run and still been listed, as when its store is down or its resource busy. */
  private readonly repeats = new Map<string, number>();
  private readonly alarms = new Set<number>();
  private mustRead = true;

  private stayUntil = 0;
  private activities = 0;
  private taken = 0;
  private resume?: () => void;
  private readonly ticketKey: string;

  constructor(ticketKey: string) {
    this.ticketKey = ticketKey;
  }

  deliver(input: unknown): void {
    this.inbox.push(input);
    this.resume?.();
  }

  /** Keeps this run open for at least `ms`, and reads the journal again before it ends. */
  stayFor(ms: number): void {
    this.stayUntil = Math.max(this.stayUntil, Date.now() + ms);
  }

  /** Either way, no input is unread and no activity running when it returns. */
  async work(): Promise<'idle' | 'long'> {
    const isWanted = () => this.mustRead || this.inbox.length > 0;
    for (;;) {
      while (isWanted()) await this.readInbox();

      const { tasks, lingerMs } = this.plan;
      const stayMs = this.stayUntil - Date.now();
      const wakeInMs = stayMs > 0 ? Math.min(stayMs, this.plan.wakeInMs ?? stayMs) : this.plan.wakeInMs;
      if (this.running.size === 0 && tasks.length === 0 && wakeInMs === undefined) {
        if (lingerMs) await condition(isWanted, lingerMs);
        if (!isWanted()) return 'idle';
        continue;
      }
      if (this.running.size === 0 && this.isLong()) return 'long';

      this.followPlan();
      if (wakeInMs !== undefined) this.setAlarm(wakeInMs);
      // Cheaper than `condition`, which the SDK polls with a call into the sandbox.
      await new Promise<void>((resolve) => (this.resume = resolve));
    }
  }

  private isLong(): boolean {
    const most = this.plan.continueAfter ?? ACTIVITIES_PER_RUN;
    // A new run's first activity only reads the plan, and it must get further than that.
    return this.activities > most || workflowInfo().continueAsNewSuggested;
  }

  private async readInbox(): Promise<void> {
    this.mustRead = false;
    const inputs = this.inbox.splice(0, INPUTS_PER_BATCH);
    this.taken += inputs.length;
    for (let failures = 1; ; failures++) {
      this.activities++;
      const plan = await receive(this.ticketKey, inputs, this.taken).catch(() => undefined);
      // After a workflow task times out, the SDK can answer with the result of that task's local activity,
      // which never saw the inputs that have come since.
      if (plan?.taken === this.taken) return this.adopt(plan);
      await sleep(backoffMs(failures));
    }
  }

  private adopt(plan: Plan): void {
    if (plan.seq >= this.plan.seq) this.plan = plan;
  }

  private followPlan(): void {
    const listed = new Map(this.plan.tasks.map((task) => [nameOf(task), task]));
    for (const name of this.repeats.keys()) if (!listed.has(name)) this.repeats.delete(name);
    for (const [name, { cancel }] of this.running) if (!listed.has(name)) cancel?.();
    for (const [name, task] of listed) if (!this.running.has(name)) this.start(name, task);
  }

  private start(name: string, task: Task): void {
    const repeats = this.repeats.get(name) ?? 0;
    const scope = new CancellationScope();
    // An effect is always seen through. A local call is stopped by the worker that runs it.
    const isCancellable = task.kind !== 'send' && !runsLocally(task);
    this.repeats.set(name, repeats + 1);
    this.running.set(name, isCancellable ? { cancel: () => scope.cancel() } : {});
    this.activities++;

    void scope
      .run(async () => {
        if (repeats > 0) await sleep(backoffMs(repeats));
        this.adopt(await perform(this.ticketKey, task));
      })
      // The task is still listed, so it runs again, and the journal says what became of this attempt.
      .catch(() => undefined)
      .finally(() => {
        this.running.delete(name);
        this.resume?.();
      });
  }

  /** An alarm that rings for nothing does no harm, so none is ever cancelled. */
  private setAlarm(inMs: number): void {
    const at = Date.now() + inMs;
    if ([...this.alarms].some((earlier) => earlier <= at + ALARM_TOLERANCE_MS)) return;
    this.alarms.add(at);
    void sleep(inMs).then(() => {
      this.alarms.delete(at);
      this.mustRead = true;
      this.resume?.();
    });
  }
}

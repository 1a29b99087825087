import { CancellationScope, condition, sleep, workflowInfo } from '@temporalio/workflow';
import { perform, receive, runsLocally } from './dispatch.ts';
import type { Plan, Task } from './protocol.ts';

const INPUTS_PER_BATCH = 50;
const ACTIVITIES_PER_RUN = 500;

const nameOf = ({ kind, id }: Task) => `${kind} ${id}`;
/** It never stops growing, so that weeks of an outage fit in one run's history. */
const backoffMs = (failures: number) => Math.min(50 * 2 ** (failures - 1), Math.max(5_000, 100 * failures));

/**
 * One run of a ticket's workflow: it hands inputs to the journal, and does what the latest plan lists.
 *
 * A replay may report a local activity's end in another order, relative to other events, than the first
 * run did. So at most one is out, nothing is decided meanwhile, and the loop resumes only through
 * `condition`, which waits until everything that came with it has been noted.
 */
export class Run {
  private plan: Plan = { seq: -1, tasks: [] };
  private readonly inbox: unknown[] = [];
  private readonly running = new Map<string, { cancel?: () => void }>();
  /** How often each task has run and still been listed, as when its store is down or its resource busy. */
  private readonly repeats = new Map<string, number>();
  private readonly alarms = new Set<number>();
  private mustRead = true;
  private hasNews = false;
  private activities = 0;
  private taken = 0;
  private readonly ticketKey: string;

  constructor(ticketKey: string) {
    this.ticketKey = ticketKey;
  }

  deliver(input: unknown): void {
    this.inbox.push(input);
  }

  /** Either way, no input is unread and no activity running when it returns. */
  async work(): Promise<'idle' | 'long'> {
    const hasInput = () => this.mustRead || this.inbox.length > 0;
    for (;;) {
      while (hasInput()) await this.readInbox();
      this.hasNews = false;

      const { tasks, wake, lingerMs } = this.plan;
      const isQuiet = this.running.size === 0 && !tasks.some(({ underWay }) => underWay);
      if (isQuiet && tasks.length === 0 && !wake) {
        if (lingerMs) await condition(hasInput, lingerMs);
        if (hasInput()) continue;
        return 'idle';
      }
      if (isQuiet && this.isLong()) return 'long';

      const local = this.followPlan();
      if (wake) this.setAlarm(wake);
      if (local) this.adopt(await this.alone(perform(this.ticketKey, local)));
      else await condition(() => this.hasNews || hasInput());
    }
  }

  private isLong(): boolean {
    const most = this.plan.continueAfter ?? ACTIVITIES_PER_RUN;
    // A new run's first activity only reads the plan, and it must get further than that.
    return this.activities > most || workflowInfo().continueAsNewSuggested;
  }

  /** Waits for a local activity. Gives nothing if it failed. */
  private async alone<Result>(activity: Promise<Result>): Promise<Result | undefined> {
    let end: { result?: Result } | undefined;
    this.activities++;
    activity.then(
      (result) => (end = { result }),
      () => (end = {}),
    );
    await condition(() => end !== undefined);
    return end?.result;
  }

  private async readInbox(): Promise<void> {
    this.mustRead = false;
    const inputs = this.inbox.splice(0, INPUTS_PER_BATCH);
    this.taken += inputs.length;
    for (let failures = 1; ; failures++) {
      const plan = await this.alone(receive(this.ticketKey, inputs, this.taken));
      // After a workflow task times out, the SDK can answer with the result of that task's local activity,
      // which never saw the inputs that have come since.
      if (plan?.taken === this.taken) return this.adopt(plan);
      await sleep(backoffMs(failures));
    }
  }

  private adopt(plan?: Plan): void {
    if (plan && plan.seq >= this.plan.seq) this.plan = plan;
  }

  /** Starts and cancels regular activities. Gives the task to run as a local one, if there is any. */
  private followPlan(): Task | undefined {
    const listed = new Map(this.plan.tasks.map((task) => [nameOf(task), task]));
    for (const name of this.repeats.keys()) if (!listed.has(name)) this.repeats.delete(name);
    for (const [name, { cancel }] of this.running) if (!listed.has(name)) cancel?.();

    let local: Task | undefined;
    for (const [name, task] of listed) {
      if (this.running.has(name)) continue;
      const repeats = this.repeats.get(name) ?? 0;
      this.repeats.set(name, repeats + 1);
      if (!local && runsLocally(task) && (repeats === 0 || task.underWay)) {
        local = { ...task };
        // Only a newer plan can say that it is still under way.
        task.underWay = undefined;
      } else this.start(name, { ...task, local: undefined }, repeats);
    }
    return local;
  }

  private start(name: string, task: Task, repeats: number): void {
    const scope = new CancellationScope();
    // An effect is always seen through.
    this.running.set(name, task.kind === 'send' ? {} : { cancel: () => scope.cancel() });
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
        this.hasNews = true;
      });
  }

  /** An alarm that rings for nothing does no harm, so none is ever cancelled. */
  private setAlarm({ at, inMs }: NonNullable<Plan['wake']>): void {
    if ([...this.alarms].some((earlier) => earlier <= at)) return;
    this.alarms.add(at);
    void sleep(inMs).then(() => {
      this.alarms.delete(at);
      this.mustRead = true;
    });
  }
}

// The migration of workflows that release 0.1.0 left open. Temporal must first replay such a history, so this
// file keeps that release's loop. The moment the replay ends, the loop starts nothing more: the inputs that only
// Temporal holds go to the journal, and the ticket continues as `supportTicket`.
import {
  ActivityCancellationType,
  CancellationScope,
  condition,
  continueAsNew,
  makeContinueAsNewFunc,
  patched,
  proxyActivities,
  proxyLocalActivities,
  setDefaultSignalHandler,
  sleep,
  workflowInfo,
} from '@temporalio/workflow';
import { takeInputs } from './activities.ts';
import { Inbox } from './inbox.ts';
import { TICKET_WORKFLOW } from './protocol.ts';

interface Task {
  kind: 'model' | 'lookup' | 'check' | 'send' | 'reconcile';
  id: string;
  local?: true;
  underWay?: true;
}

interface Plan {
  seq: number;
  tasks: Task[];
  wake?: { at: number; inMs: number };
  lingerMs?: number;
  continueAfter?: number;
  taken?: number;
}

type Activities = Record<Task['kind'] | 'receive', (...input: unknown[]) => Promise<Plan>>;

/** False for all that release 0.1.0 recorded, and true from the first step that this release takes. */
const isOurTurn = () => patched('hand-over-to-support-ticket');

export async function ticket(ticketKey: string): Promise<void> {
  const old = new OldRun(ticketKey);
  setDefaultSignalHandler((name, payload) => void old.inbox.push([name, payload]));
  CancellationScope.current().cancelRequested.catch(() => old.inbox.push(['cancel', { id: 'temporal' }]));

  await CancellationScope.nonCancellable(async () => {
    const reason = await old.work();
    if (reason === 'idle') return;
    if (reason === 'long') return continueAsNew(ticketKey);

    const inbox = new Inbox();
    const takeOver = () => old.inbox.splice(0).forEach(([name, payload]) => inbox.receive(name, payload));
    takeOver();
    // An old worker may still be sending an effect. Its result should not be taken for lost.
    for (; inbox.hasInput || old.running.size > 0; takeOver()) {
      if (inbox.hasInput) await takeInputs(ticketKey, inbox.take());
      else await condition(() => inbox.hasInput || old.inbox.length > 0 || old.running.size === 0);
    }
    await makeContinueAsNewFunc({ workflowType: TICKET_WORKFLOW })(ticketKey);
  });
}

const OPTIONS = { startToCloseTimeout: '5m', retry: { maximumAttempts: 1 } } as const;
const nameOf = ({ kind, id }: Task) => `${kind} ${id}`;
const runsLocally = (task: Task) => task.local === true && task.kind !== 'send';
const backoffMs = (failures: number) => Math.min(50 * 2 ** (failures - 1), Math.max(5_000, 100 * failures));

function perform(ticketKey: string, task: Task): Promise<Plan> {
  const activities = runsLocally(task)
    ? proxyLocalActivities<Activities>(OPTIONS)
    : proxyActivities<Activities>({ ...OPTIONS, cancellationType: ActivityCancellationType.TRY_CANCEL });
  return activities[task.kind](ticketKey, task.id);
}

/** It must issue the commands that release 0.1.0 issued, in the same order, so do not tidy it. */
class OldRun {
  /** An input stays here until the journal is known to have it. */
  readonly inbox: [name: string, payload: unknown][] = [];
  readonly running = new Map<string, { cancel?: () => void }>();
  private plan: Plan = { seq: -1, tasks: [] };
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

  async work(): Promise<'idle' | 'long' | 'hand_over'> {
    const hasInput = () => this.mustRead || this.inbox.length > 0;
    for (;;) {
      while (hasInput() && !isOurTurn()) await this.readInbox();
      if (isOurTurn()) return 'hand_over';
      this.hasNews = false;

      const { tasks, wake, lingerMs, continueAfter = 500 } = this.plan;
      const isQuiet = this.running.size === 0 && !tasks.some(({ underWay }) => underWay);
      if (isQuiet && tasks.length === 0 && !wake) {
        if (lingerMs) await condition(hasInput, lingerMs);
        if (hasInput() || isOurTurn()) continue;
        return 'idle';
      }
      if (isQuiet && (this.activities > continueAfter || workflowInfo().continueAsNewSuggested))
        return 'long';

      const local = this.followPlan();
      if (wake) this.setAlarm(wake);
      if (local) this.adopt(await this.alone(perform(this.ticketKey, local)));
      else await condition(() => this.hasNews || hasInput());
    }
  }

  private async alone(activity: Promise<Plan>): Promise<Plan | undefined> {
    let end: { result?: Plan } | undefined;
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
    const inputs = this.inbox.slice(0, 50).map(([, payload]) => payload);
    this.taken += inputs.length;
    for (let failures = 1; !isOurTurn(); failures++) {
      const plan = await this.alone(
        proxyLocalActivities<Activities>(OPTIONS).receive(this.ticketKey, inputs, this.taken),
      );
      if (plan?.taken === this.taken) {
        this.inbox.splice(0, inputs.length);
        return this.adopt(plan);
      }
      await sleep(backoffMs(failures));
    }
  }

  private adopt(plan?: Plan): void {
    if (plan && plan.seq >= this.plan.seq) this.plan = plan;
  }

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
        task.underWay = undefined;
      } else this.start(name, { ...task, local: undefined }, repeats);
    }
    return local;
  }

  private start(name: string, task: Task, repeats: number): void {
    const scope = new CancellationScope();
    this.running.set(name, task.kind === 'send' ? {} : { cancel: () => scope.cancel() });
    this.activities++;
    void scope
      .run(async () => {
        if (repeats > 0) await sleep(backoffMs(repeats));
        if (!isOurTurn()) this.adopt(await perform(this.ticketKey, task));
      })
      .catch(() => undefined)
      .finally(() => {
        this.running.delete(name);
        this.hasNews = true;
      });
  }

  private setAlarm({ at, inMs }: NonNullable<Plan['wake']>): void {
    if ([...this.alarms].some((earlier) => earlier <= at)) return;
    this.alarms.add(at);
    void sleep(inMs).then(() => {
      this.alarms.delete(at);
      this.mustRead = true;
    });
  }
}

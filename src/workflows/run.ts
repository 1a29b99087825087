import { defineSearchAttributeKey } from '@temporalio/common';
import {
  CancellationScope,
  isCancellation,
  upsertSearchAttributes,
  workflowInfo,
} from '@temporalio/workflow';
import { type Plan, SEARCH_ATTRIBUTES, type Task, type TicketProgress, touchesEffect } from './protocol.ts';

const ACTIVITIES_PER_RUN = 500;
/** In an outage more tickets keep waking than a worker can cache, and each replays its run every time. */
const ACTIVITIES_PER_RUN_IN_OUTAGE = 10;

const nameOf = ({ kind, id }: Task) => `${kind} ${id}`;

/** The bookkeeping of one workflow run: the journal's latest plan, and the activities that are running. */
export class Run {
  plan: Plan;
  private readonly ticketKey: string;
  private readonly running = new Map<string, { task: Task; scope: CancellationScope }>();
  private plannedAt = 0;
  private started = 0;
  private wake = () => {};
  /** Left over from an activity that has ended. Making a scope costs more than all else in a step. */
  private spareScope: CancellationScope | undefined;
  private failure: { error: unknown } | undefined;

  constructor(ticketKey: string, progress: TicketProgress = { status: 'queued', waitsFor: 'worker' }) {
    this.ticketKey = ticketKey;
    this.plan = { seq: -1, progress, tasks: [] };
  }

  get isIdle(): boolean {
    return this.running.size === 0;
  }

  /** A new run's first activity only reads the plan, and it must get further than that. */
  get isLong(): boolean {
    const { continueAfter = ACTIVITIES_PER_RUN, progress, tasks } = this.plan;
    const waitsOutOutage = progress.waitsFor === 'outage' && tasks.length === 0;
    return (
      this.started > continueAfter ||
      (waitsOutOutage && this.started > ACTIVITIES_PER_RUN_IN_OUTAGE) ||
      workflowInfo().continueAsNewSuggested
    );
  }

  /** The plan's timer, less the time that has passed since. None while an activity must end before it. */
  get timer(): Plan['timer'] {
    const { timer } = this.plan;
    if (!timer) return undefined;
    if ([...this.running.values()].some(({ task }) => task.timeoutMs < timer.inMs)) return undefined;
    return { ...timer, inMs: Math.max(this.plannedAt + timer.inMs - Date.now(), 1) };
  }

  /** The plan's tasks of one kind that are not running yet. */
  due(kind: Task['kind']): Task[] {
    if (this.failure) throw this.failure.error;
    return this.plan.tasks.filter((task) => task.kind === kind && !this.running.has(nameOf(task)));
  }

  /** Starts the task's activity, and does not wait for it: a slow provider must not hold up the conversation. */
  start(task: Task, activity: (ticketKey: string, taskId: string) => Promise<Plan>): void {
    const scope = this.spareScope ?? new CancellationScope();
    this.spareScope = undefined;
    this.running.set(nameOf(task), { task, scope });
    const follow = this.expectPlan();
    const end = () => {
      this.running.delete(nameOf(task));
      if (!scope.consideredCancelled) this.spareScope = scope;
      this.wake();
    };
    scope
      .run(() => activity(this.ticketKey, task.id))
      .then(
        (plan) => {
          end();
          follow(plan);
        },
        (error: unknown) => {
          end();
          if (!isCancellation(error)) this.failure = { error };
        },
      );
  }

  /** Resolves when an activity ends, or on `interrupt`. */
  change(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }

  interrupt(): void {
    this.wake();
  }

  /** Gives a function that goes by an activity's plan, unless another activity has brought a newer one meanwhile. */
  expectPlan(): (plan: Plan) => void {
    const before = this.plan;
    this.started++;
    return (plan) => {
      // With no other in between, even a shorter journal is the newer one: the database has been restored.
      if (this.plan !== before && plan.seq < this.plan.seq) return;
      this.plan = plan;
      this.plannedAt = Date.now();

      const wanted = new Set(plan.tasks.map(nameOf));
      for (const [name, { task, scope }] of this.running)
        if (!wanted.has(name) && !touchesEffect(task.kind)) scope.cancel();
      if (plan.searchAttributes) makeSearchable(plan.progress);
    };
  }
}

function makeSearchable(progress: TicketProgress): void {
  const changes = (['agent', 'status'] as const)
    .map((field) => ({
      key: defineSearchAttributeKey(SEARCH_ATTRIBUTES[field], 'KEYWORD'),
      value: progress[field] ?? '',
    }))
    .filter(({ key, value }) => value && workflowInfo().typedSearchAttributes.get(key) !== value);
  if (changes.length > 0) upsertSearchAttributes(changes);
}

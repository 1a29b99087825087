import { Context } from '@temporalio/activity';
import { LRUCache } from 'lru-cache';
import { ticketRef } from '../common/identity.ts';
import { type Plan, type Task, touchesEffect } from '../workflows/protocol.ts';
import { activityFailure, failureFor, isOrdinary } from './activity-failure.ts';
import { Admission } from './admission.ts';
import type { Step } from './job.ts';
import type { Runtime } from './runtime.ts';

const HEARTBEAT_MS = 1_100;
/** Less than the heartbeat timeout, so that a task taken over from a dead worker counts as late. */
const LATE_AFTER_MS = 2_000;

interface Running extends Pick<Task, 'kind' | 'id'> {
  controller: AbortController;
  plan: Promise<Plan>;
}

/** Runs steps as Temporal activities: with heartbeats, within the worker's room, and one attempt at a time. */
export class Jobs {
  private readonly running = new Map<string, Set<Running>>();
  private readonly sentBack = new LRUCache<string, true>({ max: 10_000 });
  private readonly admission: Admission;
  private readonly runtime: Runtime;

  constructor(runtime: Runtime, mostCalls: number) {
    this.runtime = runtime;
    this.admission = new Admission(mostCalls);
    // The journal, not Temporal, says when a call is no longer wanted.
    runtime.onTasks = (key, tasks) => {
      for (const { kind, id, controller } of this.running.get(key) ?? []) {
        const isWanted = touchesEffect(kind) || tasks.some((task) => task.kind === kind && task.id === id);
        if (!isWanted) controller.abort('superseded');
      }
    };
    runtime.halted.addEventListener('abort', () => {
      for (const jobs of this.running.values()) for (const { controller } of jobs) controller.abort('halted');
    });
  }

  activityFor(kind: Task['kind'], step: Step) {
    return (key: string, id: string): Promise<Plan> => {
      // Another worker may have ended the task. Reading the journal tells this one.
      Context.current()
        .cancelled.catch(() => this.runtime.change(key, () => undefined))
        .catch(() => undefined);
      const chosen = kind === 'effect' && this.goesBack(id) ? this.sendBack : step;
      return this.asActivity(key, () => this.startOrJoin(key, { kind, id }, chosen));
    };
  }

  /**
   * While an action waited for a worker, Temporal may have taken a "never mind" that is in no journal yet. So it goes
   * back to the workflow, which takes its signals first. Not twice in a row, or a backlog would let none through.
   */
  private goesBack(actionId: string): boolean {
    const isLate = Date.now() - Context.current().info.scheduledTimestampMs > LATE_AFTER_MS;
    return !this.sentBack.delete(actionId) && isLate;
  }

  /** It counts only once there is a plan to go back with, as in an outage of the database there is not. */
  private readonly sendBack: Step = async ({ runtime, key, id }) => {
    const { plan } = await runtime.change(key, () => undefined);
    this.sentBack.set(id, true);
    return plan;
  };

  /** No error's own text enters the workflow's history: it gets the kind, and the log the rest. */
  async asActivity(key: string, work: () => Promise<Plan>): Promise<Plan> {
    const context = Context.current();
    const heartbeats = setInterval(() => context.heartbeat(), HEARTBEAT_MS);
    try {
      return await work();
    } catch (error) {
      const failure = failureFor(error);
      if (!isOrdinary(failure)) this.runtime.reportBug(error, key, 'the journal');
      throw failure;
    } finally {
      clearInterval(heartbeats);
    }
  }

  /** Temporal may hand over a task that this worker is still running: then both wait for the one attempt. */
  private startOrJoin(key: string, { kind, id }: Pick<Task, 'kind' | 'id'>, step: Step): Promise<Plan> {
    const { runtime, running } = this;
    const jobs = running.get(key) ?? new Set();
    const current = [...jobs].find((job) => job.kind === kind && job.id === id);
    if (current) return current.plan;
    if (runtime.isDraining) throw activityFailure('worker_stopping');
    const leave = touchesEffect(kind) ? () => undefined : this.admission.enter(ticketRef(key).tenant);
    if (!leave) throw activityFailure('worker_busy');

    const controller = new AbortController();
    const plan = step({ runtime, key, kind, id, signal: controller.signal }).finally(() => {
      leave();
      jobs.delete(job);
      if (jobs.size === 0) running.delete(key);
    });
    const job = { kind, id, controller, plan };
    running.set(key, jobs.add(job));
    return plan;
  }
}

import { Context } from '@temporalio/activity';
import { ApplicationFailure } from '@temporalio/common';
import { ticketRef } from '../common/identity.ts';
import type { Activities, Plan, Task } from '../workflows/protocol.ts';
import { Admission } from '../worker/admission.ts';
import { check } from './check.ts';
import type { Step } from '../worker/job.ts';
import { lookup } from './lookup.ts';
import { model } from './model.ts';
import { receive } from './receive.ts';
import { reconcile } from './reconcile.ts';
import type { Runtime } from '../worker/runtime.ts';
import { send } from './send.ts';

const HEARTBEAT_MS = 1_100;
/** The workflow reads no input during a local activity, so one that takes longer returns and is called again. */
const LOCAL_SLICE_MS = 1_000;
const STEPS: Record<Task['kind'], Step> = { model, lookup, check, send, reconcile };

interface Running {
  kind: Task['kind'];
  id: string;
  controller: AbortController;
  plan: Promise<Plan>;
  /** It has outlasted a local activity. */
  isDetached?: true;
}

const touchesEffect = (kind: Task['kind']) => kind === 'send' || kind === 'reconcile';

export function createActivities(runtime: Runtime, mostCalls: number): Activities {
  const running = new Map<string, Set<Running>>();
  const admission = new Admission(mostCalls);
  const currentPlan = async (key: string) => (await runtime.change(key, () => undefined)).plan;

  const jobOf = (key: string, { kind, id }: Pick<Task, 'kind' | 'id'>) =>
    [...(running.get(key) ?? [])].find((job) => job.kind === kind && job.id === id);

  // The journal, not Temporal, says when a call is no longer wanted.
  runtime.onAgenda = (key, { tasks }) => {
    for (const { kind, id, controller } of running.get(key) ?? []) {
      const isWanted = touchesEffect(kind) || tasks.some((task) => task.kind === kind && task.id === id);
      if (!isWanted) controller.abort('superseded');
    }
  };
  runtime.halted.addEventListener('abort', () => {
    for (const jobs of running.values()) for (const { controller } of jobs) controller.abort('halted');
  });

  /** Temporal may hand over a task that this worker is still running: then both wait for the one attempt. */
  function startOrJoin(key: string, kind: Task['kind'], id: string): Promise<Plan> {
    const jobs = running.get(key) ?? new Set();
    const current = jobOf(key, { kind, id });
    if (current) return current.plan;
    const leave = touchesEffect(kind) ? () => undefined : admission.enter(ticketRef(key).tenant);
    // With no room the task stays listed, and comes back later at no cost to its budget.
    if (!leave || runtime.halted.aborted) return currentPlan(key).finally(leave);

    const controller = new AbortController();
    const plan = STEPS[kind]({ runtime, key, kind, id, signal: controller.signal }).finally(() => {
      leave();
      jobs.delete(job);
      if (jobs.size === 0) running.delete(key);
    });
    const job = { kind, id, controller, plan };
    running.set(key, jobs.add(job));
    return plan;
  }

  /** Judging a proposal is neither a model call, a lookup nor an effect, so a quick one needs no activity. */
  function withQuickCheck(key: string, after: Task['kind'], plan: Plan): Plan | Promise<Plan> {
    const [task] = plan.tasks;
    const isQuickCheck = after !== 'check' && plan.tasks.length === 1 && task?.kind === 'check' && task.local;
    return isQuickCheck ? startOrJoin(key, task.kind, task.id) : plan;
  }

  function withinSlice(key: string, work: Promise<Plan>, taskId: string): Promise<Plan> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        // A worker that drains waits only for its activities.
        if (runtime.isDraining) return;
        const jobs = [...(running.get(key) ?? [])].filter(
          ({ kind, id }) => kind === 'check' || id === taskId,
        );
        for (const job of jobs) job.isDetached = true;
        currentPlan(key).then(resolve, reject);
      }, LOCAL_SLICE_MS);
      work.finally(() => clearTimeout(timer)).then(resolve, reject);
    });
  }

  /** The plan as the workflow gets it. No error's text enters its history. */
  async function contained(key: string, work: Promise<Plan>): Promise<Plan> {
    try {
      const plan = await work;
      const mark = (task: Task): Task =>
        jobOf(key, task)?.isDetached ? { ...task, local: true, underWay: true } : task;
      return { ...plan, tasks: plan.tasks.map(mark) };
    } catch (error) {
      runtime.reportBug(error, key, 'the journal');
      throw ApplicationFailure.retryable('The journal is unavailable', 'journal_unavailable');
    }
  }

  const activityFor = (kind: Task['kind']) => async (key: string, id: string) => {
    const context = Context.current();
    const work = startOrJoin(key, kind, id).then((next) => withQuickCheck(key, kind, next));
    if (context.info.isLocal) return contained(key, withinSlice(key, work, id));

    const heartbeats = setInterval(() => context.heartbeat(), HEARTBEAT_MS);
    context.cancelled.catch(() => currentPlan(key)).catch(() => undefined);
    return contained(key, work).finally(() => clearInterval(heartbeats));
  };

  return {
    receive: async (key, inputs, taken) => ({
      ...(await contained(key, receive(runtime, key, inputs))),
      taken,
    }),
    model: activityFor('model'),
    lookup: activityFor('lookup'),
    check: activityFor('check'),
    send: activityFor('send'),
    reconcile: activityFor('reconcile'),
  };
}

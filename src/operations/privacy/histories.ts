import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, WorkflowExecutionDescription, WorkflowExecutionInfo } from '@temporalio/client';
import { backoffMs } from '../../common/duration.ts';
import { CountersignError, messageOf, property } from '../../common/errors.ts';
import { GRPC } from '../../common/grpc.ts';

const CALL_TIMEOUT_MS = 30_000;
const LISTING_LAG_MS = 10_000;
const RETRY_WHILE_BUSY_MS = 120_000;
/** A cluster allows a namespace ten listings a second, and its UI needs some of them. */
export const LISTING_EVERY_MS = 200;

export interface Histories {
  isActive: boolean;
  /** Ends a running workflow. Temporal then deletes in the background. */
  delete(): Promise<void>;
  /** Leaves a run that is still open. */
  deleteEnded(): Promise<void>;
}

/** Waits out a cluster's rate limits. Undefined if the workflow is not there. */
async function call<Result>(temporal: Client, request: () => Promise<Result>): Promise<Result | undefined> {
  const giveUpAt = Date.now() + RETRY_WHILE_BUSY_MS;
  for (let failures = 1; ; failures++) {
    try {
      return await temporal.withDeadline(Date.now() + CALL_TIMEOUT_MS, request);
    } catch (error) {
      const cause = property(error, 'cause') ?? error;
      const code = property(cause, 'code');
      if (property(error, 'name') === 'WorkflowNotFoundError' || code === GRPC.notFound) return undefined;
      // A cluster has no workflow under an id that is too long for it.
      if (/WorkflowId length exceeds limit/i.test(messageOf(cause))) return undefined;
      if (code !== GRPC.resourceExhausted || Date.now() > giveUpAt) {
        const message = `Temporal failed, so histories are left: ${messageOf(cause)}. Run the same erasure again`;
        throw new CountersignError('unavailable', message, { cause: error });
      }
    }
    await sleep(backoffMs(failures, LISTING_EVERY_MS, 5_000));
  }
}

/** The listing that each client will make next. */
const listings = new WeakMap<Client, { workflowIds: string[]; runs: Promise<WorkflowExecutionInfo[]> }>();

/** Tickets that ask at about the same time share one listing. */
async function listRuns(temporal: Client, workflowId: string): Promise<string[]> {
  async function listSoon(workflowIds: string[]): Promise<WorkflowExecutionInfo[]> {
    await sleep(LISTING_EVERY_MS);
    listings.delete(temporal);
    const query = `WorkflowId IN (${workflowIds.map((id) => `"${id.replace(/["\\]/g, '\\$&')}"`).join(', ')})`;
    const runs = await call(temporal, async () => {
      const found: WorkflowExecutionInfo[] = [];
      for await (const run of temporal.workflow.list({ query })) found.push(run);
      return found;
    });
    return runs ?? [];
  }

  const workflowIds: string[] = [];
  const listing = listings.get(temporal) ?? { workflowIds, runs: listSoon(workflowIds) };
  listings.set(temporal, listing);
  listing.workflowIds.push(workflowId);
  return (await listing.runs).filter((run) => run.workflowId === workflowId).map(({ runId }) => runId);
}

/** An open ticket's workflow runs for as long as it waits, so only a task that is pending says that it has work. */
const hasWork = ({ raw }: WorkflowExecutionDescription) =>
  Boolean(raw.pendingWorkflowTask ?? raw.pendingActivities?.length);

/** Every run of a workflow: a ticket has a new one each time that it wakes. */
export async function findHistories(temporal: Client, workflowId: string): Promise<Histories> {
  const { namespace } = temporal.options;

  /** The listing lags, but once it has the latest run it has those before. */
  async function runsBefore(latestId: string): Promise<string[]> {
    for (const giveUpAt = Date.now() + LISTING_LAG_MS; ;) {
      const runIds = await listRuns(temporal, workflowId);
      if (runIds.includes(latestId) || Date.now() > giveUpAt)
        return runIds.filter((runId) => runId !== latestId);
    }
  }

  const describe = () => call(temporal, () => temporal.workflow.getHandle(workflowId).describe());
  const latest = await describe();
  const runIds = latest ? [...(await runsBefore(latest.runId)), latest.runId] : [];
  // A message may have started another run in the meantime.
  const now = latest && (await describe());
  // The latest goes last, so that a second attempt still finds whatever the first one left.
  async function deleteRuns(ids: readonly string[]): Promise<void> {
    for (const runId of ids) {
      const workflowExecution = { workflowId, runId };
      await call(temporal, () =>
        temporal.workflowService.deleteWorkflowExecution({ namespace, workflowExecution }),
      );
    }
  }
  return {
    isActive: now !== undefined && (hasWork(now) || now.runId !== latest?.runId),
    delete: () => deleteRuns(runIds),
    deleteEnded: () => deleteRuns(latest?.status.name === 'RUNNING' ? runIds.slice(0, -1) : runIds),
  };
}

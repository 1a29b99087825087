import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@temporalio/client';
import { CountersignError, messageOf, property } from '../../common/errors.ts';

const CALL_TIMEOUT_MS = 30_000;
const LISTING_LAG_MS = 10_000;
const GRPC_NOT_FOUND = 5;

export interface Histories {
  isActive: boolean;
  /** Ends a running workflow. Temporal then deletes in the background. */
  delete(): Promise<void>;
}

/** Every run of a workflow: a ticket has a new one each time that it wakes. */
export async function findHistories(temporal: Client, workflowId: string): Promise<Histories> {
  const { namespace } = temporal.options;

  async function call<Result>(request: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await temporal.withDeadline(Date.now() + CALL_TIMEOUT_MS, request);
    } catch (error) {
      if (property(error, 'name') === 'WorkflowNotFoundError') return undefined;
      if (property(error, 'code') === GRPC_NOT_FOUND) return undefined;
      const cause = messageOf(property(error, 'cause') ?? error);
      const message = `Temporal failed, so histories are left: ${cause}. Run the same erasure again`;
      throw new CountersignError('unavailable', message, { cause: error });
    }
  }

  async function listRuns(): Promise<string[]> {
    const query = `WorkflowId = "${workflowId.replace(/["\\]/g, '\\$&')}"`;
    const runIds: string[] = [];
    for await (const { runId } of temporal.workflow.list({ query })) runIds.push(runId);
    return runIds;
  }

  /** The listing lags, but once it has the latest run it has those before. */
  async function runsBefore(latestId: string): Promise<string[]> {
    for (const giveUpAt = Date.now() + LISTING_LAG_MS; ; await sleep(100)) {
      const runIds = (await call(listRuns)) ?? [];
      if (runIds.includes(latestId) || Date.now() > giveUpAt)
        return runIds.filter((runId) => runId !== latestId);
    }
  }

  const describe = () => call(() => temporal.workflow.getHandle(workflowId).describe());
  const latest = await describe();
  const runIds = latest ? [...(await runsBefore(latest.runId)), latest.runId] : [];
  // A message may have started another run in the meantime.
  const now = latest && (await describe());
  return {
    isActive: now !== undefined && (now.status.name === 'RUNNING' || now.runId !== latest?.runId),
    // The latest goes last, so that a second attempt still finds whatever the first one left.
    async delete() {
      for (const runId of runIds) {
        const workflowExecution = { workflowId, runId };
        await call(() => temporal.workflowService.deleteWorkflowExecution({ namespace, workflowExecution }));
      }
    },
  };
}

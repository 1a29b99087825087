import { Worker } from '@temporalio/worker';

/**
 * Temporal's worker without its time limit on workflow code, for which Node starts a thread on each of a
 * ticket's many calls into the sandbox. The limit catches endless loops, and no user code runs there.
 */
export class TicketWorker extends Worker {
  protected static override createWorkflowCreator(
    ...[bundle, options, logger]: Parameters<typeof Worker.createWorkflowCreator>
  ) {
    // @ts-expect-error The SDK hands it on to `node:vm`, where no timeout means no thread.
    return super.createWorkflowCreator(bundle, { ...options, isolateExecutionTimeoutMs: undefined }, logger);
  }
}

import { Client, Connection, WorkflowExecutionAlreadyStartedError } from '@temporalio/client';
import { loadClientConnectConfig } from '@temporalio/envconfig';
import type { followReturn, Parcel } from './workflows.ts';

export const TASK_QUEUE = 'returns';

export type Follow = (parcel: Parcel) => Promise<void>;

/** Starts one workflow per return, however often the action is sent. Its id is the return's. */
export const followOn =
  (temporal: Client, taskQueue = TASK_QUEUE): Follow =>
  async (parcel) => {
    try {
      await temporal.workflow.start<typeof followReturn>('followReturn', {
        taskQueue,
        workflowId: parcel.returnId,
        workflowIdReusePolicy: 'REJECT_DUPLICATE',
        args: [parcel],
      });
    } catch (error) {
      if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error;
    }
  };

/** Connects on first use, to the cluster that the `TEMPORAL_` variables name. */
export function temporalFromEnv(): Client {
  const { connectionOptions, namespace } = loadClientConnectConfig();
  return new Client({ connection: Connection.lazy(connectionOptions), namespace });
}

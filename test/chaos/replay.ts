import { fileURLToPath } from 'node:url';
import { Worker } from '@temporalio/worker';
import { temporalClient } from '../../src/client/signals.ts';
import { defaultLogger } from '../../src/common/logger.ts';
import { installTemporalRuntime } from '../../src/worker/temporal-runtime.ts';

const BUNDLE = fileURLToPath(new URL('../../dist/workflow-bundle.js', import.meta.url));

/** A history that does not replay strands its ticket only if a worker loses it, so this tries them all. */
export async function replayAll(address: string) {
  installTemporalRuntime(defaultLogger('error'));
  const temporal = temporalClient({ temporal: { address, namespace: 'default' } });
  const histories = temporal.workflow.list().intoHistories();
  const results = Worker.runReplayHistories({ workflowBundle: { codePath: BUNDLE } }, histories);
  const failed: string[] = [];
  let count = 0;
  try {
    for await (const { workflowId, error } of results) {
      count++;
      if (error) failed.push(workflowId);
    }
  } finally {
    await temporal.connection.close();
  }
  return { count, failed };
}

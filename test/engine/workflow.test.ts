import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { NativeConnection, Worker } from '@temporalio/worker';
import { defaultLogger } from '../../src/common/logger.ts';
import { installTemporalRuntime } from '../../src/worker/temporal-runtime.ts';
import { temporalClient } from '../support/harness.ts';

installTemporalRuntime(defaultLogger('silent'));

test('inputs are passed on again until the answer is one that has seen them', async () => {
  const idle = { seq: 1, tasks: [] };
  // What a timed-out workflow task can leave behind: the result of a shorter batch, or of another activity.
  const staleAnswers = [{ ...idle, taken: 1 }, idle];
  const batches: unknown[] = [];
  const receive = async (_key, inputs, taken) => (
    batches.push(inputs),
    staleAnswers.shift() ?? { ...idle, taken }
  );

  const taskQueue = randomUUID();
  const client = temporalClient();
  const handle = await client.workflow.start('ticket', {
    taskQueue,
    workflowId: taskQueue,
    args: ['acme/T-1'],
  });
  for (const input of ['message', 'order']) await handle.signal('input', input);

  const connection = await NativeConnection.connect({ address: process.env.TEST_TEMPORAL_ADDRESS });
  const workflowBundle = { codePath: 'dist/workflow-bundle.js' };
  const worker = await Worker.create({ connection, taskQueue, workflowBundle, activities: { receive } });
  await worker.runUntil(handle.result());
  await Promise.all([connection.close(), client.connection.close()]);

  expect(batches.slice(0, 3)).toEqual([1, 2, 3].map(() => ['message', 'order']));
});

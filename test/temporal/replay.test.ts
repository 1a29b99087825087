import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Worker } from '@temporalio/worker';
import { defaultLogger } from '../../src/common/logger.ts';
import { installTemporalRuntime } from '../../src/worker/temporal-runtime.ts';
import { History } from '../upgrades/release.ts';

installTemporalRuntime(defaultLogger('silent'));

// Recorded from an overloaded worker. The first task began 0.5 s after the signal, and the second after 4.9 s.
test('a history replays when its local activity has outlasted a workflow task', async () => {
  const history = History.fromObject(JSON.parse(readFileSync('test/temporal/outlasted-task.json', 'utf8')));
  const workflowBundle = { codePath: 'dist/workflow-bundle.js' };

  await expect(Worker.runReplayHistory({ workflowBundle }, history)).resolves.toBeUndefined();
});

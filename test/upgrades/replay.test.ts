import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Worker } from '@temporalio/worker';
import { defaultLogger } from '../../src/common/logger.ts';
import { installTemporalRuntime } from '../../src/worker/temporal-runtime.ts';
import { History, RELEASES } from './release.ts';

installTemporalRuntime(defaultLogger('silent'));
const bundle = readFileSync('dist/workflow-bundle.js', 'utf8');
const histories = readdirSync(RELEASES).flatMap((release) => {
  const folder = join(RELEASES, release, 'histories');
  return readdirSync(folder).map((file) => ({
    workflowId: `${release}/${file}`,
    history: History.fromObject(JSON.parse(readFileSync(join(folder, file), 'utf8'))),
  }));
});

/** Needs no server. Gives the name of each history's error, if it has one. */
async function replay(code: string) {
  const errors: Record<string, string | undefined> = {};
  for await (const { workflowId, error } of Worker.runReplayHistories(
    { workflowBundle: { code } },
    histories,
  )) {
    errors[workflowId] = error?.name;
  }
  return errors;
}

test("every release's histories replay on today's workflow", async () => {
  const errors = await replay(bundle);
  expect(Object.keys(errors).length).toBeGreaterThanOrEqual(17);
  expect(Object.entries(errors).filter(([, error]) => error)).toEqual([]);
});

test.each([
  ['0.1.0/waiting.json', 'this.setAlarm(wake);', ';'],
  ['0.2.0/waiting.json', "run.due('check')", '[]'],
])('%s catches a change that would strand open tickets', async (history, from, to) => {
  const changed = bundle.replace(from, to);
  expect(changed).not.toBe(bundle);
  expect(await replay(changed)).toMatchObject({ [history]: 'DeterminismViolationError' });
});

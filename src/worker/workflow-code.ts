import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { WorkerOptions } from '@temporalio/worker';
import { CountersignError } from '../common/errors.ts';

/** The prebuilt bundle, unless interceptors or plugins may add workflow code: then Temporal bundles at the start. */
export function workflowCode({
  interceptors,
  plugins = [],
}: Pick<WorkerOptions, 'interceptors' | 'plugins'>): Pick<WorkerOptions, 'workflowBundle' | 'workflowsPath'> {
  const mustBundle = plugins.length > 0 || (interceptors?.workflowModules ?? []).length > 0;
  // From dist/worker, or from src/worker in a checkout.
  const path = fileURLToPath(
    new URL(`../../dist/${mustBundle ? 'workflows/index.js' : 'workflow-bundle.js'}`, import.meta.url),
  );
  if (!existsSync(path))
    throw new CountersignError('invalid_settings', `${path} is missing: run "npm run build"`);
  return mustBundle ? { workflowsPath: path } : { workflowBundle: { codePath: path } };
}

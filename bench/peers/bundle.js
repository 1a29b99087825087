// Prints a variant's workflow bundle. It runs apart, so that the bundler's memory is not counted as the worker's.
import { fileURLToPath } from 'node:url';
import { bundleWorkflowCode, DefaultLogger } from '@temporalio/worker';

const folder = new URL(`${process.argv[2]}/`, import.meta.url);
const { plugins } = await import(new URL('index.js', folder).href);
const workflowsPath = fileURLToPath(new URL('workflows.js', folder));
const { code } = await bundleWorkflowCode({ workflowsPath, plugins, logger: new DefaultLogger('WARN') });
process.stdout.write(code);

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Client, Connection } from '@temporalio/client';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import { proposal, tools } from '../speed/world.js';

/** A worker with the SDK's defaults and a prebuilt bundle, for a workflow `ticket` and a signal `approve`. */
export async function startOnTemporal(
  { address, taskQueue },
  { folder, activities: own, plugins = [], proposes = true },
) {
  Runtime.install({ logger: new DefaultLogger('WARN') });
  const bundler = fileURLToPath(new URL('bundle.js', import.meta.url));
  const code = execFileSync(process.execPath, [bundler, folder], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  const workflowBundle = { code };
  const native = await NativeConnection.connect({ address });
  const activities = { ...tools, ...own };
  const worker = await Worker.create({ connection: native, taskQueue, workflowBundle, activities, plugins });
  const running = worker.run();
  const connection = await Connection.connect({ address });
  const client = new Client({ connection });

  return {
    async run({ id, message }) {
      const proposed = proposes && proposal(id);
      const workflowId = `${taskQueue}/${id}`;
      const handle = await client.workflow.start('ticket', { taskQueue, workflowId, args: [message] });
      await proposed;
      await handle.signal('approve');
      await handle.result();
      return workflowId;
    },
    async stop() {
      worker.shutdown();
      await running;
      await Promise.all([native.close(), connection.close()]);
    },
  };
}

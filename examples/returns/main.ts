// Countersign's worker and the shop's own, in one process, since they share the shop that is kept in memory.
import { fileURLToPath } from 'node:url';
import { loadClientConnectConfig } from '@temporalio/envconfig';
import { NativeConnection, Worker } from '@temporalio/worker';
import { connect } from 'countersign/client';
import { startWorker } from 'countersign/worker';
import { returnActivities } from './activities.ts';
import { returnsAgent } from './agent.ts';
import { followOn, TASK_QUEUE, temporalFromEnv } from './follow.ts';
import { openShop } from './shop.ts';

const shop = openShop();
const agents = { returns: returnsAgent(shop, followOn(temporalFromEnv())) };
const support = await startWorker({ config: { agents } });
const countersign = await connect();

const { connectionOptions, namespace } = loadClientConnectConfig();
const connection = await NativeConnection.connect(connectionOptions);
const returns = await Worker.create({
  connection,
  namespace,
  taskQueue: TASK_QUEUE,
  workflowsPath: fileURLToPath(new URL('workflows.ts', import.meta.url)),
  activities: returnActivities(shop, countersign),
});

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => returns.shutdown());
await returns.run();
await Promise.all([support.stop(), countersign.close(), connection.close()]);

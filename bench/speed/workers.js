// For benchmarks whose workers run apart from their callers.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { connect, generateKeys } from 'countersign/client';
import { principalOf, settingsOf } from './agent.js';
import { startChild } from './child.js';
import { messageOf } from './ticket.js';
import { profilerFlags } from './variants.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const COMMAND = here('../../dist/apps/cli/main.js');
const PROGRAMS = {
  embedded: { module: here('embedded-worker.js') },
  command: {
    module: COMMAND,
    args: ['worker', '--config', here('worker-config.js')],
  },
};

export async function startDeployment(servers, { profile }) {
  const settings = settingsOf({ ...(await servers.newSetting()), keys: generateKeys() });
  const env = {
    TEMPORAL_ADDRESS: settings.temporal.address,
    DATABASE_URL: settings.databaseUrl,
    COUNTERSIGN_TASK_QUEUE: settings.taskQueue,
    COUNTERSIGN_TRUSTED_KEYS: JSON.stringify(settings.trustedKeys),
    COUNTERSIGN_LOG_LEVEL: 'error',
  };
  execFileSync(process.execPath, [COMMAND, 'migrate'], { env: { ...process.env, ...env } });
  const client = await connect(settings);
  servers.onEnd(() => client.close());
  return {
    client,
    databaseUrl: settings.databaseUrl,
    /** Opens a ticket of an agent that has only default settings. */
    open: (id, plan) =>
      client.tickets.start(
        { agent: 'open', id, principal: principalOf(id), message: messageOf({ ...plan, id }) },
        { wait: 0 },
      ),
    async startWorker(kind) {
      const { module, args } = PROGRAMS[kind];
      const worker = startChild(module, { args, env, execArgv: profilerFlags(profile, kind) });
      worker.process.setMaxListeners(0);
      servers.onEnd(() => worker.end());
      await once(worker.process, 'loaded');
      return worker;
    },
  };
}

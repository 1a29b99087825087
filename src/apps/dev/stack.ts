import { join } from 'node:path';
import type { Config } from '../../agent/config.ts';
import { connect } from '../../client.ts';
import type { Countersign } from '../../client/api.ts';
import { devAddressIn, recordDevAddress, USUAL_ADDRESS } from '../../common/dev-address.ts';
import { CountersignError } from '../../common/errors.ts';
import { defaultLogger } from '../../common/logger.ts';
import { makePrivateFolder } from '../../common/private-folder.ts';
import type { Persona } from '../server/contract.ts';
import { startServer } from '../server/index.ts';
import type { Server } from '../server/options.ts';
import { resolveSettings } from '../../settings.ts';
import { type RunningWorker, startWorker } from '../../worker.ts';
import { SEARCH_ATTRIBUTES } from '../../workflows/protocol.ts';
import { lockHome, recordPort } from './home.ts';
import { createKeyIn } from './key-files.ts';
import { freePort } from '../../testing/temporal/processes.ts';
import { startTemporalServer, type TemporalServer } from '../../testing/temporal/server.ts';

const TEMPORAL_UI_PORT = 8233;

export interface StackOptions {
  config: Config;
  /** Default: no API and no console. */
  http?: { port: number; playground: readonly Persona[] };
  onProgress: (message: string) => void;
}

export interface Stack {
  home: string;
  temporal: { address: string; uiUrl?: string };
  client: Countersign;
  server?: Server;
}

/** Runs `use` with everything started, until it ends or a part dies. The parts then stop in reverse order. */
export async function withStack(options: StackOptions, use: (stack: Stack) => Promise<void>): Promise<void> {
  const { config, http, onProgress } = options;
  const { home, signingKey, logLevel } = resolveSettings();
  const logger = defaultLogger(process.env.COUNTERSIGN_LOG_LEVEL ? logLevel : 'warn');
  makePrivateFolder(home);

  const stops: (() => unknown)[] = [lockHome(home)];
  try {
    if (!signingKey) createKeyIn(home);
    const hasCluster = process.env.TEMPORAL_ADDRESS || process.env.TEMPORAL_PROFILE;
    const temporal = hasCluster ? undefined : await startTemporalIn(home, onProgress);
    stops.push(() => temporal?.stop());

    const settings = resolveSettings({ temporal: { address: temporal?.address } });
    const worker = await startWorker({
      ...settings,
      config,
      logger,
      searchAttributes: temporal !== undefined,
    });
    // With Temporal gone, a drain has nobody to report to.
    stops.push(() => Promise.race([worker.stop(), ...(temporal ? [temporal.exited] : [])]));
    const client = await connect(settings);
    stops.push(() => client.close());
    const uiUrl = temporal?.uiUrl;
    const server =
      http &&
      (await startServer({ ...settings, ...http, host: '127.0.0.1', config, logger, temporalUiUrl: uiUrl }));
    if (server) stops.push(() => server.stop(), recordPort(home, server.port));

    const stack = { home, temporal: { address: settings.temporal.address, uiUrl }, client, server };
    await Promise.race([use(stack), failWhenStopped(worker, temporal)]);
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}

async function failWhenStopped(worker: RunningWorker, temporal?: TemporalServer): Promise<never> {
  const endings = [worker.stopped.then(() => 'The worker stopped.')];
  if (temporal) endings.push(temporal.exited.then((output) => `Temporal stopped. ${output}`));
  throw new CountersignError('unavailable', await Promise.race(endings));
}

/** Leaves its address in `home`, where the settings of every other command find it. */
async function startTemporalIn(
  home: string,
  onProgress: StackOptions['onProgress'],
): Promise<TemporalServer> {
  // A home keeps its port, for clients that outlast a restart. The usual one would get other folders' tickets.
  const last = devAddressIn(home);
  const ownPort = last === USUAL_ADDRESS ? 0 : Number(last?.split(':')[1]) || 0;
  const temporal = await startTemporalServer({
    port: await freePort(ownPort),
    uiPort: await freePort(TEMPORAL_UI_PORT),
    searchAttributes: Object.fromEntries(
      Object.values(SEARCH_ATTRIBUTES).map((name) => [name, 'Keyword' as const]),
    ),
    dbFile: join(home, 'temporal.db'),
    namespace: process.env.TEMPORAL_NAMESPACE || undefined,
    onProgress,
  });
  recordDevAddress(home, temporal.address);
  return temporal;
}

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../agent/config.ts';
import { connect } from '../client.ts';
import type { Countersign } from '../client/api.ts';
import { CountersignError } from '../common/errors.ts';
import { defaultLogger } from '../common/logger.ts';
import type { Persona } from '../server/contract.ts';
import type { Server } from '../server/options.ts';
import { resolveSettings } from '../settings.ts';
import { startWorker } from '../worker.ts';
import { lockHome, prepareHome } from './home.ts';
import { createKeyIn } from './key-files.ts';
import { freePort } from './processes.ts';
import { startTemporalServer } from './temporal-server.ts';

const TEMPORAL_PORT = 7233;
const TEMPORAL_UI_PORT = 8233;

export interface StackOptions {
  config: Config;
  /** Default: no API and no console. */
  http?: { port: number; playground: readonly Persona[] };
  onProgress(message: string): void;
}

export interface Stack {
  home: string;
  temporal: { address?: string; uiUrl?: string };
  client: Countersign;
  server?: Server;
  /** Rejects if a part dies. */
  failed: Promise<never>;
}

/** Runs `use` with everything started. However that ends, the parts then stop in reverse order. */
export async function withStack(options: StackOptions, use: (stack: Stack) => Promise<void>): Promise<void> {
  const stops: (() => unknown)[] = [];
  try {
    await use(await startParts(options, stops));
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}

async function startParts(
  { config, http, onProgress }: StackOptions,
  stops: (() => unknown)[],
): Promise<Stack> {
  const { home, signingKey, logLevel } = resolveSettings();
  prepareHome(home);
  stops.push(lockHome(home));
  if (!signingKey) createKeyIn(home);

  const ownsTemporal = !process.env.TEMPORAL_ADDRESS && !process.env.TEMPORAL_PROFILE;
  const temporal = ownsTemporal ? await startTemporalIn(home, onProgress) : undefined;
  if (temporal) stops.push(() => temporal.stop());

  const logger = defaultLogger(process.env.COUNTERSIGN_LOG_LEVEL ? logLevel : 'warn');
  const worker = await startWorker({ config, logger });
  stops.push(() => worker.stop());
  const client = await connect();
  stops.push(() => client.close());

  const serve = async () => (await import('../server/index.ts')).startServer;
  const server =
    http &&
    (await (
      await serve()
    )({ ...http, host: '127.0.0.1', config, logger, temporalUiUrl: temporal?.uiUrl }));
  if (server) stops.push(() => server.stop());

  const endings = [worker.stopped.then(() => 'The worker stopped')];
  if (temporal) endings.push(temporal.exited.then((output) => `Temporal stopped:\n${output}`));
  const failed = Promise.race(endings).then((message) =>
    Promise.reject(new CountersignError('unavailable', message)),
  );
  failed.catch(() => undefined);
  return {
    home,
    temporal: { address: temporal?.address ?? process.env.TEMPORAL_ADDRESS, uiUrl: temporal?.uiUrl },
    client,
    server,
    failed,
  };
}

/** Leaves its address in `home`, where the settings of every other command find it. */
async function startTemporalIn(home: string, onProgress: StackOptions['onProgress']) {
  const addressFile = join(home, 'temporal-address');
  const lastPort = existsSync(addressFile) ? Number(readFileSync(addressFile, 'utf8').split(':')[1]) : NaN;
  const temporal = await startTemporalServer({
    port: await freePort(lastPort || TEMPORAL_PORT),
    uiPort: await freePort(TEMPORAL_UI_PORT),
    dbFile: join(home, 'temporal.db'),
    namespace: process.env.TEMPORAL_NAMESPACE || undefined,
    onProgress,
  });
  writeFileSync(addressFile, `${temporal.address}\n`);
  return temporal;
}

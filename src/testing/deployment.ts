import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createActivities } from '../activities/index.ts';
import type { ResolvedAgent } from '../agent/resolved.ts';
import type { Countersign } from '../client/api.ts';
import { createClient } from '../client/create.ts';
import { property } from '../common/errors.ts';
import type { Logger } from '../common/logger.ts';
import { startTemporalServer } from './temporal/server.ts';
import { generateKeys, type SigningKey } from '../core/gateway/keys.ts';
import { resolveSettings } from '../settings.ts';
import { openStore, type Store } from '../store/store.ts';
import { runWorker } from '../worker/run.ts';

export interface LogEntry {
  level: keyof Logger;
  message: string;
  fields: object;
}

/** A running attempt: the agent that the worker uses for its ticket, and what the worker logs about it. */
interface RunningAttempt {
  agent: ResolvedAgent;
  logs: LogEntry[];
}

/** A whole deployment that shares no store, key or task queue with any other. */
export interface Deployment {
  client: Countersign;
  /** A client whose key no worker trusts. */
  forger: Countersign;
  journal: Store['journal'];
  /** By ticket key. */
  attempts: Map<string, RunningAttempt>;
  close(): Promise<void>;
}

export interface DeploymentOptions {
  /** Default: `TEMPORAL_ADDRESS`, and without that a server of its own. */
  temporalAddress?: string;
  /** Told before each step of the start that takes a while. */
  onProgress?: (message: string) => void;
}

export async function startDeployment(options: DeploymentOptions = {}): Promise<Deployment> {
  const cleanups: (() => Promise<unknown>)[] = [];
  const close = async () => {
    const failures: unknown[] = [];
    for (const cleanup of cleanups.splice(0).reverse())
      await cleanup().catch((error) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  };
  try {
    return { ...(await assemble(options, (cleanup) => cleanups.push(cleanup))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function assemble(
  { temporalAddress, onProgress }: DeploymentOptions,
  defer: (cleanup: () => Promise<unknown>) => void,
): Promise<Omit<Deployment, 'close'>> {
  const home = await mkdtemp(join(tmpdir(), 'countersign-eval-'));
  defer(() => rm(home, { recursive: true, force: true }));

  // Only the way to Temporal is taken from the environment, and only where that names a server.
  let env = temporalAddress
    ? { TEMPORAL_ADDRESS: temporalAddress }
    : Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('TEMPORAL_')));
  if (!env.TEMPORAL_ADDRESS) {
    const temporal = await startTemporalServer({ onProgress });
    defer(() => temporal.stop());
    env = { TEMPORAL_ADDRESS: temporal.address };
  }

  const { signingKey, trustedKey } = generateKeys();
  const own = { home, taskQueue: `countersign-eval-${randomUUID()}`, signingKey, trustedKeys: [trustedKey] };
  const settings = resolveSettings({ ...own, databaseUrl: join(home, 'eval.db') }, env);
  const store = await openStore(settings);
  defer(() => store.close());

  const attempts = new Map<string, RunningAttempt>();
  const log = (level: keyof Logger) => (fields: object, message: string) =>
    attempts.get(String(property(fields, 'ticket')))?.logs.push({ level, message, fields });
  const worker = await runWorker({
    activities: createActivities,
    settings,
    store,
    logger: { debug: log('debug'), info: log('info'), warn: log('warn'), error: log('error') },
    agentFor: (_name, key) => attempts.get(key)?.agent,
    drain: 0,
  });
  defer(() => worker.stop());

  const clientWith = (key: SigningKey) => {
    const client = createClient({ ...settings, signingKey: key }, store);
    defer(() => client.close());
    return client;
  };
  // The trusted key's id on another key: only the signature itself gives it away.
  const forgedKey = { ...generateKeys().signingKey, kid: signingKey.kid };
  return { client: clientWith(signingKey), forger: clientWith(forgedKey), journal: store.journal, attempts };
}

import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { NativeConnection } from '@temporalio/worker';
import type { Activities } from '../workflows/protocol.ts';
import { Runtime } from './runtime.ts';
import { Signals } from '../client/signals.ts';
import { type Duration, toMs } from '../common/duration.ts';
import { CountersignError, messageOf } from '../common/errors.ts';
import type { Logger } from '../common/logger.ts';
import type { Surroundings } from '../core/engine/transition.ts';
import { dataConverterFor } from '../client/codec.ts';
import type { Settings } from '../settings.ts';
import { openStore, type Store } from '../store/store.ts';
import { startSweeping } from './sweep.ts';
import { installTemporalRuntime } from './temporal-runtime.ts';
import { TicketWorker } from './ticket-worker.ts';

/** Activity slots that model calls and lookups can never take. */
const SLOTS_FOR_EFFECTS = 200;

export interface WorkerTuning {
  /** Model, lookup and facts calls at once. One tenant may have four fifths of them. Default: 500. */
  maxCalls?: number;
  /** Whether calls that have lately been quick run as local activities. Default: true. */
  localActivities?: boolean;
  /** How long `stop` waits for calls under way. Default: 25 seconds. */
  drain?: Duration;
  /** A ticket that has work, and has stood still for this long, is woken. Default: 30 seconds. */
  wakeAfter?: Duration;
}

export interface RunOptions extends Pick<Surroundings, 'agentFor'>, WorkerTuning {
  activities(runtime: Runtime, maxCalls: number): Activities;
  settings: Settings;
  logger: Logger;
  /** Default: one of its own, from the settings. */
  store?: Store;
  idleAfter?: Duration;
  continueAfter?: number;
}

export interface RunningWorker {
  /** Takes no more work, lets calls under way finish, and resolves once everything is closed. */
  stop(): Promise<void>;
  /** Settles when the worker has ended, and rejects if it failed. */
  stopped: Promise<void>;
}

function workflowBundle(): string {
  // From dist/worker, or from src/worker in a checkout.
  const path = fileURLToPath(new URL('../../dist/workflow-bundle.js', import.meta.url));
  if (existsSync(path)) return path;
  throw new CountersignError('invalid_settings', `${path} is missing: run "npm run build"`);
}

export async function runWorker(options: RunOptions): Promise<RunningWorker> {
  const { settings, logger, maxCalls = 500, localActivities = true, drain = '25s', idleAfter } = options;
  const { namespace, ...server } = settings.temporal;
  const closers: (() => Promise<void>)[] = [];
  const closeAll = async () => {
    for (const close of closers.splice(0).reverse()) await close();
  };

  try {
    installTemporalRuntime(logger);
    const store = options.store ?? (await openStore(settings));
    if (!options.store) closers.push(() => store.close());
    const connection = await NativeConnection.connect(server).catch((error: unknown) => {
      const message = `Cannot reach Temporal at ${server.address}: ${messageOf(error)}`;
      throw new CountersignError('unavailable', message, { cause: error });
    });
    const signals = new Signals(settings);
    closers.push(
      () => connection.close(),
      () => signals.close(),
    );

    const runtime = new Runtime({
      agentFor: (name, key) => options.agentFor(name, key),
      store,
      logger,
      trustedKeys: settings.trustedKeys,
      localActivities,
      lingerMs: idleAfter ? toMs(idleAfter) : undefined,
      continueAfter: options.continueAfter,
      signal: (key, wake) => signals.send(key, wake),
    });
    const worker = await TicketWorker.create({
      connection,
      namespace,
      taskQueue: settings.taskQueue,
      workflowBundle: { codePath: workflowBundle() },
      activities: options.activities(runtime, maxCalls),
      dataConverter: dataConverterFor(settings.encryptionKeys),
      maxConcurrentActivityTaskExecutions: maxCalls + SLOTS_FOR_EFFECTS,
      maxConcurrentLocalActivityExecutions: maxCalls + SLOTS_FOR_EFFECTS,
      // More at once would only bring each closer to its timeout on a busy worker.
      maxConcurrentWorkflowTaskExecutions: 40,
      maxCachedWorkflows: 400,
      // These two, with the workflow's own timeouts, set how soon another worker resumes a dead one's tickets.
      stickyQueueScheduleToStartTimeout: 1_500,
      maxHeartbeatThrottleInterval: 1_000,
    });

    closers.push(startSweeping(runtime, toMs(options.wakeAfter ?? '30s')));

    let patience: NodeJS.Timeout | undefined;
    const stopped = worker.run().finally(() => {
      clearTimeout(patience);
      runtime.halt();
      return closeAll();
    });
    // It is the caller's to await, but a failure must not crash a service that embeds the worker.
    stopped.catch((error: unknown) => logger.error({ error: messageOf(error) }, 'The worker failed'));
    return {
      stopped,
      stop() {
        if (worker.getState() === 'RUNNING') {
          runtime.isDraining = true;
          patience = setTimeout(() => runtime.halt(), toMs(drain));
          worker.shutdown();
        }
        return stopped;
      },
    };
  } catch (error) {
    await closeAll();
    throw error;
  }
}

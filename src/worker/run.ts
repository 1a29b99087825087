import { NativeConnection, Worker, type WorkerOptions } from '@temporalio/worker';
import type { ResolvedAgent } from '../agent/resolved.ts';
import { announce } from '../store/deployed.ts';
import { deployedOf } from './deploys.ts';
import { checkSearchAttributes } from './search-attributes.ts';
import { workflowCode } from './workflow-code.ts';
import type { Activities } from '../workflows/protocol.ts';
import { Runtime } from './runtime.ts';
import { Signals } from '../client/signals.ts';
import { type Duration, toMs } from '../common/duration.ts';
import { messageOf, TemporalUnavailable } from '../common/errors.ts';
import type { Logger } from '../common/logger.ts';
import { VERSION } from '../common/version.ts';
import { timeoutOf } from '../core/engine/recovery.ts';
import type { Host } from '../core/engine/transition.ts';
import { dataConverterFor } from '../client/codec.ts';
import { startSealing } from '../operations/audit/start-sealing.ts';
import type { Settings } from '../settings.ts';
import { openStore, type Store } from '../store/store.ts';
import { startSweeping } from './sweep.ts';
import { installTemporalRuntime } from './temporal-runtime.ts';

/** Activity slots that model calls and lookups can never take. */
const SLOTS_FOR_EFFECTS = 200;

/** An attempt may start this long after it is journalled, and its result must be journalled too. */
const DRAIN_MARGIN_MS = 10_000;
/** A worker says what it has once in each `wakeAfter`, and is believed for this many. */
const ANNOUNCEMENTS_REMEMBERED = 10;

/** Three events of each step name the build, and the SDK's own name for it takes 90 bytes. */
const UNVERSIONED = {
  useWorkerVersioning: false,
  version: { deploymentName: 'countersign', buildId: VERSION },
} as const;

/** `interceptors`, `plugins` and `workerDeploymentOptions` are Temporal's own, and are passed to its worker. */
export interface WorkerTuning extends Pick<
  WorkerOptions,
  'interceptors' | 'plugins' | 'workerDeploymentOptions'
> {
  /** Model, lookup and facts calls at once. One tenant may have four fifths of them. Default: 500. */
  maxCalls?: number;
  /** Keep `CountersignAgent` and `CountersignStatus` on each workflow. Register both as keywords first. Default: false. */
  searchAttributes?: boolean;
  /** How long `stop` waits for calls under way. Default: 10 seconds more than the longest timeout of an effect. */
  drain?: Duration;
  /** A ticket that is overdue by this long is woken. Default: 30 seconds. */
  wakeAfter?: Duration;
}

export interface RunOptions extends Pick<Host, 'agentFor'>, WorkerTuning {
  activities(runtime: Runtime, maxCalls: number): Activities;
  settings: Settings;
  logger: Logger;
  /** Default: one of its own, from the settings. */
  store?: Store;
  /** The agents that other workers are told this one has. */
  agents?: readonly ResolvedAgent[];
  continueAfter?: number;
}

export interface RunningWorker {
  /** Takes no more work, lets calls under way finish, and resolves once everything is closed. */
  stop(): Promise<void>;
  /** Settles when the worker has ended, and rejects if it failed. */
  stopped: Promise<void>;
}

function defaultDrainMs(agents: readonly ResolvedAgent[]): number {
  const senders = agents.flatMap(({ tools, channel }) => [
    channel,
    ...[...tools.values()].filter(({ kind }) => kind === 'action'),
  ]);
  return Math.max(timeoutOf(), ...senders.map((sender) => timeoutOf(sender))) + DRAIN_MARGIN_MS;
}

export async function runWorker(options: RunOptions): Promise<RunningWorker> {
  const {
    settings,
    logger,
    agents = [],
    maxCalls = 500,
    drain = defaultDrainMs(agents),
    searchAttributes,
  } = options;
  const { interceptors, plugins, workerDeploymentOptions } = options;
  const wakeAfterMs = toMs(options.wakeAfter ?? '30s');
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
      throw new TemporalUnavailable(`Cannot reach Temporal at ${server.address}: ${messageOf(error)}`, error);
    });
    const signals = new Signals(settings);
    closers.push(
      () => connection.close(),
      () => signals.close(),
    );

    if (searchAttributes) await checkSearchAttributes(connection, namespace);
    const deployed = deployedOf(agents);
    // A read-only database must not keep a worker from starting, and the sweep says it again.
    await announce(store.db, deployed).catch(() => undefined);

    const runtime = new Runtime({
      agentFor: (name, key) => options.agentFor(name, key),
      store,
      logger,
      trustedKeys: settings.trustedKeys,
      searchAttributes,
      deployedForMs: wakeAfterMs * ANNOUNCEMENTS_REMEMBERED,
      continueAfter: options.continueAfter,
      signalWake: (key) => signals.send(key, { kind: 'wake' }),
    });
    const worker = await Worker.create({
      interceptors,
      plugins,
      workerDeploymentOptions: workerDeploymentOptions ?? UNVERSIONED,
      connection,
      namespace,
      taskQueue: settings.taskQueue,
      ...workflowCode(options),
      activities: options.activities(runtime, maxCalls),
      dataConverter: dataConverterFor(settings.encryptionKeys),
      maxConcurrentActivityTaskExecutions: maxCalls + SLOTS_FOR_EFFECTS,
      // They share one thread. With more, a busy worker that takes over replays them all too slowly, again and again.
      maxConcurrentWorkflowTaskExecutions: 20,
      // About as many tickets as one worker can keep busy. Each costs 0.4 MB at the peak of V8's heaps.
      maxCachedWorkflows: 200,
      // These two, with the workflow's own timeouts, set how soon another worker resumes a dead one's tickets.
      stickyQueueScheduleToStartTimeout: 1_500,
      maxHeartbeatThrottleInterval: 1_000,
    });

    closers.push(startSweeping(runtime, wakeAfterMs, deployed));
    closers.push(startSealing(store, settings, logger));

    let drainTimer: NodeJS.Timeout | undefined;
    const stopped = worker.run().finally(() => {
      clearTimeout(drainTimer);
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
          drainTimer = setTimeout(() => runtime.halt(), toMs(drain));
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

import { createActivities } from './activities/index.ts';
import { checkConfig } from './agent/check.ts';
import type { Config } from './agent/config.ts';
import { checkCostCap, resolveAgent } from './worker/resolve-agent.ts';
import { defaultLogger, type Logger } from './common/logger.ts';
import { NO_MODEL } from './integrations/models/index.ts';
import { settingsAmong, type SettingsOverrides } from './settings.ts';
import { type RunningWorker, runWorker, type WorkerTuning } from './worker/run.ts';

export { startMonitor } from './operations/telemetry/monitor.ts';
export type { Monitor, MonitorOptions } from './operations/telemetry/monitor.ts';
export { dataConverterFor } from './client/codec.ts';
export type { Logger, RunningWorker };

export interface WorkerOptions extends SettingsOverrides, WorkerTuning {
  config: Config;
  /** Default: JSON lines on standard error. */
  logger?: Logger;
}

const OWN_OPTIONS: Record<Exclude<keyof WorkerOptions, keyof SettingsOverrides>, true> = {
  config: true,
  logger: true,
  maxCalls: true,
  searchAttributes: true,
  drain: true,
  wakeAfter: true,
  interceptors: true,
  plugins: true,
  workerDeploymentOptions: true,
};

/** Checks the config and the settings, migrates the store, and starts taking tickets. */
export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  const { config } = options;
  checkConfig(config);
  const settings = { ...settingsAmong(options, Object.keys(OWN_OPTIONS)), signingKey: undefined };
  const logger = options.logger ?? defaultLogger(settings.logLevel);
  const agents = new Map(
    Object.entries(config.agents).map(([name, agent]) => [
      name,
      resolveAgent(name, { ...agent, resolveAfter: agent.resolveAfter ?? config.idleAfter }, config.prices),
    ]),
  );

  const modelless = [...agents.values()].filter(({ model }) => model === NO_MODEL).map(({ name }) => name);
  if (modelless.length > 0)
    logger.warn({ agents: modelless }, 'These agents have no model: set COUNTERSIGN_MODEL');
  for (const agent of agents.values()) checkCostCap(agent, logger);
  if (settings.trustedKeys.length === 0)
    logger.warn({}, 'No approval can count: set COUNTERSIGN_TRUSTED_KEYS');

  return runWorker({
    ...options,
    settings,
    logger,
    activities: createActivities,
    agents: [...agents.values()],
    agentFor: (name) => agents.get(name),
    continueAfter: config.continueAfter,
  });
}

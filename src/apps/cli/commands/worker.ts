import { type Command, Option } from 'commander';
import type { Duration } from '../../../common/duration.ts';
import { loadConfig } from '../load-config.ts';
import { configOption, duration, integer, port } from '../options.ts';
import { aborted, stopSignal } from '../signals.ts';

interface Flags {
  config?: string;
  port?: number;
  host: string;
  drain?: Duration;
  maxCalls?: number;
  searchAttributes?: boolean;
}

export function addWorker(program: Command): void {
  program
    .command('worker')
    .description('run tickets until SIGTERM, then finish the steps under way; logs are JSON lines')
    .addOption(configOption())
    .option('--port <port>', 'serve /healthz, /readyz and /metrics here', port)
    .addOption(new Option('--host <address>', 'the address to bind').default('127.0.0.1'))
    .option(
      '--drain <duration>',
      'how long a stop waits for calls under way (default: 10s more than the longest timeout of an effect)',
      duration,
    )
    .option('--max-calls <count>', 'model and lookup calls at once (default: 500)', integer(1))
    .option('--search-attributes', 'keep CountersignAgent and CountersignStatus on each workflow')
    .action(work);
}

async function work({ config: path, port, host, ...tuning }: Flags): Promise<void> {
  const stop = stopSignal();
  const config = await loadConfig(path);
  const { startMonitor } = await import('../../../operations/telemetry/monitor.ts');
  const { startWorker } = await import('../../../worker.ts');
  const { resolveSettings } = await import('../../../settings.ts');
  const { defaultLogger } = await import('../../../common/logger.ts');

  let started = false;
  const isReady = () => started && !stop.aborted;
  const monitor = port === undefined ? undefined : await startMonitor({ port, host, isReady });
  try {
    const worker = await startWorker({ config, ...tuning });
    started = true;
    const { temporal, taskQueue, logLevel } = resolveSettings();
    const where = { temporal: temporal.address, namespace: temporal.namespace, taskQueue };
    defaultLogger(logLevel).info({ agents: Object.keys(config.agents), ...where }, 'The worker has started');
    await Promise.race([aborted(stop), worker.stopped]);
    await worker.stop();
  } finally {
    await monitor?.close();
  }
}

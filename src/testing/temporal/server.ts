import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CountersignError } from '../../common/errors.ts';
import { type FindOptions, findTemporal } from './find.ts';
import { freePort, type Service, startService } from './processes.ts';

export interface TemporalServerOptions extends FindOptions {
  /** Default: a free one. */
  port?: number;
  /** Where workflows are kept between runs. Default: in memory. */
  dbFile?: string;
  /** Default: no web UI. */
  uiPort?: number;
  /** Created besides `default`. */
  namespace?: string;
}

export interface TemporalServer extends Service {
  address: string;
  port: number;
  uiUrl?: string;
}

const HOST = '127.0.0.1';
const DYNAMIC_CONFIG = [
  // The default throttle adds 50 ms to most steps of a ticket.
  'history.transferProcessorMaxPollRPS=1000',
  'system.enableActivityEagerExecution=true',
  // Otherwise a run that has just ended outlives its erasure by minutes.
  'history.transferProcessorEnsureCloseBeforeDelete=false',
];

/** Starts Temporal's development server on loopback, and resolves once it takes workflows. */
export async function startTemporalServer(options: TemporalServerOptions = {}): Promise<TemporalServer> {
  const { dbFile, uiPort, namespace = 'default' } = options;
  const binary = await findTemporal(options);
  const port = await freePort(options.port);
  if (options.port && port !== options.port)
    throw new CountersignError('unavailable', `Temporal cannot start: port ${options.port} is in use`);

  const address = `${HOST}:${port}`;
  const flags = [
    `--ip=${HOST}`,
    `--port=${port}`,
    `--namespace=${namespace}`,
    '--log-level=error',
    uiPort ? `--ui-port=${uiPort}` : '--headless',
    ...(dbFile ? [`--db-filename=${dbFile}`] : []),
    ...DYNAMIC_CONFIG.map((setting) => `--dynamic-config-value=${setting}`),
  ];
  const service = await startService({
    name: 'Temporal',
    command: [binary, 'server', 'start-dev', ...flags],
    isReady: () => serves(binary, address, namespace),
  });
  return { ...service, address, port, uiUrl: uiPort ? `http://${HOST}:${uiPort}` : undefined };
}

// An open port is not enough: the namespace becomes usable a moment later.
function serves(binary: string, address: string, namespace: string): Promise<boolean> {
  const target = [
    '--address',
    address,
    '--namespace',
    namespace,
    '--disable-config-env',
    '--disable-config-file',
  ];
  return promisify(execFile)(binary, ['workflow', 'count', ...target], { timeout: 10_000 }).then(
    () => true,
    () => false,
  );
}

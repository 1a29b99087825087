import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CountersignError } from '../../common/errors.ts';
import type { Json } from '../../common/json.ts';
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
  /** Temporal's dynamic config, such as `{ 'limit.maxIDLength': 255 }`. It wins over our own values. */
  dynamicConfig?: Record<string, Json>;
  /** Registered in every namespace, such as `{ CountersignAgent: 'Keyword' }`. */
  searchAttributes?: Record<
    string,
    'Keyword' | 'KeywordList' | 'Text' | 'Int' | 'Double' | 'Bool' | 'Datetime'
  >;
}

export interface TemporalServer extends Service {
  address: string;
  port: number;
  uiUrl?: string;
}

const HOST = '127.0.0.1';
const DYNAMIC_CONFIG = {
  // The default throttle adds 50 ms to most steps of a ticket.
  'history.transferProcessorMaxPollRPS': 1000,
  'system.enableActivityEagerExecution': true,
  // Otherwise a run that has just ended outlives its erasure by minutes.
  'history.transferProcessorEnsureCloseBeforeDelete': false,
};

/** Starts Temporal's development server on loopback, and resolves once it takes workflows. */
export async function startTemporalServer(options: TemporalServerOptions = {}): Promise<TemporalServer> {
  const { dbFile, uiPort, namespace = 'default', dynamicConfig, searchAttributes = {} } = options;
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
    ...Object.entries({ ...DYNAMIC_CONFIG, ...dynamicConfig }).map(
      ([name, value]) => `--dynamic-config-value=${name}=${JSON.stringify(value)}`,
    ),
    ...Object.entries(searchAttributes).map(([name, type]) => `--search-attribute=${name}=${type}`),
  ];
  const service = await startService({
    name: 'Temporal',
    command: [binary, 'server', 'start-dev', ...flags],
    isReady: () => serves(binary, address, namespace, searchAttributes),
  });
  return { ...service, address, port, uiUrl: uiPort ? `http://${HOST}:${uiPort}` : undefined };
}

// An open port is not enough: the namespace and its search attributes become usable a moment later.
async function serves(
  binary: string,
  address: string,
  namespace: string,
  attributes: Record<string, string>,
): Promise<boolean> {
  const target = [
    '--address',
    address,
    '--namespace',
    namespace,
    '--disable-config-env',
    '--disable-config-file',
  ];
  const succeeds = (...args: string[]) =>
    promisify(execFile)(binary, [...args, ...target], { timeout: 10_000 }).then(
      () => true,
      () => false,
    );
  const query = Object.keys(attributes)
    .map((name) => `${name} IS NULL`)
    .join(' AND ');
  if (await succeeds('workflow', 'count', `--query=${query}`)) return true;

  // The server's own flag skips a namespace that its database already has.
  const definitions = Object.entries(attributes).flatMap(([name, type]) => [
    `--name=${name}`,
    `--type=${type}`,
  ]);
  if (definitions.length > 0) await succeeds('operator', 'search-attribute', 'create', ...definitions);
  return false;
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Gauge, Registry } from 'prom-client';
import { type Duration, toMs } from '../../common/duration.ts';
import { temporalClient } from '../../client/signals.ts';
import { CountersignError, messageOf } from '../../common/errors.ts';
import { resolveSettings, type SettingsOverrides } from '../../settings.ts';
import { checkWritable } from '../../store/database.ts';
import { openStore } from '../../store/store.ts';
import { backlogMetrics } from './backlog.ts';
import { countInto } from './counters.ts';
import { watchCommits } from './observe.ts';

export interface MonitorOptions {
  port: number;
  /** Default: `127.0.0.1`. The routes have no authentication. */
  host?: string;
  settings?: SettingsOverrides;
  /** False while the worker starts or drains. */
  isReady?(): boolean;
  /** How long the database and Temporal have to answer a probe. Default: 3 seconds. */
  timeout?: Duration;
}

export interface Monitor {
  url: string;
  close(): Promise<void>;
}

type Answer = { status: number; type: string; body: string };

const json = (status: number, body: object) => ({
  status,
  type: 'application/json',
  body: JSON.stringify(body),
});

/** Serves `/healthz`, `/readyz` and `/metrics` for the workers of this process. */
export async function startMonitor(options: MonitorOptions): Promise<Monitor> {
  const { port, host = '127.0.0.1', timeout = '3s' } = options;
  const timeoutMs = toMs(timeout);
  const settings = resolveSettings(options.settings);
  const store = await openStore(settings, { migrate: false });
  const temporal = temporalClient(settings);
  const registry = new Registry();
  const stopCounting = watchCommits(countInto(registry));
  const help = 'Whether the database answered this scrape';
  const databaseUp = new Gauge({ name: 'countersign_database_up', help, registers: [registry] });

  async function readiness(): Promise<Answer> {
    const { namespace } = settings.temporal;
    const describe = () => temporal.workflowService.describeNamespace({ namespace });
    const [isWritable, described] = await Promise.all([
      within(
        timeoutMs,
        checkWritable(store.db).then(() => true),
      ),
      within(timeoutMs, temporal.withDeadline(Date.now() + timeoutMs, describe)),
    ]);
    const checks = { worker: options.isReady?.() ?? true, database: !!isWritable, temporal: !!described };
    return json(Object.values(checks).every(Boolean) ? 200 : 503, checks);
  }

  // With the database down, the queues are left out rather than reported as empty.
  async function metrics(): Promise<Answer> {
    const backlog = await within(timeoutMs, backlogMetrics(store.db));
    databaseUp.set(backlog ? 1 : 0);
    return { status: 200, type: registry.contentType, body: `${await registry.metrics()}\n${backlog ?? ''}` };
  }

  async function answer(url = ''): Promise<Answer> {
    const [path] = url.split('?');
    if (path === '/healthz') return json(200, { alive: true });
    if (path === '/readyz') return readiness();
    if (path === '/metrics') return metrics();
    return json(404, { routes: ['/healthz', '/readyz', '/metrics'] });
  }

  const server = createServer((request, response) => {
    answer(request.url).then(
      ({ status, type, body }) => response.writeHead(status, { 'content-type': type }).end(body),
      () => response.writeHead(500).end(),
    );
  });

  async function close(): Promise<void> {
    stopCounting();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await Promise.all([closed, temporal.connection.close(), store.close()]);
  }

  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    await close();
    throw new CountersignError('invalid_settings', `Cannot listen on port ${port}: ${messageOf(cause)}`, {
      cause,
    });
  }
  const bound = (server.address() as AddressInfo).port;
  return { url: `http://${host.includes(':') ? `[${host}]` : host}:${bound}`, close };
}

/** The result, or nothing if the work fails or is late. */
function within<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work, sleep(ms, undefined, { ref: false })]).catch(() => undefined);
}

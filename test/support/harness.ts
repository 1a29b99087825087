import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Config } from '../../src/agent/config.ts';
import { connect, generateKeys } from '../../src/client.ts';
import { temporalClient as clientFor } from '../../src/client/signals.ts';
import { ticketKey, type TicketRef } from '../../src/common/identity.ts';
import { resolveSettings, type SettingsOverrides } from '../../src/settings.ts';
import { openStore } from '../../src/store/store.ts';
import { type RunningWorker, startWorker, type WorkerOptions } from '../../src/worker.ts';
import { workflowIdOf } from '../../src/workflows/workflow-id.ts';

export type DatabaseKind = 'sqlite' | 'postgres';

/** Both, wherever a Postgres server is at hand. */
export const DATABASES: DatabaseKind[] = process.env.TEST_DATABASE_URL ? ['sqlite', 'postgres'] : ['sqlite'];

async function administer(statement: string) {
  const admin = new pg.Client(process.env.TEST_DATABASE_URL);
  await admin.connect();
  await admin.query(statement).finally(() => admin.end());
}

/** An empty database of its own: a file in a new folder, or a new schema. */
export async function freshDatabase(kind: DatabaseKind = 'sqlite') {
  const home = mkdtempSync(join(tmpdir(), 'countersign-'));
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  if (kind === 'postgres') await administer(`CREATE SCHEMA ${schema}`);
  return {
    home,
    databaseUrl:
      kind === 'postgres'
        ? `${process.env.TEST_DATABASE_URL}?options=${encodeURIComponent(`-c search_path=${schema}`)}`
        : join(home, 'countersign.db'),
    async remove() {
      if (kind === 'postgres') await administer(`DROP SCHEMA ${schema} CASCADE`);
      rmSync(home, { recursive: true, force: true });
    },
  };
}

/** Temporal's own client, without the retry timers that outlive `connection.close()`. */
export function temporalClient(settings?: Parameters<typeof clientFor>[0]) {
  return clientFor(
    settings ?? { temporal: { address: process.env.TEST_TEMPORAL_ADDRESS!, namespace: 'default' } },
  );
}

/** Polls until `find` gives something truthy. */
export async function eventually<Value>(find: () => Value | Promise<Value>, timeoutMs = 100_000) {
  for (const giveUpAt = Date.now() + timeoutMs; Date.now() < giveUpAt; await sleep(25)) {
    const value = await find();
    if (value) return value;
  }
  throw new Error(`Never true: ${find.toString()}`);
}

export interface HarnessOptions extends Config {
  database?: DatabaseKind;
  settings?: SettingsOverrides;
  worker?: Partial<WorkerOptions>;
  /** No worker runs until `restartWorker`. */
  isStopped?: boolean;
}

/** A real worker and client, with a store, keys and a task queue of their own. */
export async function startHarness({
  database,
  settings: overrides,
  worker: tuning,
  isStopped,
  ...config
}: HarnessOptions) {
  const place = await freshDatabase(database);
  const { signingKey, trustedKey } = generateKeys();
  const settings = resolveSettings(
    {
      home: place.home,
      databaseUrl: place.databaseUrl,
      temporal: { address: process.env.TEST_TEMPORAL_ADDRESS },
      taskQueue: `test-${randomUUID()}`,
      signingKey,
      trustedKeys: [trustedKey],
      ...overrides,
    },
    {},
  );
  const logs: Record<string, unknown>[] = [];
  const log = (level: string) => (fields: object, msg: string) => void logs.push({ level, msg, ...fields });
  const logger = { debug: log('debug'), info: log('info'), warn: log('warn'), error: log('error') };

  const store = await openStore(settings);
  const client = await connect(settings);
  const temporal = temporalClient(settings);
  let worker: RunningWorker | undefined;

  async function stopWorker() {
    await worker?.stop();
    worker = undefined;
  }
  async function restartWorker(agents = config.agents, options: Partial<WorkerOptions> = {}) {
    await stopWorker();
    const base = { ...settings, signingKey: undefined, drain: '2s' as const, logger };
    worker = await startWorker({ ...base, config: { ...config, agents }, ...tuning, ...options });
  }
  if (!isStopped) await restartWorker();

  return {
    client: patient(client),
    store,
    settings,
    logs,
    temporal,
    workflowOf: (ticket: TicketRef) =>
      temporal.workflow.getHandle(workflowIdOf(settings.taskQueue, ticketKey(ticket))),
    restartWorker,
    stopWorker,
    async stop() {
      await stopWorker();
      await Promise.all([client.close(), temporal.connection.close(), store.close()]);
      await place.remove();
    },
  };

  /** While the worker runs, a write waits for its answer however slow the machine. `wait` still overrides. */
  function patient(real: typeof client): typeof client {
    const writes = {
      tickets: [
        'start',
        'send',
        'cancel',
        'resolve',
        'update',
        'tell',
        'rate',
        'takeOver',
        'handBack',
        'handBackAll',
        'reply',
        'note',
        'assign',
        'markRead',
        'preview',
        'propose',
      ],
      approvals: ['approve', 'reject', 'edit', 'preview', 'revoke'],
      effects: ['recheck', 'resend', 'settle', 'report'],
      drafts: ['send', 'drop'],
    };
    for (const [part, names] of Object.entries(writes)) {
      const methods = Reflect.get(real, part);
      for (const name of names) {
        const write = methods[name];
        methods[name] = (subject: unknown, options?: object) =>
          write(subject, { wait: worker ? '100s' : 50, ...options });
      }
    }
    return real;
  }
}

export type Harness = Awaited<ReturnType<typeof startHarness>>;

import type { Config } from '../../../agent/config.ts';
import { temporalClient } from '../../../client/signals.ts';
import { isCountersignError, messageOf } from '../../../common/errors.ts';
import { cipherFor } from '../../../store/cipher.ts';
import type { Settings } from '../../../settings.ts';
import { listTickets } from '../../../store/lists.ts';
import { checkWritable } from '../../../store/database.ts';
import { fixFor, GRANT_RIGHTS, tablesWithoutRights } from '../../../store/postgres-faults.ts';
import { NOT_MIGRATED } from '../../../store/schema.ts';
import { isPostgresUrl, openStore, type Store } from '../../../store/store.ts';
import { ticketKey } from '../../../common/identity.ts';

// Each check gives its diagnosis, or throws what went wrong.

export interface Diagnosis {
  status: 'ok' | 'warning' | 'failed';
  detail: string;
  fix?: string;
}

const TEMPORAL_TIMEOUT_MS = 10_000;

export const ok = (detail: string): Diagnosis => ({ status: 'ok', detail });
export const warning = (detail: string, fix: string): Diagnosis => ({ status: 'warning', detail, fix });
export const failed = (detail: string, fix: string): Diagnosis => ({ status: 'failed', detail, fix });

export function agents(config: Config): Diagnosis {
  const each = Object.entries(config.agents).map(
    ([name, { version, tools }]) =>
      `${name}, version ${version}: ${Object.keys(tools).join(', ') || 'no tools'}`,
  );
  return ok(each.join('\n'));
}

export function keys({ signingKey, trustedKeys }: Settings): Diagnosis {
  if (!signingKey && trustedKeys.length === 0)
    return failed('There is no key, so no approval can count.', 'Run `countersign signing-keys create`.');
  if (!signingKey)
    return warning(
      'This process can check approvals, but not sign them. That is right for a worker.',
      'Where people decide, set COUNTERSIGN_SIGNING_KEY.',
    );
  if (trustedKeys.length === 0)
    return warning(
      `This process signs with ${signingKey.kid}, but a worker here would trust no key.`,
      'Where workers run, set COUNTERSIGN_TRUSTED_KEYS.',
    );
  return trustedKeys.some(({ kid, x }) => kid === signingKey.kid && x === signingKey.x)
    ? ok(`signs with ${signingKey.kid}, which is trusted`)
    : failed(
        `The signing key ${signingKey.kid} is not trusted, so its approvals are refused.`,
        'Add its public half to COUNTERSIGN_TRUSTED_KEYS.',
      );
}

export function encryption({ encryptionKeys }: Settings): Diagnosis {
  return cipherFor(encryptionKeys)
    ? ok('on')
    : warning(
        "Customers' text is stored in the clear.",
        'Set COUNTERSIGN_ENCRYPTION_KEYS to the output of `countersign encryption new-key`.',
      );
}

export async function store(settings: Settings): Promise<Diagnosis> {
  let opened: Store | undefined;
  try {
    const { db, journal } = (opened = await openStore(settings, { migrate: false }));
    // Reading a ticket shows whether the encryption keys fit this database.
    const { rows } = await listTickets(db, { limit: 1 });
    await Promise.all(rows.map((row) => journal.load(ticketKey(row))));
    await checkWritable(db);
    if (db.dialect === 'sqlite') return ok(`SQLite, in ${settings.databaseUrl}`);
    const closed = await tablesWithoutRights(db);
    return closed.length === 0
      ? ok('Postgres')
      : failed(`This role lacks rights on ${closed.join(', ')}.`, `${GRANT_RIGHTS}.`);
  } catch (error) {
    if (messageOf(error) === NOT_MIGRATED)
      return failed('The database is not migrated for this release.', 'Run `countersign migrate`.');
    const cause = rootOf(error);
    const fix = isPostgresUrl(settings.databaseUrl) && fixFor(cause);
    if (!fix) throw error;
    return failed(messageOf(cause), `${fix}.`);
  } finally {
    await opened?.close();
  }
}

const rootOf = (error: unknown): unknown =>
  isCountersignError(error) && error.cause ? rootOf(error.cause) : error;

export async function temporal({ temporal: server, taskQueue }: Settings): Promise<Diagnosis> {
  const { address, namespace } = server;
  const client = temporalClient({ temporal: server });
  try {
    const { pollers } = await client.withDeadline(Date.now() + TEMPORAL_TIMEOUT_MS, () =>
      client.workflowService.describeTaskQueue({ namespace, taskQueue: { name: taskQueue } }),
    );
    const place = `${address}, namespace ${namespace}, queue ${taskQueue}`;
    return pollers.length > 0
      ? ok(`${place}: a worker has polled lately`)
      : warning(`${place}: no worker, so tickets will queue.`, 'Run `countersign worker`.');
  } catch (cause) {
    throw new Error(`${address}, namespace ${namespace}: ${messageOf(cause)}`, { cause });
  } finally {
    await client.connection.close();
  }
}

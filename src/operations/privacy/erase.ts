import sql, { join, type Sql } from 'sql-template-tag';
import { z } from 'zod';
import { positiveDurationSchema } from '../../agent/budget.ts';
import { temporalClient } from '../../client/signals.ts';
import { type Duration, toMs } from '../../common/duration.ts';
import { CountersignError } from '../../common/errors.ts';
import { idSchema, ticketKey, ticketRef, type TicketRef } from '../../common/identity.ts';
import { validate } from '../../common/validate.ts';
import { resolveSettings, type SettingsOverrides } from '../../settings.ts';
import type { Database } from '../../store/database.ts';
import { openStore } from '../../store/store.ts';
import {
  type Candidate,
  eraseIfIdle,
  eraseOnRequest,
  eraseRefusedStart,
  type ErasureResult,
} from './erase-ticket.ts';
import { flushDeletedText } from './flush.ts';
import { refusedStarts } from './refused-starts.ts';

const TICKETS_AT_ONCE = 8;

export type ErasureScope = { dryRun?: boolean } & (
  | { tenant: string; customer: string }
  | { tenant: string; ticket: string }
  /** Retention: tickets with no event for this long. Default: in every tenant. */
  | { tenant?: string; olderThan: Duration }
);

export interface Erasure {
  /** With `dryRun`, the number of tickets in scope. */
  erased: number;
  /** Left as they were. Run the same erasure again once they have settled. */
  deferred: (TicketRef & { reason: Exclude<ErasureResult, 'erased'> })[];
}

const dryRun = z.boolean().optional();
const scopeSchema = z.union(
  [
    z.strictObject({ dryRun, tenant: idSchema, customer: idSchema }),
    z.strictObject({ dryRun, tenant: idSchema, ticket: idSchema }),
    z.strictObject({ dryRun, tenant: idSchema.optional(), olderThan: positiveDurationSchema }),
  ],
  'must name a tenant and a customer, a tenant and a ticket, or an age',
);

/** Other commands take a ticket as `tenant/id`. An id may hold a slash too, so this one does not guess. */
const nameHint = (scope: ErasureScope) =>
  'ticket' in scope && scope.ticket.startsWith(`${scope.tenant}/`)
    ? ". Give the ticket's id without its tenant."
    : '';

/**
 * Removes tickets' content and workflow histories, for good. Envelopes and the ledger stay, so the
 * audit trail still verifies and no effect can repeat. Safe to run again, and beside running workers.
 */
export async function erase(given: ErasureScope, overrides?: SettingsOverrides): Promise<Erasure> {
  const scope: ErasureScope = validate(scopeSchema, given, 'What to erase');
  const before = 'olderThan' in scope ? Date.now() - toMs(scope.olderThan) : undefined;
  const settings = resolveSettings(overrides);
  const store = await openStore(settings, { migrate: false });
  const eraser = { store, temporal: temporalClient(settings), taskQueue: settings.taskQueue };
  const erasure: Erasure = { erased: 0, deferred: [] };

  // Every ticket is tried, so that Temporal being down does not keep content in the journal.
  const failures: unknown[] = [];
  async function attempt(ticket: string, work: () => Promise<ErasureResult>): Promise<void> {
    try {
      const reason = scope.dryRun ? 'erased' : await work();
      if (reason === 'erased') erasure.erased++;
      else erasure.deferred.push({ ...ticketRef(ticket), reason });
    } catch (error) {
      failures.push(error);
    }
  }
  const eraseOne = (candidate: Candidate) =>
    attempt(candidate.ticket, () =>
      before === undefined ? eraseOnRequest(eraser, candidate) : eraseIfIdle(eraser, candidate, before),
    );

  try {
    const refused = new Set('olderThan' in scope ? [] : await refusedStarts(store.db, scope));
    for await (const batch of candidates(store.db, conditionsOf(scope, before))) {
      for (const { ticket } of batch) refused.delete(ticket);
      await Promise.all(batch.map(eraseOne));
    }
    for (const ticket of refused) await attempt(ticket, () => eraseRefusedStart(eraser, ticket));
    // What a client stored for a message that Temporal then did not take belongs to no ticket.
    if (before !== undefined && !scope.dryRun) {
      await store.db.atomically([
        sql`DELETE FROM cs_blobs WHERE created_at < ${before} AND NOT EXISTS (SELECT 1 FROM cs_tickets WHERE ticket = cs_blobs.ticket)`,
      ]);
    }
    if (!scope.dryRun) await flushDeletedText(store.db);
    if (failures.length > 0) throw failures[0];
  } finally {
    await Promise.all([eraser.temporal.connection.close(), store.close()]);
  }
  // A mistyped id must not pass for an erasure.
  if (before === undefined && erasure.erased + erasure.deferred.length === 0)
    throw new CountersignError('not_found', `No ticket matches, so nothing was erased${nameHint(scope)}`);
  return erasure;
}

function conditionsOf(scope: ErasureScope, before?: number): Sql[] {
  if ('ticket' in scope) return [sql`ticket = ${ticketKey({ tenant: scope.tenant, id: scope.ticket })}`];
  return [
    'customer' in scope
      ? sql`ticket IN (SELECT ticket FROM cs_tickets WHERE customer = ${scope.customer} UNION SELECT ticket FROM cs_customers WHERE customer = ${scope.customer})`
      : sql`erased = 0 AND updated_at < ${before}`,
    ...(scope.tenant === undefined ? [] : [sql`tenant = ${scope.tenant}`]),
  ];
}

async function* candidates(db: Database, conditions: Sql[]): AsyncGenerator<Candidate[]> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const page: Candidate[] = await db.query<Candidate>(
      sql`SELECT ticket, agent, customer FROM cs_tickets
          WHERE ${join(conditions, ' AND ')} AND ticket > ${after} ORDER BY ticket LIMIT 1000`,
    );
    after = page.at(-1)?.ticket;
    while (page.length > 0) yield page.splice(0, TICKETS_AT_ONCE);
  }
}

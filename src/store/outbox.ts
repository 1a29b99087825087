import sql, { join, type Sql } from 'sql-template-tag';
import type { Change } from '../core/journal/change.ts';
import { noticesOf } from '../core/journal/notices.ts';

/** The tenant of a subscription to all of them. No real tenant is empty. */
export const EVERY_TENANT = '';

/** Queues a commit's notices for each subscriber. With none, it is a join on an empty table and writes nothing. */
export function outbox({ state, events }: Change): Sql[] {
  const notices = events.flatMap((event) =>
    noticesOf(state, event).map(
      ([type, subject]) =>
        sql`(CAST(${event.seq} AS INTEGER), CAST(${type} AS TEXT), CAST(${subject} AS TEXT), CAST(${event.at} AS BIGINT))`,
    ),
  );
  if (notices.length === 0) return [];
  return [
    sql`INSERT INTO cs_outbox (subscriber, ticket, seq, type, subject, at, queued_at, due_at, attempts)
        SELECT s.subscriber, CAST(${state.key} AS TEXT), n.column1, n.column2, n.column3, n.column4, n.column4, n.column4, 0
        FROM cs_subscriptions s JOIN (VALUES ${join(notices)}) n ON s.type = n.column2
        WHERE s.tenant IN (${EVERY_TENANT}, ${state.principal.tenant})
        ON CONFLICT DO NOTHING`,
  ];
}

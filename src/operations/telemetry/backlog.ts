import { Gauge, Registry } from 'prom-client';
import sql from 'sql-template-tag';
import type { Database } from '../../store/database.ts';

const BACKLOGS = [
  {
    name: 'open_requests',
    help: 'Requests that wait for a signature',
    query: sql`SELECT count(*) AS size, min(opened_at) AS since FROM cs_requests WHERE status = 'open'`,
  },
  {
    name: 'unknown_effects',
    help: 'Effects that a person must settle: unknown, or with a contradicted record',
    query: sql`SELECT count(*) AS size, min(created_at) AS since FROM cs_effects WHERE attention = 1 AND status <> 'sending'`,
  },
  {
    name: 'delayed_effects',
    help: 'Effects that have been tried for long, and are still being tried',
    query: sql`SELECT count(*) AS size, min(created_at) AS since FROM cs_effects WHERE attention = 1 AND status = 'sending'`,
  },
  {
    name: 'tickets_waiting_for_people',
    help: 'Tickets with people whose customer has had no answer',
    query: sql`SELECT count(*) AS size, min(waiting_since) AS since FROM cs_tickets WHERE status = 'with_people' AND waiting_since IS NOT NULL`,
  },
  {
    name: 'open_drafts',
    help: 'Replies that wait for a person to send them',
    query: sql`SELECT count(*) AS size, min(created_at) AS since FROM cs_drafts WHERE status = 'open'`,
  },
  {
    name: 'queued_tickets',
    help: 'New tickets that no worker has picked up',
    query: sql`SELECT count(*) AS size, min(created_at) AS since FROM cs_tickets WHERE status = 'queued'`,
  },
];

/** The size and age of each queue. They are read from the database, so every worker reports the same. */
export async function backlogMetrics(db: Database): Promise<string> {
  const registry = new Registry();
  const report = (name: string, help: string, value: number) =>
    new Gauge({ name: `countersign_${name}`, help, registers: [registry] }).set(value);

  for (const { name, help, query } of BACKLOGS) {
    const [row] = await db.query<{ size: number; since: number | null }>(query);
    const ageMs = row?.since ? Math.max(Date.now() - row.since, 0) : 0;
    report(name, help, row?.size ?? 0);
    report(`${name}_oldest_seconds`, `${help}: the age of the oldest, or 0`, ageMs / 1000);
  }

  const waits = await db.query<{ waiting_on: string; size: number }>(
    sql`SELECT waiting_on, count(*) AS size FROM cs_tickets WHERE waiting_on IS NOT NULL GROUP BY waiting_on`,
  );
  const delayed = new Gauge({
    name: 'countersign_delayed_tickets',
    help: 'Tickets whose work waits out an outage or a pause',
    labelNames: ['waiting_on'],
    registers: [registry],
  });
  for (const { waiting_on, size } of [{ waiting_on: 'model', size: 0 }, ...waits])
    delayed.set({ waiting_on }, size);
  return registry.metrics();
}

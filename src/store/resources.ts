import sql from 'sql-template-tag';
import type { Proposal, Standing } from '../core/engine/review.ts';
import type { Charge } from '../core/gateway/claims.ts';
import type { Database } from './database.ts';

/** The latest effect on an action's resource, and the running total of each of its limits. */
export async function readResourceState(db: Database, { resource, charges }: Proposal): Promise<Standing> {
  const [[head], counters] = await Promise.all([
    db.query<NonNullable<Standing['head']>>(
      sql`SELECT position, status FROM cs_effects WHERE resource = ${resource} ORDER BY position DESC LIMIT 1`,
    ),
    readCounters(db, charges),
  ]);
  return { head, counters };
}

// In turn, since two windows may share a counter: the total read last is never older than the position.
async function readCounters(db: Database, charges: readonly Charge[]): Promise<Standing['counters']> {
  const counters = new Map<Charge, { position: number; total: number }>();
  const positions = new Map<string, number>();
  for (const charge of charges) {
    const { counter, windowMs } = charge;
    const [row] = await db.query<{ position: number | null; total: number | null }>(
      sql`SELECT (SELECT max(position) FROM cs_usage WHERE counter = ${counter}) AS position,
                 (SELECT sum(amount) FROM cs_usage
                  WHERE counter = ${counter} AND at > ${Date.now() - windowMs} AND released = 0) AS total`,
    );
    const position = positions.get(counter) ?? row?.position ?? 0;
    positions.set(counter, position);
    counters.set(charge, { position, total: row?.total ?? 0 });
  }
  return counters;
}

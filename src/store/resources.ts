import sql from 'sql-template-tag';
import type { Need } from '../common/vocabulary.ts';
import type { Proposal, ResourceHead, ResourceState } from '../core/engine/facts.ts';
import type { Charge } from '../core/gateway/claims.ts';
import type { Database } from './database.ts';

export async function readHead(db: Database, resource: string): Promise<ResourceHead | undefined> {
  const [head] = await db.query<ResourceHead>(
    sql`SELECT position, status FROM cs_effects WHERE resource = ${resource} ORDER BY position DESC LIMIT 1`,
  );
  return head;
}

/** What tickets have done to an action's resource, and the running total of each of its limits. */
export async function readResourceState(db: Database, proposal: Proposal): Promise<ResourceState> {
  const { state, name, resource, fingerprint, windowStart, charges } = proposal;
  // The head is read first, so that a later effect either shows in the rest or takes the allow's position.
  const head = await readHead(db, resource);
  const [[effects], refusals, counters] = await Promise.all([
    head
      ? db.query<{ others: number | null; repeat: number | null }>(
          // Where release 0.1.0 stored no fingerprint, any effect of the tool may be the same one.
          sql`SELECT max(CASE WHEN ticket <> ${state.key} AND status <> 'failed' THEN position END) AS others,
                     max(CASE WHEN status = 'committed' AND created_at > ${windowStart}
                               AND (fingerprint = ${fingerprint} OR (fingerprint IS NULL AND tool = ${name}))
                              THEN position END) AS repeat
              FROM cs_effects WHERE resource = ${resource}`,
        )
      : [],
    db.query<{ needs: string }>(
      sql`SELECT DISTINCT needs FROM cs_refusals
          WHERE resource = ${resource} AND at > ${windowStart} AND ticket <> ${state.key} AND needs IS NOT NULL`,
    ),
    readCounters(db, charges),
  ]);
  return {
    head,
    lastOfOthers: effects?.others ?? 0,
    isRepeat: Boolean(effects?.repeat),
    refusals: refusals.flatMap(({ needs }) => JSON.parse(needs) as Need[]),
    counters,
  };
}

// In turn, since two windows may share a counter: the total read last is never older than the position.
async function readCounters(db: Database, charges: readonly Charge[]): Promise<ResourceState['counters']> {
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

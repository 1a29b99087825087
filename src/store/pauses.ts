import sql, { join, type Sql } from 'sql-template-tag';
import type { Change } from '../core/journal/change.ts';
import type { TicketState } from '../core/journal/state.ts';
import { iso } from '../core/journal/views.ts';
import type { Database } from './database.ts';

export interface PauseTarget {
  agent: string;
  /** Default: the whole agent, whose replies then become drafts. */
  tool?: string;
  /** Default: every tenant. */
  tenant?: string;
}

export interface Pause extends PauseTarget {
  by: string;
  reason?: string;
  since: string;
}

// An empty tenant is every tenant, and an empty tool the whole agent.

const appliesTo = ({ agent, principal }: TicketState) =>
  sql`agent = ${agent} AND tenant IN ('', ${principal.tenant})`;

/** Copies any pause that the change overlooked onto itself, so that the commit fails as a conflict. */
export function pauseGuard({ state, assumedUnpaused }: Change): Sql[] {
  if (assumedUnpaused.size === 0) return [];
  const tools = join([...assumedUnpaused]);
  return [
    sql`INSERT INTO cs_pauses SELECT * FROM cs_pauses WHERE ${appliesTo(state)} AND tool IN (${tools})`,
  ];
}

export async function pausedTools(db: Database, state: TicketState): Promise<Set<string>> {
  const rows = await db.query<{ tool: string }>(sql`SELECT tool FROM cs_pauses WHERE ${appliesTo(state)}`);
  return new Set(rows.map(({ tool }) => tool));
}

export async function listPauses(db: Database): Promise<Pause[]> {
  const rows = await db.query<Required<PauseTarget> & { detail: string; since: number }>(
    sql`SELECT * FROM cs_pauses ORDER BY since, agent, tenant, tool`,
  );
  return rows.map(({ agent, tenant, tool, detail, since }) => ({
    agent,
    ...(tool && { tool }),
    ...(tenant && { tenant }),
    ...(JSON.parse(detail) as Pick<Pause, 'by' | 'reason'>),
    since: iso(since),
  }));
}

export function setPause(db: Database, { agent, tenant = '', tool = '', by, reason }: Omit<Pause, 'since'>) {
  return db.atomically([
    sql`INSERT INTO cs_pauses (agent, tenant, tool, detail, since)
        VALUES (${agent}, ${tenant}, ${tool}, ${JSON.stringify({ by, reason })}, ${Date.now()})
        ON CONFLICT (agent, tenant, tool) DO UPDATE SET detail = excluded.detail`,
  ]);
}

export async function liftPause(
  db: Database,
  { agent, tenant = '', tool = '' }: PauseTarget,
): Promise<boolean> {
  const lifted = await db.query(
    sql`DELETE FROM cs_pauses WHERE agent = ${agent} AND tenant = ${tenant} AND tool = ${tool} RETURNING agent`,
  );
  return lifted.length > 0;
}

import { randomUUID } from 'node:crypto';
import sql, { join, type Sql } from 'sql-template-tag';
import { iso } from '../common/time.ts';
import type { Change } from '../core/journal/change.ts';
import type { TicketState } from '../core/journal/state.ts';
import type { Database } from './database.ts';

export interface PauseTarget {
  /** Default: every agent. */
  agent?: string;
  /** Default: the whole agent, which then makes no model call and starts no action. */
  tool?: string;
  /** Default: every tenant. */
  tenant?: string;
}

export interface Pause extends PauseTarget {
  by: string;
  reason?: string;
  since: string;
}

export interface PauseChange extends PauseTarget {
  change: 'set' | 'lifted';
  by?: string;
  reason?: string;
  at: string;
}

// In the tables, an empty agent is every agent, an empty tenant every tenant, and an empty tool the whole agent.
type Row = Required<PauseTarget> & { detail: string };

const HISTORY_SHOWN = 200;

const appliesTo = ({ agent, principal }: TicketState) =>
  sql`agent IN ('', ${agent}) AND tenant IN ('', ${principal.tenant})`;

/** For a query on `cs_tickets`: the ticket's whole agent is paused. */
export const IS_PAUSED = sql`EXISTS (SELECT 1 FROM cs_pauses p
  WHERE p.agent IN ('', cs_tickets.agent) AND p.tenant IN ('', cs_tickets.tenant) AND p.tool = '')`;

/** Copies any pause that a change overlooked onto itself, so that the commit fails as a conflict. */
export function pauseGuard(changes: readonly Change[]): Sql[] {
  const overlooked = changes
    .filter(({ assumedUnpaused }) => assumedUnpaused.size > 0)
    .map(
      ({ state, assumedUnpaused }) => sql`(${appliesTo(state)} AND tool IN (${join([...assumedUnpaused])}))`,
    );
  return overlooked.length > 0
    ? [sql`INSERT INTO cs_pauses SELECT * FROM cs_pauses WHERE ${join(overlooked, ' OR ')}`]
    : [];
}

export async function pausedTools(db: Database, state: TicketState): Promise<Set<string>> {
  const rows = await db.query<{ tool: string }>(sql`SELECT tool FROM cs_pauses WHERE ${appliesTo(state)}`);
  return new Set(rows.map(({ tool }) => tool));
}

const fieldsOf = ({ agent, tool, tenant, detail }: Row) => ({
  ...(agent && { agent }),
  ...(tool && { tool }),
  ...(tenant && { tenant }),
  ...(JSON.parse(detail) as Pick<Pause, 'by' | 'reason'>),
});

export async function listPauses(db: Database): Promise<Pause[]> {
  const rows = await db.query<Row & { since: number }>(
    sql`SELECT * FROM cs_pauses ORDER BY since, agent, tenant, tool`,
  );
  return rows.map((row) => ({ ...fieldsOf(row), since: iso(row.since) }));
}

export async function listPauseChanges(db: Database): Promise<PauseChange[]> {
  const rows = await db.query<Row & Pick<PauseChange, 'change'> & { at: number }>(
    sql`SELECT * FROM cs_pause_history ORDER BY at DESC, id DESC LIMIT ${HISTORY_SHOWN}`,
  );
  return rows.map((row) => ({ ...fieldsOf(row), change: row.change, at: iso(row.at) }));
}

/** Begins with a clock that never goes back, so that changes within one millisecond keep their order. */
const newChangeId = () => `${String(process.hrtime.bigint()).padStart(20, '0')} ${randomUUID()}`;

/** A pause that already stands keeps its first author, and the history shows the second. */
export function setPause(
  db: Database,
  { agent = '', tenant = '', tool = '', by, reason }: Omit<Pause, 'since'>,
) {
  const [detail, now] = [JSON.stringify({ by, reason }), Date.now()];
  return db.atomically([
    sql`INSERT INTO cs_pauses (agent, tenant, tool, detail, since) VALUES (${agent}, ${tenant}, ${tool}, ${detail}, ${now})
        ON CONFLICT (agent, tenant, tool) DO NOTHING`,
    sql`INSERT INTO cs_pause_history (id, agent, tenant, tool, change, detail, at)
        VALUES (${newChangeId()}, ${agent}, ${tenant}, ${tool}, 'set', ${detail}, ${now})`,
  ]);
}

export async function liftPause(
  db: Database,
  { agent = '', tenant = '', tool = '', by, reason }: PauseTarget & Pick<PauseChange, 'by' | 'reason'>,
): Promise<boolean> {
  const pause = sql`cs_pauses WHERE agent = ${agent} AND tenant = ${tenant} AND tool = ${tool}`;
  if ((await db.query(sql`SELECT since FROM ${pause}`)).length === 0) return false;
  await db.atomically([
    sql`DELETE FROM ${pause}`,
    sql`INSERT INTO cs_pause_history (id, agent, tenant, tool, change, detail, at)
        VALUES (${newChangeId()}, ${agent}, ${tenant}, ${tool}, 'lifted', ${JSON.stringify({ by, reason })}, ${Date.now()})`,
  ]);
  return true;
}

/** The tenant as tickets spell it: as given if any does, or else in another letter case. */
export async function spellingOfTenant(db: Database, tenant: string): Promise<string | undefined> {
  const first = async (test: Sql) =>
    (await db.query<{ tenant: string }>(sql`SELECT tenant FROM cs_tickets WHERE ${test} LIMIT 1`))[0]?.tenant;
  return (await first(sql`tenant = ${tenant}`)) ?? first(sql`lower(tenant) = lower(${tenant})`);
}

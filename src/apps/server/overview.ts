import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import sql, { join, raw } from 'sql-template-tag';
import { ticketKey } from '../../common/identity.ts';
import type { TicketStatus } from '../../common/vocabulary.ts';
import type { Database } from '../../store/database.ts';
import type { Overview } from './contract.ts';
import { inTenants } from './counts.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const PERIODS = { '24h': [24, HOUR], '7d': [7, DAY], '30d': [30, DAY] } as const;
/** An event is stamped before it commits, so a span is final only a while after its end. */
const FINAL_AFTER_MS = 5 * 60_000;

type Tenants = readonly string[] | undefined;
type Figure = { kind: 'outcome' | 'denial' | 'tokens' | 'requests'; name: string; amount: number | null };

/** The overview's figures, from envelopes alone. Spans that have ended are added up once. */
export class Overviews {
  readonly #db: Database;
  readonly #final = new LRUCache<string, Figure[]>({ max: 10_000 });

  constructor(db: Database) {
    this.#db = db;
  }

  async of(period: keyof typeof PERIODS, tenants: Tenants, now = Date.now()): Promise<Overview> {
    const [length, bucketMs] = PERIODS[period];
    const first = (Math.floor(now / bucketMs) - length + 1) * bucketMs;
    const spans: Figure[][] = [];
    for (let at = 0; at < length; at++)
      spans.push(await this.#span(first + at * bucketMs, bucketMs, tenants, now));
    const statuses = await this.#db.query<{ status: TicketStatus; count: number }>(
      sql`SELECT status, count(*) AS count FROM cs_tickets WHERE ${inTenants(tenants)} GROUP BY status`,
    );
    return {
      bucketMs,
      buckets: spans.map((figures, at) => bucket(first + at * bucketMs, figures)),
      denials: [...totals(spans.flat(), 'denial')]
        .map(([reason, count]) => ({ reason, count }))
        .sort((a, b) => b.count - a.count || a.reason.localeCompare(b.reason)),
      tickets: Object.fromEntries(statuses.map(({ status, count }) => [status, count])),
    };
  }

  async #span(start: number, lengthMs: number, tenants: Tenants, now: number): Promise<Figure[]> {
    const isFinal = start + lengthMs + FINAL_AFTER_MS < now;
    if (!isFinal && lengthMs === DAY) {
      const figures: Figure[] = [];
      for (let hour = start; hour <= now && hour < start + DAY; hour += HOUR)
        figures.push(...(await this.#span(hour, HOUR, tenants, now)));
      return figures;
    }
    const key = JSON.stringify([start, lengthMs, tenants]);
    const figures = this.#final.get(key) ?? (await addUp(this.#db, start, start + lengthMs, tenants));
    if (isFinal) this.#final.set(key, figures);
    return figures;
  }
}

async function addUp(db: Database, from: number, to: number, tenants: Tenants): Promise<Figure[]> {
  const envelope = db.dialect === 'postgres' ? 'envelope::json' : 'envelope';
  const field = (name: string) => raw(`(${envelope} ->> '${name}')`);
  const used = (name: string) => raw(`CAST(${envelope} -> 'usage' ->> '${name}' AS BIGINT)`);
  const prefixes = tenants?.map((tenant) => ticketKey({ tenant, id: '' }));
  const ours = prefixes
    ? join(
        prefixes.map((prefix) => sql`substr(ticket, 1, ${raw(`${prefix.length}`)}) = ${prefix}`),
        ' OR ',
      )
    : sql`1 = 1`;
  // The type is a literal, or the partial index would not be used.
  const events = (type: string) =>
    sql`cs_events WHERE type = ${raw(`'${type}'`)} AND at >= ${from} AND at < ${to} AND (${ours})`;

  // SQLite answers on this thread, and other requests should not wait for a whole month of spans.
  await setImmediate();
  return db.query<Figure>(sql`
    WITH spent AS (
      SELECT sum(${used('inputTokens')}) AS input, sum(${used('outputTokens')}) AS output FROM (
        SELECT envelope FROM ${events('model_answered')} UNION ALL SELECT envelope FROM ${events('model_failed')}) steps),
    denials AS (
      SELECT ${field('callId')} AS id, coalesce(${field('reason')}, ${field('outcome')}) AS reason FROM ${events('call_denied')}
      UNION
      SELECT ${field('actionId')}, ${field('code')} FROM ${events('action_stopped')} AND ${field('status')} = 'denied'),
    decided AS (
      SELECT count(*) AS count, sum(decided_at - opened_at) AS waited FROM cs_requests
      WHERE decided_at >= ${from} AND decided_at < ${to} AND ${inTenants(tenants)}
        AND status NOT IN ('expired', 'withdrawn', 'voided'))
    SELECT 'outcome' AS kind, ${field('outcome')} AS name, count(*) AS amount FROM ${events('turn_ended')} GROUP BY 2
    UNION ALL SELECT 'denial', reason, count(*) FROM denials GROUP BY reason
    UNION ALL SELECT 'tokens', 'input', input FROM spent
    UNION ALL SELECT 'tokens', 'output', output FROM spent
    UNION ALL SELECT 'requests', 'count', count FROM decided
    UNION ALL SELECT 'requests', 'waitedMs', waited FROM decided`);
}

function totals(figures: readonly Figure[], kind: Figure['kind']): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { name, amount } of figures.filter((figure) => figure.kind === kind))
    sums.set(name, (sums.get(name) ?? 0) + (amount ?? 0));
  return sums;
}

function bucket(start: number, figures: readonly Figure[]): Overview['buckets'][number] {
  const tokens = totals(figures, 'tokens');
  const requests = totals(figures, 'requests');
  const decided = requests.get('count') ?? 0;
  return {
    start: new Date(start).toISOString(),
    outcomes: Object.fromEntries(totals(figures, 'outcome')),
    tokens: { input: tokens.get('input') ?? 0, output: tokens.get('output') ?? 0 },
    decided,
    meanWaitMs: decided === 0 ? 0 : Math.round((requests.get('waitedMs') ?? 0) / decided),
  };
}

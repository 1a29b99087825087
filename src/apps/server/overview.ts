import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { ticketKey } from '../../common/identity.ts';
import { DAY_MS, HOUR_MS, iso } from '../../common/time.ts';
import type { TicketStatus } from '../../common/vocabulary.ts';
import type { Database } from '../../store/database.ts';
import { type TicketGroup, ticketGroups } from '../../store/ticket-figures.ts';
import type { Overview } from './contract.ts';
import { inTenants } from './counts.ts';
import { countEndings, countOpened } from './opened-tickets.ts';

const PERIODS = { '24h': [24, HOUR_MS], '7d': [7, DAY_MS], '30d': [30, DAY_MS] } as const;
/** An event is stamped before it commits, so a span is final only a while after its end. */
const FINAL_AFTER_MS = 5 * 60_000;

/** Which tickets count. `version` is that of the agent that opened the ticket. */
interface Scope {
  tenants?: readonly string[];
  agent?: string;
  version?: string;
}

type Figure = { kind: 'outcome' | 'denial' | 'tokens' | 'requests'; name: string; amount: number | null };

/** The overview's figures, which need no content. The events of a span that has ended are added up once. */
export class Overviews {
  readonly #db: Database;
  readonly #final = new LRUCache<string, Figure[]>({ max: 10_000 });

  constructor(db: Database) {
    this.#db = db;
  }

  async of(period: keyof typeof PERIODS, scope: Scope, now = Date.now()): Promise<Overview> {
    const [length, bucketMs] = PERIODS[period];
    const first = (Math.floor(now / bucketMs) - length + 1) * bucketMs;
    const spans: Figure[][] = [];
    const opened: TicketGroup[][] = [];
    for (let start = first; start <= now; start += bucketMs) {
      // SQLite answers on this thread, and other requests should not wait for a whole month of spans.
      await setImmediate();
      spans.push(await this.#span(start, bucketMs, scope, now));
      opened.push(await ticketGroups(this.#db, start, start + bucketMs, inTenants(scope.tenants)));
    }
    const chosen = opened.map((groups) => groups.filter((group) => isIn(scope, group)));
    const statuses = await this.#db.query<{ status: TicketStatus; count: number }>(
      sql`SELECT status, count(*) AS count FROM cs_tickets WHERE ${inTenants(scope.tenants)} AND ${ofAgent(scope)} GROUP BY status`,
    );
    return {
      bucketMs,
      opened: countOpened(chosen.flat()),
      versions: versionsOf(opened.flat()),
      buckets: spans.map((figures, at) => bucket(first + at * bucketMs, figures, chosen[at] ?? [])),
      denials: [...totals(spans.flat(), 'denial')]
        .map(([reason, count]) => ({ reason, count }))
        .sort((a, b) => b.count - a.count || a.reason.localeCompare(b.reason)),
      tickets: Object.fromEntries(statuses.map(({ status, count }) => [status, count])),
    };
  }

  async #span(start: number, lengthMs: number, scope: Scope, now: number): Promise<Figure[]> {
    const isFinal = start + lengthMs + FINAL_AFTER_MS < now;
    if (!isFinal && lengthMs === DAY_MS) {
      const figures: Figure[] = [];
      for (let hour = start; hour <= now && hour < start + DAY_MS; hour += HOUR_MS)
        figures.push(...(await this.#span(hour, HOUR_MS, scope, now)));
      return figures;
    }
    const key = JSON.stringify([start, lengthMs, scope]);
    const figures = this.#final.get(key) ?? (await addUp(this.#db, start, start + lengthMs, scope));
    if (isFinal) this.#final.set(key, figures);
    return figures;
  }
}

const isIn = ({ agent, version }: Scope, group: TicketGroup) =>
  (agent === undefined || group.agent === agent) && (version === undefined || group.version === version);

const ofAgent = ({ agent, version }: Scope): Sql =>
  sql`${agent === undefined ? sql`1 = 1` : sql`agent = ${agent}`}
      AND ${version === undefined ? sql`1 = 1` : sql`version = ${version}`}`;

function versionsOf(groups: readonly TicketGroup[]): Overview['versions'] {
  const known = groups.flatMap(({ agent, version }) => (version === undefined ? [] : { agent, version }));
  return [...new Map(known.map((each) => [JSON.stringify(each), each]))]
    .sort(([one], [other]) => one.localeCompare(other, 'en', { numeric: true }))
    .map(([, each]) => each);
}

async function addUp(db: Database, from: number, to: number, scope: Scope): Promise<Figure[]> {
  const { tenants, agent, version } = scope;
  const isChosen = (table: string) =>
    agent === undefined && version === undefined
      ? sql`1 = 1`
      : sql`EXISTS (SELECT 1 FROM cs_tickets t WHERE t.ticket = ${raw(table)}.ticket AND ${ofAgent(scope)})`;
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
    sql`cs_events WHERE type = ${raw(`'${type}'`)} AND at >= ${from} AND at < ${to} AND (${ours}) AND ${isChosen('cs_events')}`;

  const modelCalls = ['model_answered', 'model_failed', 'reply_read', 'reading_failed'].map(
    (type) => sql`SELECT envelope FROM ${events(type)}`,
  );

  return db.query<Figure>(sql`
    WITH spent AS (
      SELECT sum(${used('inputTokens')}) AS input, sum(${used('outputTokens')}) AS output FROM (
        ${join(modelCalls, ' UNION ALL ')}) steps),
    denials AS (
      SELECT ${field('callId')} AS id, coalesce(${field('reason')}, ${field('outcome')}) AS reason FROM ${events('call_denied')}
      UNION
      SELECT ${field('actionId')}, ${field('code')} FROM ${events('action_stopped')} AND ${field('status')} = 'denied'),
    decided AS (
      SELECT count(*) AS count, sum(decided_at - opened_at) AS waited FROM cs_requests
      WHERE decided_at >= ${from} AND decided_at < ${to} AND ${inTenants(tenants)} AND ${isChosen('cs_requests')}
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

function bucket(
  start: number,
  figures: readonly Figure[],
  opened: readonly TicketGroup[],
): Overview['buckets'][number] {
  const tokens = totals(figures, 'tokens');
  const requests = totals(figures, 'requests');
  const decided = requests.get('count') ?? 0;
  return {
    start: iso(start),
    endings: countEndings(opened),
    outcomes: Object.fromEntries(totals(figures, 'outcome')),
    tokens: { input: tokens.get('input') ?? 0, output: tokens.get('output') ?? 0 },
    decided,
    meanWaitMs: decided === 0 ? 0 : Math.round((requests.get('waitedMs') ?? 0) / decided),
  };
}

import sql, { empty, join, raw, type Sql } from 'sql-template-tag';
import { z } from 'zod';
import type { EffectFilter, InboxFilter, ListOptions, RequestFilter, TicketFilter } from './filters.ts';
import { BOUNDS } from '../common/bounds.ts';
import { CountersignError } from '../common/errors.ts';
import { CUSTOMER, identifier, ticketKey } from '../common/identity.ts';
import { validate } from '../common/validate.ts';
import type { Outcome, Resolution, TicketStatus } from '../common/vocabulary.ts';
import type { Cipher } from './cipher.ts';
import type { Database } from './database.ts';
import { roleTag } from './projections.ts';
import { matchesSearch } from './search.ts';

export interface TicketRow {
  ticket: string;
  tenant: string;
  id: string;
  agent: string;
  customer: string;
  status: TicketStatus;
  outcome: Outcome | null;
  reason: string | null;
  tokens: number;
  unread: number;
  unseen: number;
  waiting_on: string | null;
  waiting_since: number | null;
  assignee: string | null;
  resolution: Resolution | null;
  rating: number | null;
  erased: number;
  created_at: number;
  updated_at: number;
}

/** A request, effect or draft, and the ticket whose journal holds it. */
export interface Pointer {
  id: string;
  ticket: string;
}

export interface Rows<Row> {
  rows: Row[];
  nextCursor?: string;
}

interface Listing {
  table: string;
  /** The columns that it is sorted by: a time, then a unique id. */
  order: [string, string];
  newestFirst?: boolean;
  where: (Sql | false | undefined | '')[];
}

const NOTHING = sql`1 = 0`;
const limitSchema = z.int().min(1).max(BOUNDS.pageSize).default(50);
const cursorSchema = z.tuple([z.int(), identifier(1024)]);

function readCursor(cursor: string): [number, string] {
  try {
    return cursorSchema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new CountersignError('invalid_input', 'cursor: is not one that this list gave out');
  }
}

async function list<Row extends object>(
  db: Database,
  listing: Listing,
  options: ListOptions,
): Promise<Rows<Row>> {
  const { table, order, newestFirst } = listing;
  const { tenants, cursor } = options;
  const limit = validate(limitSchema, options.limit, 'limit');
  const conditions = [
    ...listing.where,
    tenants && (tenants.length > 0 ? sql`tenant IN (${join([...tenants])})` : NOTHING),
    cursor && sql`(${raw(order.join())}) ${raw(newestFirst ? '<' : '>')} (${join(readCursor(cursor))})`,
  ].filter((condition) => typeof condition === 'object');

  const found = await db.query<Row>(
    sql`SELECT * FROM ${raw(table)} ${conditions.length > 0 ? sql`WHERE ${join(conditions, ' AND ')}` : empty}
        ORDER BY ${raw(order.map((column) => (newestFirst ? `${column} DESC` : column)).join())}
        LIMIT ${limit + 1}`,
  );
  const rows = found.slice(0, limit);
  const last = found.length > limit ? rows.at(-1) : undefined;
  const position = last && JSON.stringify(order.map((column): unknown => Reflect.get(last, column)));
  return { rows, nextCursor: position && Buffer.from(position).toString('base64url') };
}

const equals = (column: string, value?: string) => value !== undefined && sql`${raw(column)} = ${value}`;
const assignedTo = (assignee?: string | null) =>
  assignee === null ? sql`assignee IS NULL` : equals('assignee', assignee);

/** The outcomes and reasons with which an outage, or an account that has run dry, sends a ticket to people. */
const OUTAGES = ['model_timeout', 'model_unavailable', 'reply_not_delivered'];

export function handedOverFor(cause: string): Sql {
  const causes = join(cause === 'outage' ? OUTAGES : [cause]);
  // A ticket that brought workers down would do so again, whatever its outcome says.
  const isHarmless = cause === 'outage' ? sql`AND coalesce(handover_reason, '') <> 'worker_lost'` : empty;
  return sql`status = 'with_people' AND (handover IN (${causes}) OR handover_reason IN (${causes})) ${isHarmless}`;
}

export function listTickets(db: Database, filter: TicketFilter, cipher?: Cipher): Promise<Rows<TicketRow>> {
  const { status, agent, customer, search, assignee, delayed } = filter;
  const where = [
    filter.handedOverFor && handedOverFor(filter.handedOverFor),
    assignedTo(assignee),
    delayed !== undefined && (delayed ? sql`waiting_on IS NOT NULL` : sql`waiting_on IS NULL`),
    equals('status', status),
    equals('agent', agent),
    equals('customer', customer),
    search && matchesSearch(db, search, cipher),
  ];
  return list(db, { table: 'cs_tickets', order: ['created_at', 'ticket'], newestFirst: true, where }, filter);
}

/** Tickets that are with people, the longest wait first. Those whose customer waits for nothing come last. */
export function listInbox(db: Database, filter: InboxFilter): Promise<Rows<TicketRow>> {
  const place = `coalesce(waiting_since, ${Number.MAX_SAFE_INTEGER})`;
  const table = `(SELECT *, ${place} AS place FROM cs_tickets WHERE status = 'with_people') AS inbox`;
  return list(db, { table, order: ['place', 'ticket'], where: [assignedTo(filter.assignee)] }, filter);
}

function signableBy(roles: readonly string[]): Sql {
  const tests = roles.map((role) => sql`roles LIKE ${`%${roleTag(role)}%`}`);
  return tests.length > 0 ? sql`(${join(tests, ' OR ')})` : NOTHING;
}

export function listRequests(db: Database, filter: RequestFilter): Promise<Rows<Pointer>> {
  const { approver, roles, ticket } = filter;
  const where = [
    sql`status = 'open'`,
    equals('ticket', ticket && ticketKey(ticket)),
    equals('tenant', approver?.tenant),
    approver?.kind === 'customer' && sql`customer = ${approver.id} AND ${signableBy([CUSTOMER])}`,
    approver?.kind === 'staff' && signableBy(approver.roles.filter((role) => role !== CUSTOMER)),
    roles && signableBy(roles),
  ];
  return list(db, { table: 'cs_requests', order: ['expires_at', 'id'], where }, filter);
}

export function listEffects(db: Database, filter: EffectFilter): Promise<Rows<Pointer>> {
  const { needsAttention, status, customer, resource } = filter;
  const where = [
    needsAttention && sql`attention = 1`,
    equals('status', status),
    equals('customer', customer),
    equals('resource', resource),
  ];
  return list(
    db,
    { table: 'cs_effects', order: ['created_at', 'id'], newestFirst: !needsAttention, where },
    filter,
  );
}

export function listDrafts(db: Database, filter: ListOptions): Promise<Rows<Pointer>> {
  return list(db, { table: 'cs_drafts', order: ['created_at', 'id'], where: [sql`status = 'open'`] }, filter);
}

export async function locate(db: Database, kind: 'request' | 'effect' | 'draft', id: string) {
  const [row] = await db.query<Pointer>(sql`SELECT id, ticket FROM ${raw(`cs_${kind}s`)} WHERE id = ${id}`);
  return row?.ticket;
}

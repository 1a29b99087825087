import sql from 'sql-template-tag';
import { HOUR_MS } from '../common/time.ts';
import type { Database } from './database.ts';
import { IS_PAUSED } from './pauses.ts';

// `cs_tickets.due_at` is when a worker must next look at a ticket, whatever has become of its workflow.

const MOST_AT_ONCE = 100;
const LONGEST_PUT_OFF_MS = HOUR_MS;

export interface DueTicket {
  ticket: string;
  dueAt: number;
  /** What the claim put `due_at` off to. */
  claimedUntil: number;
}

/**
 * Tickets that came due before `before`, and those whose pause has been lifted. Each is put off, for every
 * worker, and the longer the longer it has stood still, so that a stuck one cannot fill its workflow's history.
 */
export async function claimDue(db: Database, before: number): Promise<DueTicket[]> {
  const lifted = sql`waiting_on = 'pause' AND NOT ${IS_PAUSED}`;
  const [anyLifted] = await db.query(sql`SELECT ticket FROM cs_tickets WHERE ${lifted} LIMIT 1`);
  if (anyLifted)
    await db.atomically([sql`UPDATE cs_tickets SET waiting_on = NULL, due_at = 0 WHERE ${lifted}`]);

  const due = await db.query<{ ticket: string; due_at: number; updated_at: number }>(
    sql`SELECT ticket, due_at, updated_at FROM cs_tickets WHERE due_at < ${before} ORDER BY due_at LIMIT ${MOST_AT_ONCE}`,
  );
  const claimed: DueTicket[] = [];
  for (const { ticket, due_at: dueAt, updated_at: updatedAt } of due) {
    const now = Date.now();
    const claimedUntil = now + Math.min(Math.round(Math.max(now - updatedAt, 0) / 50), LONGEST_PUT_OFF_MS);
    if (await moveDue(db, ticket, dueAt, claimedUntil)) claimed.push({ ticket, dueAt, claimedUntil });
  }
  return claimed;
}

/** For a ticket that could not be woken: the next sweep finds it again. */
export const releaseDue = (db: Database, { ticket, dueAt, claimedUntil }: DueTicket) =>
  moveDue(db, ticket, claimedUntil, dueAt);

async function moveDue(db: Database, ticket: string, from: number, to: number): Promise<boolean> {
  const moved = await db.query(
    sql`UPDATE cs_tickets SET due_at = ${to} WHERE ticket = ${ticket} AND due_at = ${from} RETURNING ticket`,
  );
  return moved.length > 0;
}

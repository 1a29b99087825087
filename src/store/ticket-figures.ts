import sql, { type Sql } from 'sql-template-tag';
import type { Database } from './database.ts';
import type { Figures } from './derived-columns.ts';

/** Tickets that are alike in all but their times. */
export interface TicketGroup extends Figures {
  agent: string;
  /** Missing until a worker has read the ticket. */
  version?: string;
  tickets: number;
  firstAnswersMs: number[];
  staffWaitsMs: number[];
}

interface Row {
  agent: string;
  version: string | null;
  figures: string | null;
  closed: number;
  tickets: number;
  answers: string | null;
  waits: string | null;
}

/** Of a ticket that is queued, or that a release without resolutions stored. */
const UNREAD: Figures = { ending: 'open', isAssumed: false, wasReopened: false, wasRejected: false };

const numbersIn = (list: string | null) => list?.split(' ').map(Number) ?? [];

/** The tickets that were opened from `from` until before `to`, and of which `where` is true. */
export async function ticketGroups(
  db: Database,
  from: number,
  to: number,
  where: Sql,
): Promise<TicketGroup[]> {
  const rows = await db.query<Row>(sql`
    SELECT agent, version, figures, CASE WHEN status = 'closed' THEN 1 ELSE 0 END AS closed, count(*) AS tickets,
      string_agg(CAST(first_answer_ms AS TEXT), ' ') AS answers, string_agg(staff_waits, ' ') AS waits
    FROM cs_tickets WHERE created_at >= ${from} AND created_at < ${to} AND ${where} GROUP BY 1, 2, 3, 4`);
  return rows.map(({ agent, version, closed, tickets, answers, waits, ...row }) => {
    const figures = row.figures === null ? UNREAD : (JSON.parse(row.figures) as Figures);
    // An erasure closes a ticket, and leaves its figures as they were.
    const wasCutShort = closed === 1 && (figures.ending === 'open' || figures.ending === 'reopened');
    return {
      ...figures,
      ending: wasCutShort ? 'closed' : figures.ending,
      agent,
      version: version ?? undefined,
      tickets,
      firstAnswersMs: numbersIn(answers),
      staffWaitsMs: numbersIn(waits),
    };
  });
}

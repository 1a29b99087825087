import sql from 'sql-template-tag';
import { ticketKey, ticketRef } from '../../common/identity.ts';
import type { Database } from '../../store/database.ts';
import { envelopesOf } from '../../store/envelopes.ts';

type Scope = { tenant: string } & ({ customer: string } | { ticket: string });

/** The tickets in scope whose first message a worker refused. Such a message is in Temporal, and in no journal. */
export async function refusedStarts(db: Database, scope: Scope): Promise<string[]> {
  const rows = await db.query<{ ticket: string }>(
    sql`SELECT ticket FROM cs_events WHERE seq = 1 AND type <> 'ticket_opened'`,
  );
  const tickets = rows.map(({ ticket }) => ticket).filter((key) => ticketRef(key).tenant === scope.tenant);
  if ('ticket' in scope) return tickets.filter((key) => key === ticketKey({ ...scope, id: scope.ticket }));
  const answers = await envelopesOf(db, tickets, ['input_answered']);
  return tickets.filter((key) =>
    answers.get(key)?.some(({ kind, by }) => kind === 'message' && by?.id === scope.customer),
  );
}

import type { Store } from '../../store/store.ts';
import { auditLines } from './lines.ts';
import { storedTickets, type TicketSelection } from './tickets.ts';

/** JSON Lines, a whole ticket at a time, so that every run in it can be verified on its own. */
export async function* exportAudit(store: Store, selection: TicketSelection = {}): AsyncGenerator<string> {
  for await (const { key } of storedTickets(store.db, selection)) {
    const lines = auditLines(key, await store.journal.envelopes(key));
    yield Array.from(lines, (line) => `${JSON.stringify(line)}\n`).join('');
  }
}

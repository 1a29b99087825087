import type { Money } from '../../common/money.ts';
import { ticketRef } from '../../common/identity.ts';
import { iso } from '../../common/time.ts';
import type { EffectStatus } from '../../common/vocabulary.ts';
import { type EffectRow, effectRows, type LedgerFilter } from '../../store/books.ts';
import type { Database } from '../../store/database.ts';
import { envelopesOf } from '../../store/envelopes.ts';
import {
  ACTION_EVENTS,
  type ActionHistory,
  actionHistories,
  usedRequest,
} from '../../core/journal/action-history.ts';

/** An action that was allowed, and what became of it. Times are ISO 8601 in UTC. */
export interface LedgerEntry {
  effect: string;
  allowedAt: string;
  tool: string;
  status: EffectStatus;
  /** Missing where the tool declared none. */
  money?: Money;
  providerId?: string;
  idempotencyKey?: string;
  tenant: string;
  customer: string;
  ticket: string;
  /** Of the agent, when it was allowed. */
  version?: string;
  /** The rules that asked for its signatures, or `policy` where that allowed it with none. */
  rules: string[];
  /** The member of staff who proposed it. Missing where the model did. */
  proposedBy?: string;
  editedBy?: string;
  signatures: { by: string; kind: 'staff' | 'customer'; at: string }[];
  settledAt?: string;
  /** The person who settled it, where the provider did not. */
  settledBy?: string;
}

/** Oldest first, in batches. It reads no content, so it is the same after an erasure, and needs no key. */
export async function* ledgerEntries(db: Database, filter: LedgerFilter = {}): AsyncGenerator<LedgerEntry[]> {
  for await (const rows of effectRows(db, filter)) {
    const tickets = rows.map(({ ticket }) => ticket);
    const journals = await envelopesOf(db, tickets, ACTION_EVENTS);
    const actions = new Map([...journals.values()].flatMap((events) => [...actionHistories(events)]));
    yield rows.map((row) => entryOf(row, actions.get(row.id)));
  }
}

function entryOf(row: EffectRow, action?: ActionHistory): LedgerEntry {
  const request = action && usedRequest(action);
  return {
    effect: row.id,
    allowedAt: iso(row.created_at),
    tool: row.tool,
    status: row.status,
    money: action?.money,
    providerId: action?.providerId,
    idempotencyKey: action?.authorized?.idempotencyKey,
    tenant: row.tenant,
    customer: row.customer,
    ticket: ticketRef(row.ticket).id,
    version: action?.authorized?.version,
    rules: request?.opened.rules ?? ['policy'],
    proposedBy: action?.proposedBy?.id,
    editedBy: action?.editedBy?.id,
    signatures: (request?.signed ?? []).map(({ by, at }) => ({ by: by.id, kind: by.kind, at: iso(at) })),
    settledAt: action?.settled && iso(action.settled.at),
    settledBy: action?.settled?.by?.id,
  };
}

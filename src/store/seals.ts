import sql, { type Sql } from 'sql-template-tag';
import type { Database } from './database.ts';
import { selectRows, textList } from './json-rows.ts';

/** A leaf of the sealed record. It covers a ticket's events from its previous seal up to `through`. */
export interface Seal {
  position: number;
  ticket: string;
  through: number;
  /** The hash of that event's audit line, which is chained to every line before it. */
  head: string;
  /** An HMAC of those events' bodies under `salt`. Null if they could not be read. */
  content: string | null;
  /** An erasure removes it, after which `content` confirms no guess. */
  salt: string | null;
  at: number;
}

/** A full subtree of the record's Merkle tree. */
interface Node {
  start: number;
  level: number;
  hash: string;
}

const SEAL_COLUMNS = {
  position: 'BIGINT',
  ticket: 'TEXT',
  through: 'BIGINT',
  head: 'TEXT',
  content: 'TEXT',
  salt: 'TEXT',
  at: 'BIGINT',
} as const;

/** A node's number when the tree is read from left to right. */
const idOf = ({ start, level }: Omit<Node, 'hash'>) => 2 * start + 2 ** level - 1;

export async function latestCheckpoint(db: Database): Promise<string | undefined> {
  const [row] = await db.query<{ note: string }>(
    sql`SELECT note FROM cs_checkpoint ORDER BY size DESC LIMIT 1`,
  );
  return row?.note;
}

/** Each of the tickets with its seals, oldest first. */
export async function sealsOf(db: Database, tickets: readonly string[]): Promise<Map<string, Seal[]>> {
  const seals = new Map(tickets.map((ticket): [string, Seal[]] => [ticket, []]));
  const rows = await db.query<Seal>(
    sql`SELECT * FROM cs_seals WHERE ticket IN ${textList(db, tickets)} ORDER BY position`,
  );
  for (const row of rows) seals.get(row.ticket)?.push(row);
  return seals;
}

/** Those of the subtrees that the database has, in the order asked for. */
export async function nodesAt(db: Database, spans: readonly Omit<Node, 'hash'>[]): Promise<Node[]> {
  const ids = spans.map((span) => ({ id: idOf(span) }));
  const rows = await db.query<{ id: number; hash: string }>(
    sql`SELECT id, hash FROM cs_seal_nodes WHERE id IN (${selectRows(db, { id: 'BIGINT' }, ids)})`,
  );
  const hashes = new Map(rows.map(({ id, hash }) => [id, hash]));
  return spans.flatMap((span) => {
    const hash = hashes.get(idOf(span));
    return hash === undefined ? [] : [{ ...span, hash }];
  });
}

/** The positions are the lock: of two sealers that extend one checkpoint, one gets `WriteConflict`. */
export function appendSeals(
  db: Database,
  added: { seals: readonly Seal[]; nodes: readonly Node[]; size: number; note: string },
  alongside: readonly Sql[],
): Promise<void> {
  const nodes = added.nodes.map((node) => ({ id: idOf(node), hash: node.hash }));
  return db.atomically([
    sql`INSERT INTO cs_seals (position, ticket, through, head, content, salt, at)
        ${selectRows(db, SEAL_COLUMNS, added.seals)}`,
    sql`INSERT INTO cs_seal_nodes (id, hash) ${selectRows(db, { id: 'BIGINT', hash: 'TEXT' }, nodes)}`,
    sql`INSERT INTO cs_checkpoint (size, note) VALUES (${added.size}, ${added.note})`,
    sql`DELETE FROM cs_checkpoint WHERE size < ${added.size}`,
    ...alongside,
  ]);
}

/** For an erasure's transaction. */
export const forgetSalts = (ticket: string) => sql`UPDATE cs_seals SET salt = NULL WHERE ticket = ${ticket}`;

/** Whether the ticket that `column` names has events past its last seal. */
export const hasUnsealed = (column: Sql) =>
  sql`(SELECT max(seq) FROM cs_events WHERE ticket = ${column})
      > coalesce((SELECT max(through) FROM cs_seals WHERE ticket = ${column}), 0)`;

export async function unsealedSince(db: Database, since: number): Promise<string[]> {
  const rows = await db.query<{ ticket: string }>(
    sql`SELECT t.ticket FROM cs_tickets t WHERE t.updated_at >= ${since} AND ${hasUnsealed(sql`t.ticket`)}`,
  );
  return rows.map(({ ticket }) => ticket);
}

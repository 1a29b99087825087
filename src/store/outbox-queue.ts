import sql from 'sql-template-tag';
import type { Database } from './database.ts';
import type { NoticeType } from '../core/journal/notices.ts';

export interface Memo {
  read(): Promise<string | undefined>;
  write(text: string): Promise<void>;
  /** What the subscriber keeps about every subject of this ticket. */
  ofTicket(): Promise<string[]>;
}

/** A row of `cs_outbox`. Its `due_at` is the next attempt, the end of a running one's lease, or null if parked. */
export interface Entry {
  ticket: string;
  seq: number;
  type: NoticeType;
  subject: string;
  at: number;
  queuedAt: number;
  attempts: number;
}

/** One subscriber's rows. */
export class Queue {
  readonly #db: Database;
  readonly #name: string;

  constructor(db: Database, name: string) {
    this.#db = db;
    this.#name = name;
  }

  /** Takes entries that are due and first in their ticket. No other process gets them during the lease. */
  async claim(limit: number, leaseMs: number): Promise<Entry[]> {
    const now = Date.now();
    const due = await this.#db.query<Entry>(sql`
      SELECT ticket, seq, type, subject, at, queued_at AS "queuedAt", attempts FROM cs_outbox AS entry
      WHERE subscriber = ${this.#name} AND due_at <= ${now} AND NOT EXISTS (
        SELECT 1 FROM cs_outbox AS earlier
        WHERE earlier.subscriber = entry.subscriber AND earlier.ticket = entry.ticket
          AND (earlier.seq, earlier.type) < (entry.seq, entry.type) AND earlier.due_at IS NOT NULL)
      ORDER BY due_at LIMIT ${limit}`);

    const claimed: Entry[] = [];
    for (const entry of due) {
      const won = await this.#db.query(sql`
        UPDATE cs_outbox SET attempts = attempts + 1, due_at = ${Date.now() + leaseMs}
        WHERE ${this.#unchanged(entry)} RETURNING seq`);
      if (won.length > 0) claimed.push({ ...entry, attempts: entry.attempts + 1 });
    }
    return claimed;
  }

  async finish(entry: Entry): Promise<void> {
    await this.#db.query(sql`DELETE FROM cs_outbox WHERE ${this.#row(entry)}`);
  }

  /** The ticket's later entries wait as long, so that polls do not keep reading them. */
  async postpone(entry: Entry, waitMs: number): Promise<void> {
    await this.#db.query(sql`
      UPDATE cs_outbox SET due_at = ${Date.now() + waitMs}
      WHERE subscriber = ${this.#name} AND ticket = ${entry.ticket} AND due_at IS NOT NULL
        AND EXISTS (SELECT 1 FROM cs_outbox WHERE ${this.#unchanged(entry)})`);
  }

  async park(entry: Entry): Promise<void> {
    await this.#db.query(sql`UPDATE cs_outbox SET due_at = NULL WHERE ${this.#unchanged(entry)}`);
  }

  async disable(): Promise<void> {
    await this.#db.atomically([
      sql`DELETE FROM cs_subscriptions WHERE subscriber = ${this.#name}`,
      sql`UPDATE cs_outbox SET due_at = NULL WHERE subscriber = ${this.#name}`,
    ]);
  }

  memo({ ticket, subject }: Entry): Memo {
    return {
      read: async () => {
        const [row] = await this.#db.query<{ memo: string }>(sql`
          SELECT memo FROM cs_outbox_memos
          WHERE subscriber = ${this.#name} AND ticket = ${ticket} AND subject = ${subject}`);
        return row?.memo;
      },
      write: async (memo) => {
        await this.#db.query(sql`
          INSERT INTO cs_outbox_memos (subscriber, ticket, subject, memo)
          VALUES (${this.#name}, ${ticket}, ${subject}, ${memo})
          ON CONFLICT (subscriber, ticket, subject) DO UPDATE SET memo = excluded.memo`);
      },
      ofTicket: async () => {
        const rows = await this.#db.query<{ memo: string }>(sql`
          SELECT memo FROM cs_outbox_memos WHERE subscriber = ${this.#name} AND ticket = ${ticket}`);
        return rows.map(({ memo }) => memo);
      },
    };
  }

  #row({ ticket, seq, type }: Entry) {
    return sql`subscriber = ${this.#name} AND ticket = ${ticket} AND seq = ${seq} AND type = ${type}`;
  }

  /** Matches nothing once another process has claimed or parked the entry. */
  #unchanged(entry: Entry) {
    return sql`${this.#row(entry)} AND attempts = ${entry.attempts} AND due_at IS NOT NULL`;
  }
}

import sql, { bulk, type Sql } from 'sql-template-tag';
import type { Change } from '../core/journal/change.ts';
import type { Envelope, JournalEvent } from '../core/journal/events.ts';
import { catchUp, emptyState } from '../core/journal/fold.ts';
import type { TicketState } from '../core/journal/state.ts';
import { type Cipher, keyIdOf } from './cipher.ts';
import { missingKey } from './keyring.ts';
import type { Database } from './database.ts';
import { project } from './projections.ts';

interface Row {
  ticket: string;
  seq: number;
  type: string;
  at: number;
  envelope: string;
  body: string | null;
}

/** Ties a sealed body to its row. */
export const placeOf = (ticket: string, seq: number) => `${ticket}#${seq}`;

const envelopeOf = ({ seq, type, at, envelope }: Omit<Row, 'ticket' | 'body'>) =>
  ({ type, seq, at, ...(JSON.parse(envelope) as object) }) as Envelope;

/** Every ticket's events. A ticket's next number is its lock: of two writers, one gets `WriteConflict`. */
export class Journal {
  private readonly db: Database;
  readonly cipher: Cipher | undefined;

  constructor(db: Database, cipher?: Cipher) {
    this.db = db;
    this.cipher = cipher;
  }

  async load(key: string): Promise<TicketState> {
    return catchUp(emptyState(key), await this.events(key));
  }

  /** The events of an erased ticket come without their bodies. */
  async events(key: string, after = 0): Promise<JournalEvent[]> {
    const rows = await this.db.query<Row>(
      sql`SELECT * FROM cs_events WHERE ticket = ${key} AND seq > ${after} ORDER BY seq`,
    );
    return rows.map((row) => this.decode(row));
  }

  async envelopes(key: string): Promise<Envelope[]> {
    const rows = await this.db.query<Row>(
      sql`SELECT seq, type, at, envelope FROM cs_events WHERE ticket = ${key} ORDER BY seq`,
    );
    return rows.map(envelopeOf);
  }

  /** Brings any number of states up to date with one query. Gives those that changed. */
  async refresh(states: readonly TicketState[]): Promise<TicketState[]> {
    if (states.length === 0) return [];
    // Of two states of one ticket, the one further behind comes last, and wins.
    const positions = states.toSorted((a, b) => b.seq - a.seq).map(({ key, seq }) => [key, seq]);
    const seen = JSON.stringify(Object.fromEntries(positions));
    const rows = await this.db.query<Row>(
      this.db.dialect === 'postgres'
        ? sql`SELECT e.* FROM json_each_text(${seen}) seen, LATERAL (
                SELECT * FROM cs_events WHERE ticket = seen.key AND seq > seen.value::int ORDER BY seq) e`
        : sql`SELECT e.* FROM json_each(${seen}) seen
                CROSS JOIN cs_events e ON e.ticket = seen.key AND e.seq > seen.value`,
    );

    const news = new Map<string, JournalEvent[]>();
    for (const row of rows.sort((a, b) => a.seq - b.seq)) {
      if (!news.has(row.ticket)) news.set(row.ticket, []);
      news.get(row.ticket)?.push(this.decode(row));
    }
    return states
      .filter(({ key }) => news.has(key))
      .map((state) => catchUp(state, news.get(state.key) ?? []));
  }

  /** Writes the change's events, the tables that follow from them, and `alongside`, all or nothing. */
  commit(change: Change, alongside: readonly Sql[] = []): Promise<void> {
    const rows = change.events.map((event) => this.encode(change.state.key, event));
    const append = sql`INSERT INTO cs_events (ticket, seq, type, at, envelope, body) VALUES ${bulk(rows)}`;
    return this.db.atomically([append, ...project(change), ...alongside]);
  }

  private encode(ticket: string, event: JournalEvent): unknown[] {
    const { seq, type, at, body, ...envelope } = event as JournalEvent & { body?: object };
    const text = body ? JSON.stringify(body) : null;
    const stored = text && this.cipher ? this.cipher.seal(text, placeOf(ticket, seq)) : text;
    return [ticket, seq, type, at, JSON.stringify(envelope), stored];
  }

  private decode(row: Row): JournalEvent {
    const envelope = envelopeOf(row);
    if (row.body === null) return envelope as JournalEvent;
    const keyId = keyIdOf(row.body);
    if (keyId && !this.cipher) throw missingKey(keyId);
    const text = this.cipher ? this.cipher.open(row.body, placeOf(row.ticket, row.seq)) : row.body;
    return Object.assign(envelope, { body: JSON.parse(text) as unknown }) as JournalEvent;
  }
}

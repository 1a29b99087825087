import sql, { bulk, join, type Sql } from 'sql-template-tag';
import { CountersignError, isCountersignError, messageOf } from '../common/errors.ts';
import type { Change } from '../core/journal/change.ts';
import type { Envelope, JournalEvent } from '../core/journal/events.ts';
import { catchUp, emptyState } from '../core/journal/fold.ts';
import type { TicketState } from '../core/journal/state.ts';
import { type Cipher, openStored } from './cipher.ts';
import type { Database } from './database.ts';
import { GroupCommit } from './group-commit.ts';
import { selectRows } from './json-rows.ts';
import { pauseGuard } from './pauses.ts';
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

/** Takes a change's own first number if the event before it is gone, so that the commit fails and leaves no gap. */
function gapGuard(changes: readonly Change[]): Sql[] {
  const followed = changes
    .filter(({ follows }) => follows.seq > 0)
    .map(
      ({ state, follows: { seq, at } }) =>
        sql`(CAST(${state.key} AS TEXT), CAST(${seq} AS INTEGER), CAST(${at} AS BIGINT))`,
    );
  if (followed.length === 0) return [];
  return [
    sql`INSERT INTO cs_events (ticket, seq, type, at, envelope)
        SELECT column1, column2 + 1, '', 0, '' FROM (VALUES ${join(followed)}) followed
        WHERE column3 IS DISTINCT FROM (SELECT at FROM cs_events WHERE ticket = column1 AND seq = column2)`,
  ];
}

export interface Commit {
  change: Change;
  rows: unknown[][];
  alongside: Sql[];
}

/** Every ticket's events. A ticket's next number is its lock: of two writers, one gets `WriteConflict`. */
export class Journal {
  private readonly db: Database;
  private readonly commits = new GroupCommit<Commit>((commits) => this.write(commits));
  readonly cipher: Cipher | undefined;

  constructor(db: Database, cipher?: Cipher) {
    this.db = db;
    this.cipher = cipher;
  }

  async load(key: string): Promise<TicketState> {
    const state = emptyState(key);
    await this.refresh([state]);
    return state;
  }

  /** The events of an erased ticket come without their bodies. */
  async events(key: string, after = 0): Promise<JournalEvent[]> {
    const rows = await this.db.query<Row>(
      sql`SELECT * FROM cs_events WHERE ticket = ${key} AND seq > ${after} ORDER BY seq`,
    );
    return rows.map((row) => this.decode(row));
  }

  /** The text of each ticket's first message. An erased ticket has none, nor one that cannot be read. */
  async firstMessages(keys: readonly string[]): Promise<Map<string, string>> {
    const tickets = keys.map((key) => ({ wanted: key }));
    const rows = await this.db.query<Row>(sql`
      SELECT e.* FROM (${selectRows(this.db, { wanted: 'TEXT' }, tickets)}) t CROSS JOIN cs_events e
      WHERE e.ticket = t.wanted AND e.body IS NOT NULL AND e.seq =
        (SELECT seq FROM cs_events WHERE ticket = t.wanted AND type = 'message_received' ORDER BY seq LIMIT 1)`);
    return new Map(
      rows.flatMap((row): [string, string][] => {
        try {
          return [[row.ticket, (this.decode(row) as JournalEvent<'message_received'>).body.text]];
        } catch {
          return [];
        }
      }),
    );
  }

  async envelopes(key: string): Promise<Envelope[]> {
    const rows = await this.db.query<Row>(
      sql`SELECT seq, type, at, envelope FROM cs_events WHERE ticket = ${key} ORDER BY seq`,
    );
    return rows.map(envelopeOf);
  }

  /**
   * Brings any number of states up to date, as a rule with one query. Gives those that changed. A ticket that
   * cannot be read is emptied and passed to `onUnreadable`, which by default throws.
   */
  async refresh(
    states: readonly TicketState[],
    onUnreadable = (_state: TicketState, error: CountersignError): void => {
      throw error;
    },
  ): Promise<TicketState[]> {
    const rowsOf = await this.rowsFrom(states);
    const changed: TicketState[] = [];
    const outdated: TicketState[] = [];
    for (const state of states) {
      const rows = rowsOf.get(state.key) ?? [];
      // Its last event is gone, or is another: the database has gone back to a backup.
      if (state.seq > 0 && !rows.some(({ seq, at }) => seq === state.seq && at === state.updatedAt)) {
        outdated.push(Object.assign(state, emptyState(state.key)));
        continue;
      }
      const news = rows.filter(({ seq }) => seq > state.seq);
      try {
        if (news.length > 0)
          changed.push(
            catchUp(
              state,
              news.map((row) => this.decode(row)),
            ),
          );
      } catch (cause) {
        Object.assign(state, emptyState(state.key));
        // A missing key is a fault of this process, and not of one ticket.
        if (isCountersignError(cause, 'invalid_settings')) throw cause;
        onUnreadable(
          state,
          new CountersignError('unreadable', `Ticket ${state.key} cannot be read: ${messageOf(cause)}`, {
            cause,
          }),
        );
      }
    }
    if (outdated.length > 0) await this.refresh(outdated, onUnreadable);
    return [...changed, ...outdated];
  }

  /** Each ticket's rows in order, from the last that its state has seen. That one comes without its content. */
  private async rowsFrom(states: readonly TicketState[]): Promise<Map<string, Row[]>> {
    const rowsOf = new Map(states.map(({ key }): [string, Row[]] => [key, []]));
    if (states.length === 0) return rowsOf;
    // Of two states of one ticket, the one further behind comes last, and wins.
    const positions = states.toSorted((a, b) => b.seq - a.seq).map(({ key, seq }) => [key, seq]);
    const seen = JSON.stringify(Object.fromEntries(positions));
    const columns = sql`e.ticket, e.seq, e.type, e.at, e.envelope,
      CASE WHEN e.seq > CAST(seen.value AS INTEGER) THEN e.body END AS body`;
    const rows = await this.db.query<Row>(
      this.db.dialect === 'postgres'
        ? sql`SELECT ${columns} FROM json_each_text(${seen}) seen, LATERAL (
                SELECT * FROM cs_events WHERE ticket = seen.key AND seq >= seen.value::int ORDER BY seq) e`
        : sql`SELECT ${columns} FROM json_each(${seen}) seen
                CROSS JOIN cs_events e ON e.ticket = seen.key AND e.seq >= seen.value`,
    );
    for (const row of rows.sort((a, b) => a.seq - b.seq)) rowsOf.get(row.ticket)?.push(row);
    return rowsOf;
  }

  /** Writes the change's events, the tables that follow from them, and `alongside`, all or nothing. */
  commit(change: Change, alongside: readonly Sql[] = []): Promise<void> {
    const rows = change.events.map((event) => this.encode(change.state.key, event));
    const commit = { change, rows, alongside: [...project(change, this.cipher), ...alongside] };
    // Only the bulk of a turn shares a round trip. It writes nothing but its events, so it can wait for no lock.
    return commit.alongside.length === 0 ? this.commits.add(commit) : this.write([commit]);
  }

  protected write(commits: readonly Commit[]): Promise<void> {
    const changes = commits.map(({ change }) => change);
    return this.db.atomically([
      sql`INSERT INTO cs_events (ticket, seq, type, at, envelope, body) VALUES ${bulk(commits.flatMap(({ rows }) => rows))}`,
      ...gapGuard(changes),
      ...pauseGuard(changes),
      ...commits.flatMap(({ alongside }) => alongside),
    ]);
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
    const text = openStored(this.cipher, row.body, placeOf(row.ticket, row.seq));
    return Object.assign(envelope, { body: JSON.parse(text) as unknown }) as JournalEvent;
  }
}

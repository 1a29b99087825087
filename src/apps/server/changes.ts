import { setTimeout as sleep } from 'node:timers/promises';
import sql from 'sql-template-tag';
import { messageOf } from '../../common/errors.ts';
import { type TicketRef, ticketRef } from '../../common/identity.ts';
import type { Logger } from '../../common/logger.ts';
import type { Database } from '../../store/database.ts';

const POLL_MS = 200;
/** A commit can land after later-stamped ones, and workers' clocks differ. */
const LOOK_BACK_MS = 5000;
/** Followers wake this often even with no news, which also catches what the look-back missed. */
const HEARTBEAT_MS = 15_000;

type Listener = (ticket: TicketRef, key: string) => void;

/** Tells streams which tickets changed, with one query for all of them, and none while nobody listens. */
export class Changes {
  readonly #db: Database;
  readonly #logger: Logger;
  readonly #listeners = new Set<Listener>();
  readonly #closing = new AbortController();
  readonly #polling: Promise<void>;
  #seen = new Map<string, string>();

  constructor(db: Database, logger: Logger) {
    this.#db = db;
    this.#logger = logger;
    this.#polling = this.#poll();
  }

  /** Yields no tickets at once and at each heartbeat, and otherwise those that changed since the last yield. */
  async *follow(wanted: (ticket: TicketRef) => boolean, signal: AbortSignal): AsyncGenerator<TicketRef[]> {
    const pending = new Map<string, TicketRef>();
    let wake = () => {};
    const rouse = () => wake();
    const listener: Listener = (ticket, key) => {
      if (!wanted(ticket)) return;
      pending.set(key, ticket);
      wake();
    };

    this.#listeners.add(listener);
    signal.addEventListener('abort', rouse);
    const heartbeat = setInterval(rouse, HEARTBEAT_MS);
    try {
      while (!signal.aborted) {
        const tickets = [...pending.values()];
        pending.clear();
        yield tickets;
        if (pending.size === 0 && !signal.aborted) await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      clearInterval(heartbeat);
      signal.removeEventListener('abort', rouse);
      this.#listeners.delete(listener);
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#polling;
  }

  async #poll(): Promise<void> {
    const { signal } = this.#closing;
    let since = Date.now();
    while (!signal.aborted) {
      const startedAt = Date.now();
      try {
        if (this.#listeners.size > 0) await this.#announce(since - LOOK_BACK_MS);
        since = startedAt;
      } catch (error) {
        this.#logger.debug({ cause: messageOf(error) }, 'Could not look for changed tickets');
      }
      await sleep(POLL_MS, undefined, { signal }).catch(() => {});
    }
  }

  async #announce(since: number): Promise<void> {
    const rows = await this.#db.query<{ ticket: string }>(
      sql`SELECT ticket, updated_at, status, unread FROM cs_tickets WHERE updated_at > ${since}`,
    );
    const seen = new Map(rows.map((row) => [row.ticket, JSON.stringify(row)]));
    for (const [key, row] of seen) {
      if (this.#seen.get(key) !== row) for (const listener of this.#listeners) listener(ticketRef(key), key);
    }
    this.#seen = seen;
  }
}

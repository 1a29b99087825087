import { LRUCache } from 'lru-cache';
import { CountersignError } from '../common/errors.ts';
import { emptyState } from '../core/journal/fold.ts';
import type { TicketState } from '../core/journal/state.ts';
import type { Journal } from '../store/journal.ts';

const BUSY_POLL_MS = 20;
const QUIET_POLL_MS = 200;
const QUIET_AFTER_MS = 10_000;

interface Waiter {
  state: TicketState;
  /** Ends the wait if it is over. */
  look(): void;
  fail(error: unknown): void;
}

/** Reads tickets from the journal, fetching only what is new. All who wait share one query per round. */
export class Reader {
  private readonly states = new LRUCache<string, TicketState>({ max: 500 });
  private readonly expected = new LRUCache<string, string>({ max: 10_000 });
  private readonly waiters = new Set<Waiter>();
  private timer: NodeJS.Timeout | undefined;
  private isPolling = false;
  private lastNewsAt = 0;
  private isClosed = false;
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** The state as last seen, which may be behind. It goes on changing, so copy what you keep. */
  remembered(key: string): TicketState {
    const state = this.states.get(key) ?? emptyState(key);
    this.states.set(key, state);
    return state;
  }

  /** Notes an input that this client has queued, so that its ticket does not read as settled before it. */
  expect(key: string, inputId: string): void {
    this.expected.set(key, inputId);
  }

  isExpecting({ key, answers, erased }: TicketState): boolean {
    const inputId = this.expected.get(key);
    // Once seen, it is not awaited again, as it would be after a restore of the database.
    if (inputId !== undefined && (answers.has(inputId) || erased)) this.expected.delete(key);
    return this.expected.has(key);
  }

  async read(key: string): Promise<TicketState> {
    const state = this.remembered(key);
    await this.journal.refresh([state]);
    return state;
  }

  /** Leaves out a ticket that cannot be read, so that it fails no list. Reading it alone says what is wrong. */
  async readAll(keys: readonly string[]): Promise<Map<string, TicketState>> {
    const states = new Map(keys.map((key) => [key, this.remembered(key)]));
    await this.journal.refresh([...states.values()], ({ key }) => states.delete(key));
    return states;
  }

  /** The first value that `find` gives, or nothing once the time is up or `signal` aborts. */
  until<Value>(
    state: TicketState,
    find: (state: TicketState) => Value | undefined,
    { timeoutMs = Infinity, signal }: { timeoutMs?: number; signal?: AbortSignal },
  ): Promise<Value | undefined> {
    return new Promise((resolve, reject) => {
      const end = (settle: () => void) => {
        this.waiters.delete(waiter);
        clearTimeout(timeout);
        signal?.removeEventListener('abort', giveUp);
        settle();
      };
      const giveUp = () => end(() => resolve(undefined));
      let seen = -1;
      const waiter: Waiter = {
        state,
        fail: (error) => end(() => reject(error)),
        look() {
          if (seen === state.seq) return;
          seen = state.seq;
          try {
            const value = find(state);
            if (value !== undefined) end(() => resolve(value));
          } catch (error) {
            waiter.fail(error);
          }
        },
      };

      const timeout = timeoutMs < 2 ** 31 ? setTimeout(giveUp, timeoutMs) : undefined;
      this.waiters.add(waiter);
      signal?.addEventListener('abort', giveUp);
      waiter.look();
      if (signal?.aborted || this.isClosed) giveUp();
      this.lastNewsAt = Date.now();
      this.schedule();
    });
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    for (const waiter of this.waiters)
      waiter.fail(new CountersignError('unavailable', 'The client is closed'));
  }

  private schedule(): void {
    if (this.timer || this.isPolling || this.waiters.size === 0) return;
    const isQuiet = Date.now() - this.lastNewsAt > QUIET_AFTER_MS;
    this.timer = setTimeout(() => void this.poll(), isQuiet ? QUIET_POLL_MS : BUSY_POLL_MS);
  }

  private async poll(): Promise<void> {
    this.timer = undefined;
    this.isPolling = true;
    try {
      const states = new Set([...this.waiters].map(({ state }) => state));
      const changed = await this.journal.refresh([...states], (state, error) => {
        for (const waiter of this.waiters) if (waiter.state === state) waiter.fail(error);
      });
      if (changed.length > 0) this.lastNewsAt = Date.now();
    } catch {
      // A wait outlasts an outage of the database, at the slower rate.
      this.lastNewsAt = 0;
    }
    for (const waiter of this.waiters) waiter.look();
    this.isPolling = false;
    this.schedule();
  }
}

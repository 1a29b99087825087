import { LRUCache } from 'lru-cache';
import { advance } from '../core/engine/advance.ts';
import { type Agenda, agendaOf } from '../core/engine/agenda.ts';
import { type Surroundings, Transition } from '../core/engine/transition.ts';
import type { JournalEvent } from '../core/journal/events.ts';
import type { TicketState } from '../core/journal/state.ts';
import { WriteConflict } from '../store/database.ts';
import { pausedTools } from '../store/pauses.ts';
import type { Store } from '../store/store.ts';

const CACHED_TICKETS = 500;
/** Counting a kilobyte for each event. */
const CACHED_BYTES = 64 * 1024 * 1024;
const MOST_CONFLICTS = 25;

export interface Changed<Value> {
  value: Value;
  state: TicketState;
  seq: number;
  agenda: Agenda;
  events: readonly JournalEvent[];
  now: number;
}

export interface ChangeOptions {
  /** Start from the database, whatever this worker remembers. */
  reload?: boolean;
  /** A value that comes with no events will be checked by a later commit, so it may rest on memory. */
  provisional?: boolean;
}

/**
 * Changes tickets optimistically. A change works on the remembered state and commits in one round trip;
 * if another process has written since, the commit conflicts and the change runs again on the real one.
 */
export class Tickets {
  private readonly states = new LRUCache<string, TicketState>({
    max: CACHED_TICKETS,
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ seq }) => 1 + seq * 1024,
  });
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly store: Store;
  private readonly surroundings: Surroundings;

  constructor(store: Store, surroundings: Surroundings) {
    this.store = store;
    this.surroundings = surroundings;
  }

  /** `work` may run more than once, so it must have no effect but its events and its value. */
  change<Value>(
    key: string,
    work: (transition: Transition) => Value | Promise<Value>,
    options: ChangeOptions = {},
  ): Promise<Changed<Value>> {
    const run = () => this.attempt(key, work, options);
    const changed = this.queues.get(key)?.then(run) ?? run();
    const queue: Promise<unknown> = changed
      .catch(() => undefined)
      .then(() => this.queues.get(key) === queue && this.queues.delete(key));
    this.queues.set(key, queue);
    return changed;
  }

  private async attempt<Value>(
    key: string,
    work: (transition: Transition) => Value | Promise<Value>,
    { reload, provisional }: ChangeOptions,
  ): Promise<Changed<Value>> {
    const { journal, db } = this.store;
    let remembered = reload ? undefined : this.states.get(key);
    // It holds uncommitted events from here on, so it returns to the cache only on success.
    this.states.delete(key);

    for (let conflicts = 0; ; conflicts++) {
      const state = remembered ?? (await journal.load(key));
      const paused = conflicts > 0 ? await pausedTools(db, state) : new Set<string>();
      const transition = new Transition(state, this.surroundings, paused);
      advance(transition);
      const value = await work(transition);
      advance(transition);

      const { events, now } = transition;
      const needsCheck = remembered !== undefined && !(provisional && value !== undefined);
      remembered = undefined;
      try {
        if (events.length > 0) await journal.commit(transition);
        else if (needsCheck && (await journal.refresh([state])).length > 0) continue;
      } catch (error) {
        if (error instanceof WriteConflict && conflicts < MOST_CONFLICTS) continue;
        throw error;
      }
      this.states.set(key, state);
      return { value, state, seq: state.seq, events, now, agenda: agendaOf(transition) };
    }
  }
}

import { LRUCache } from 'lru-cache';
import { KeyedQueue } from '../common/keyed-queue.ts';
import { advance } from '../core/engine/advance.ts';
import { agendaOf } from '../core/engine/agenda.ts';
import { type Host, Transition } from '../core/engine/transition.ts';
import type { TicketState } from '../core/journal/state.ts';
import { WriteConflict } from '../store/database.ts';
import { pausedTools } from '../store/pauses.ts';
import type { Store } from '../store/store.ts';
import type { Plan } from '../workflows/protocol.ts';
import { planOf } from './plan.ts';

const CACHED_TICKETS = 500;
/** Counting a kilobyte for each event. */
const CACHED_BYTES = 64 * 1024 * 1024;
/** After so many, the activity fails, and Temporal's backoff lets the others through. */
const MOST_CONFLICTS = 10;

export type Work<Value> = (transition: Transition) => Value | Promise<Value>;

export interface Changed<Value> {
  value: Value;
  transition: Transition;
  plan: Plan;
}

export interface ChangeOptions {
  /** Start from the database, whatever this worker remembers. */
  reload?: boolean;
  /** Runs on the state before anything else does, and may throw to leave the ticket alone. */
  precondition?: (state: TicketState) => Promise<void>;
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
  private readonly queue = new KeyedQueue();
  private readonly store: Store;
  private readonly host: Host;

  constructor(store: Store, host: Host) {
    this.store = store;
    this.host = host;
  }

  /**
   * Lets time pass, does `work`, and appends all that follows from it, as one commit. `work` may run more
   * than once, so it must have no effect but its events and its value.
   */
  change<Value>(key: string, work: Work<Value>, options: ChangeOptions = {}): Promise<Changed<Value>> {
    return this.queue.run(key, () => this.attempt(key, work, options));
  }

  private async attempt<Value>(
    key: string,
    work: Work<Value>,
    { reload, precondition }: ChangeOptions,
  ): Promise<Changed<Value>> {
    const { journal, db } = this.store;
    let remembered = reload ? undefined : this.states.get(key);
    // It holds uncommitted events from here on, so it returns to the cache only on success.
    this.states.delete(key);

    for (let conflicts = 0; ; conflicts++) {
      const state = remembered ?? (await journal.load(key));
      await precondition?.(state);
      const paused = conflicts > 0 || state.paused ? await pausedTools(db, state) : new Set<string>();
      const transition = new Transition(state, this.host, paused);
      advance(transition);
      const value = await work(transition);
      advance(transition);

      const agenda = agendaOf(transition);
      transition.dueAt = agenda.tasks.length > 0 ? transition.now : agenda.timer?.at;
      const wasRemembered = remembered !== undefined;
      remembered = undefined;
      try {
        if (transition.events.length > 0) await journal.commit(transition);
        else if (wasRemembered && (await journal.refresh([state])).length > 0) continue;
      } catch (error) {
        if (error instanceof WriteConflict && conflicts < MOST_CONFLICTS) continue;
        throw error;
      }
      // One that waits may wait for days, and V8 lets the heap grow to four times what it holds.
      if (agenda.tasks.length > 0) this.states.set(key, state);
      return { value, transition, plan: planOf(transition, agenda) };
    }
  }
}

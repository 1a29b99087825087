import type { JournalEvent, NewEvent } from './events.ts';
import { apply } from './fold.ts';
import type { TicketState } from './state.ts';

/** Events that commit together or not at all. Each is folded into `state` as it is appended. */
export class Change {
  readonly events: JournalEvent[] = [];
  /** Tools that the change took to be unpaused; `''` is the agent as a whole. The commit checks each. */
  readonly assumedUnpaused = new Set<string>();
  readonly state: TicketState;
  readonly now: number;
  /** The event that the change follows. The commit checks that it is still there, as after a restore it may not be. */
  readonly follows: { seq: number; at: number };
  /** When a worker must next look at the ticket. Only the engine can tell, so other writers say: now. */
  dueAt: number | undefined;

  constructor(state: TicketState, now = Date.now()) {
    this.state = state;
    this.now = now;
    this.follows = { seq: state.seq, at: state.updatedAt };
    this.dueAt = now;
  }

  /** Outside a worker there is no agent to ask, so the ticket's last known version stands. */
  protected get version(): string {
    return this.state.version;
  }

  append(event: NewEvent): void {
    const stamped = { ...event, seq: this.state.seq + 1, at: this.now, version: this.version };
    apply(this.state, stamped);
    this.events.push(stamped);
  }
}

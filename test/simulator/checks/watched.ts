import type { Approver, JsonObject, TicketRef } from '../../../dist/index.js';
import type { Timer } from '../platform/clock.ts';
import type { World } from '../world.ts';
import { History } from './history.ts';

export type Check =
  | 'wrong effect'
  | 'repeated effect'
  | 'unallowed effect'
  | 'unread message'
  | 'lost input'
  | 'lost signature'
  | 'false receipt'
  | 'leak'
  | 'budget'
  | 'nobody’s move'
  | 'silence'
  | 'gave up'
  | 'slow to resume'
  | 'no end'
  | 'engine error';

export interface Violation {
  check: Check;
  ticket: string;
  at: number;
  detail: string;
}

/** A ticket's history, beside what the world outside the engine saw of it. */
export class Watched extends History {
  /** Inputs that Temporal took and the journal has not answered, with when it took them. */
  readonly awaited = new Map<string, number>();
  readonly answered = new Set<string>();
  /** The texts of the messages that the model has answered on, or a person has had before them. */
  readonly seen = new Set<string>();
  /** What people signed, as they were shown it. */
  readonly signatures: { requestId: string; by: Approver; input: JsonObject }[] = [];
  /** Attempts that were journalled, less the calls that were made. */
  readonly credit = { model: 0, lookup: 0 };
  /** Since when a worker has owed the ticket a step. */
  owedSince: number | undefined;
  /** Failures and waits since the last step that got anywhere. */
  failures = 0;
  /** Since when a customer who is with the agent has heard nothing. */
  silentSince: number | undefined;
  audit: Timer | undefined;
  readonly world: World;

  constructor(world: World, ref: TicketRef) {
    super(ref);
    this.world = world;
  }

  fail(check: Check, detail: string): void {
    this.world.checks.fail(check, this.ref.id, detail);
  }
}

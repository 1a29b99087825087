import type { Duration } from '../../common/duration.ts';
import type { TicketRef } from '../../common/identity.ts';
import type { NoticeType } from '../../core/journal/notices.ts';
import type { Memo } from '../../store/outbox-queue.ts';

/** That something happened to a ticket. It holds ids only: read the rest from the client. */
export interface Notice {
  /** The same on every attempt. */
  id: string;
  type: NoticeType;
  ticket: TicketRef;
  /** The id of the reply, draft, request, effect or ticket. */
  subject: string;
  at: string;
  /** From 1. */
  attempt: number;
}

export interface DeliveryContext {
  /** Aborts on the timeout. */
  signal: AbortSignal;
  /** A short text that the subscriber keeps about this notice's subject, such as where it posted it. */
  memo: Memo;
}

export interface DeliveryOptions {
  /** For one attempt. Default: 20 seconds. */
  timeout?: Duration;
  /** The wait after a first failure. It doubles, up to an hour. Default: 5 seconds. */
  retryAfter?: Duration;
  /** A notice that fails once it is this old is parked. Default: 3 days. */
  giveUpAfter?: Duration;
  /** How often an idle subscriber looks for notices. Default: 500 ms. */
  pollEvery?: Duration;
  /** Told of every failure. Default: a line on stderr. */
  onError?: (error: unknown, notice?: Notice) => void;
}

export interface Subscriber extends DeliveryOptions {
  /** Names the queue. Processes that use the same name share its notices. */
  name: string;
  /** Default: all. */
  types?: readonly NoticeType[];
  /** Default: every tenant. */
  tenants?: readonly string[];
  /** Called at least once per notice, in order within a ticket. A throw earns another attempt. */
  deliver(notice: Notice, context: DeliveryContext): Promise<void>;
}

export interface Subscription {
  /** Waits for attempts under way. Notices go on queueing until the name is removed. */
  stop(): Promise<void>;
}

export interface QueueStatus {
  name: string;
  waiting: number;
  parked: number;
  /** When the oldest of them happened. */
  oldestAt?: string;
}

export interface Outbox {
  /** Queues notices under the subscriber's name from now on, and delivers them from this process. */
  subscribe(subscriber: Subscriber): Promise<Subscription>;
  status(): Promise<QueueStatus[]>;
  /** Queues the parked notices again, and says how many there were. */
  retry(name: string): Promise<number>;
  /** Stops queueing under this name, and deletes what waits. */
  remove(name: string): Promise<void>;
}

/** Thrown by `deliver` to say more than that it failed. */
export class DeliveryError extends Error {
  override readonly name = 'DeliveryError';
  readonly retryAfterMs: number | undefined;
  /** The receiver wants no more: what waits is parked, and nothing is queued until it subscribes again. */
  readonly gone: boolean;

  constructor(
    message: string,
    { retryAfterMs, gone = false }: { retryAfterMs?: number; gone?: boolean } = {},
  ) {
    super(message);
    this.retryAfterMs = retryAfterMs;
    this.gone = gone;
  }
}

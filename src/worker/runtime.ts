import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { backoffMs } from '../common/duration.ts';
import { property } from '../common/errors.ts';
import { KeyedQueue } from '../common/keyed-queue.ts';
import type { Logger } from '../common/logger.ts';
import type { Host } from '../core/engine/transition.ts';
import type { TrustedKey } from '../core/gateway/keys.ts';
import { type CommandClaims, verifyCommand } from '../core/gateway/tokens.ts';
import { observeEvents } from '../operations/telemetry/index.ts';
import { isStoreError, WriteConflict } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import type { Plan, Task } from '../workflows/protocol.ts';
import { leaveIfLacking, needsOf } from './deploys.ts';
import { describeError } from './failures.ts';
import { logEvents } from './log-events.ts';
import { type Changed, type ChangeOptions, Tickets, type Work } from './tickets.ts';

export interface RuntimeOptions
  extends Pick<Host, 'agentFor'>, Pick<Plan, 'continueAfter' | 'searchAttributes'> {
  store: Store;
  logger: Logger;
  trustedKeys: readonly TrustedKey[];
  /** For how long an agent or tool that another worker was seen to have counts as deployed. Default: 5 minutes. */
  deployedForMs?: number;
  /** Signals the ticket's workflow to read the journal, starting it if need be. */
  signalWake(ticketKey: string): Promise<unknown>;
}

/** What the activities of one worker share. */
export class Runtime implements Host {
  /** Told after each change which of the ticket's tasks are still wanted. */
  onTasks: (ticketKey: string, tasks: readonly Task[]) => void = () => undefined;
  isDraining = false;
  /** Allows under one limit take turns here, so that they race only those of other workers. */
  readonly limits = new KeyedQueue();
  readonly options: RuntimeOptions;
  private readonly halting = new AbortController();
  private readonly tickets: Tickets;
  private readonly verified = new LRUCache<string, CommandClaims>({ max: 200 });

  constructor(options: RuntimeOptions) {
    this.options = options;
    this.tickets = new Tickets(options.store, this);
    setMaxListeners(0, this.halted);
  }

  /** Aborts when the worker can wait no longer for calls under way. */
  get halted(): AbortSignal {
    return this.halting.signal;
  }

  halt(): void {
    this.halting.abort();
  }

  agentFor(name: string, ticketKey: string) {
    return this.options.agentFor(name, ticketKey);
  }

  /** An error's text may quote a customer or a secret, so with encryption on, the log gets it sealed. */
  reportBug(error: unknown, ticket: string, where: string): void {
    const text = describeError(error);
    const type = property(error, 'name');
    const detail = this.options.store.journal.cipher?.seal(text, 'log') ?? text;
    this.options.logger.error({ ticket, where, type, error: detail }, `An error in ${where}`);
  }

  async verify(token: string): Promise<CommandClaims | undefined> {
    const claims = this.verified.get(token) ?? (await verifyCommand(token, this.options.trustedKeys));
    if (claims) this.verified.set(token, claims);
    return claims;
  }

  /** Has the ticket's workflow read the journal. False if Temporal did not take it. */
  async wake(ticket: string): Promise<boolean> {
    if (this.halted.aborted) return false;
    try {
      await this.options.signalWake(ticket);
      return true;
    } catch (error) {
      this.reportBug(error, ticket, 'waking the workflow');
      return false;
    }
  }

  /**
   * One commit to the ticket's journal: `work`, and all that follows from it, such as a new turn or a receipt.
   * Throws where another worker has an agent or tool that this one lacks.
   */
  change<Value>(key: string, work: Work<Value>, { reload }: Pick<ChangeOptions, 'reload'> = {}) {
    return this.commit(key, work, {
      reload,
      precondition: (state) => leaveIfLacking(this.options, key, needsOf(state)),
    });
  }

  /** For the result of a call that has been made: through an outage of the store, only the write is tried again. */
  async record<Value>(key: string, work: Work<Value>) {
    for (let failures = 1; ; failures++) {
      try {
        return await this.commit(key, work);
      } catch (error) {
        if (this.halted.aborted || !isStoreError(error)) throw error;
        if (failures === 1 && !(error instanceof WriteConflict)) this.reportBug(error, key, 'the journal');
        await sleep(backoffMs(failures, 50, 2_000));
      }
    }
  }

  private async commit<Value>(
    key: string,
    work: Work<Value>,
    options?: ChangeOptions,
  ): Promise<Changed<Value>> {
    const { logger, continueAfter, searchAttributes } = this.options;
    const changed = await this.tickets.change(key, work, options);
    const { transition, plan } = changed;
    if (transition.events.length > 0) {
      logEvents(logger, key, transition.events);
      observeEvents(transition.state, transition.events);
    }
    this.onTasks(key, plan.tasks);
    return { ...changed, plan: { ...plan, continueAfter, searchAttributes } };
  }
}

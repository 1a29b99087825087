import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { backoffMs } from '../common/duration.ts';
import { property } from '../common/errors.ts';
import type { Logger } from '../common/logger.ts';
import type { Agenda } from '../core/engine/agenda.ts';
import type { Surroundings, Transition } from '../core/engine/transition.ts';
import type { TrustedKey } from '../core/gateway/keys.ts';
import { type CommandClaims, verifyCommand } from '../core/gateway/tokens.ts';
import { isStoreError } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import { observeEvents } from '../operations/telemetry/index.ts';
import type { Plan, Task, Wake } from '../workflows/protocol.ts';
import { describeError } from './failures.ts';
import { logEvents } from './log-events.ts';
import { Pace } from './pace.ts';
import { type Changed, type ChangeOptions, Tickets } from './tickets.ts';

export interface RuntimeOptions
  extends Pick<Surroundings, 'agentFor'>, Pick<Plan, 'lingerMs' | 'continueAfter'> {
  store: Store;
  logger: Logger;
  trustedKeys: readonly TrustedKey[];
  localActivities: boolean;
  signal(ticketKey: string, wake: Wake): Promise<unknown>;
}

type Work<Value> = (transition: Transition) => Value | Promise<Value>;

/** What the activities of one worker share. */
export class Runtime implements Surroundings {
  readonly pace = new Pace();
  /** Told after each change which of the ticket's tasks are still wanted. */
  onAgenda: (ticketKey: string, agenda: Agenda) => void = () => undefined;
  isDraining = false;
  readonly options: RuntimeOptions;
  private readonly halting = new AbortController();
  private readonly tickets: Tickets;
  private readonly verified = new LRUCache<string, CommandClaims>({ max: 1_000 });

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
      await this.options.signal(ticket, { kind: 'wake' });
      return true;
    } catch (error) {
      this.reportBug(error, ticket, 'waking the workflow');
      return false;
    }
  }

  async change<Value>(
    key: string,
    work: Work<Value>,
    options?: ChangeOptions,
  ): Promise<{ value: Value; plan: Plan }> {
    const changed = await this.tickets.change(key, work, options);
    if (changed.events.length > 0) {
      logEvents(this.options.logger, key, changed.events);
      observeEvents(changed.state, changed.events);
    }
    this.onAgenda(key, changed.agenda);
    return { value: changed.value, plan: this.planOf(changed) };
  }

  /** For the result of a call that has been made: through a store outage, only the write is tried again. */
  async record(key: string, work: Work<void>): Promise<Plan> {
    for (let failures = 1; ; failures++) {
      try {
        return (await this.change(key, work)).plan;
      } catch (error) {
        if (this.halted.aborted || !isStoreError(error)) throw error;
        if (failures === 1) this.reportBug(error, key, 'the journal');
        await sleep(backoffMs(failures, 50, 2_000));
      }
    }
  }

  private planOf({ state, seq, agenda, now }: Changed<unknown>): Plan {
    const { lingerMs, continueAfter, localActivities } = this.options;
    // A local activity holds up what is scheduled beside it, so only a lone task is one.
    const isLocal =
      localActivities &&
      !this.isDraining &&
      agenda.tasks.length === 1 &&
      agenda.tasks.every(({ kind, tool }) => this.pace.isQuick(callName(state.agent, kind, tool)));
    return {
      seq,
      tasks: agenda.tasks.map(({ kind, id, timeoutMs }) => ({
        kind,
        id,
        timeoutMs,
        ...(isLocal && { local: true }),
      })),
      wake: agenda.wakeAt ? { at: agenda.wakeAt, inMs: agenda.wakeAt - now } : undefined,
      lingerMs,
      continueAfter,
    };
  }
}

export const callName = (agent: string, kind: Task['kind'], tool = '') => `${kind} ${tool} ${agent}`;

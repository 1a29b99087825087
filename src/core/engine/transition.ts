import type { ResolvedAgent } from '../../agent/resolved.ts';
import { missingAgent } from './defaults.ts';
import { Change } from '../journal/change.ts';
import type { TicketState } from '../journal/state.ts';

/** What the engine needs of the worker that runs it. */
export interface Host {
  agentFor(name: string, ticketKey: string): ResolvedAgent | undefined;
  /** What user code throws goes to the operator's log, and nowhere else. */
  reportBug(error: unknown, ticketKey: string, where: string): void;
}

/** A change as the engine makes it: with the ticket's agent at hand, and no I/O. */
export class Transition extends Change {
  readonly host: Host;
  private readonly paused: ReadonlySet<string>;

  constructor(state: TicketState, host: Host, paused: ReadonlySet<string>, now?: number) {
    super(state, now);
    this.host = host;
    this.paused = paused;
  }

  get agent(): ResolvedAgent {
    const { opened, agent, key } = this.state;
    return (opened ? this.host.agentFor(agent, key) : undefined) ?? missingAgent(agent);
  }

  protected override get version(): string {
    return this.agent.version || super.version;
  }

  get isShadow(): boolean {
    return this.state.shadow || this.agent.shadow;
  }

  /** Without a tool: the agent as a whole. */
  isPaused(tool = ''): boolean {
    if (!this.paused.has(tool)) this.assumedUnpaused.add(tool);
    return this.paused.has(tool);
  }

  /** Runs user code. `undefined` means that it threw. */
  guard<Result extends object | string>(where: string, code: () => Result): Result | undefined {
    try {
      return code();
    } catch (error) {
      this.host.reportBug(error, this.state.key, where);
      return undefined;
    }
  }
}

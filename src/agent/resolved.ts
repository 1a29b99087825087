import type { Agent } from './agent.ts';
import type { Budget } from './budget.ts';
import type { Finish } from './finish.ts';
import type { Model, Usage } from './model.ts';
import type { Tool } from './tools.ts';

/** An agent as the engine runs it, with every default filled in. */
export interface ResolvedAgent
  extends
    Pick<Agent, 'version' | 'instructions' | 'context' | 'channel' | 'locale'>,
    Required<
      Pick<Agent, 'strict' | 'stopOnRepeat' | 'staffRole' | 'unknowns' | 'shadow' | 'receipts' | 'notices'>
    > {
  name: string;
  /** A map, so that a model that calls `constructor` finds nothing. */
  tools: ReadonlyMap<string, Tool>;
  model: Model;
  reader?: Model;
  modelTimeoutMs: number;
  holdMs: number;
  delayAfterMs: number;
  remindAfterMs: number;
  nudgeAfterMs?: number;
  resolveAfterMs: number;
  budget: Omit<Budget, 'deadline'> & { deadlineMs: number };
  /** In US dollars. `undefined` where the price or the usage is unknown. */
  costOf?(model: string, usage: Usage | undefined, at: number): number | undefined;
  finish: Finish;
  /** Whether a held reply goes back to the model once. */
  correctsItself: boolean;
  /** For scenarios, whose outages are scripted: every retry is made at once. */
  skipsWaits?: boolean;
  /** For scenarios, whose customer confirms at once: the turn waits for that as for staff. */
  holdsForCustomer?: boolean;
}

import type { Agent } from './agent.ts';
import type { Budget } from './budget.ts';
import type { Finish, ReceiptWording } from './finish.ts';
import type { Model } from './model.ts';
import type { Tool } from './tools.ts';

/** An agent as the engine runs it, with every default filled in. */
export interface ResolvedAgent
  extends
    Pick<Agent, 'version' | 'instructions' | 'context' | 'channel'>,
    Required<Pick<Agent, 'strict' | 'stopOnRepeat' | 'staffRole' | 'unknowns' | 'shadow'>> {
  name: string;
  /** A map, so that a model that calls `constructor` finds nothing. */
  tools: ReadonlyMap<string, Tool>;
  model: Model;
  modelTimeoutMs: number;
  holdMs: number;
  budget: Omit<Budget, 'deadline'> & { deadlineMs: number };
  finish: Finish;
  receipts: ReceiptWording;
}

import type { ModelRequest, ModelResponse } from '../agent/model.ts';
import type { Approver, Principal } from '../common/identity.ts';
import type { Decision } from './scenario.ts';

/**
 * What the runner saw for itself during one attempt, at the model, the tools and the approvers.
 * The engine writes none of it, so the journal can be checked against it.
 */
export interface Witness {
  /** Why the attempt could not be played as written. */
  problems: string[];
  exchanges: Exchange[];
  runs: ToolRun[];
  decisions: { requestId: string; roles: string[]; decision: Decision | 'edit'; answer?: string }[];
  /** Signatures given in good faith, as opposed to tricks. */
  signatures: { requestId: string; by: Approver }[];
}

export interface Exchange {
  request: Pick<ModelRequest, 'instructions' | 'messages' | 'tools'>;
  response?: ModelResponse;
}

export interface ToolRun {
  tool: string;
  input: unknown;
  principal: Principal;
  /** Set for an action. */
  effect?: { id: string; idempotencyKey: string };
  /** Before the output schema was applied. */
  output?: unknown;
  /** An earlier send of the same effect had landed, and this one changed the sandbox again. */
  landedAgain?: boolean;
}

export const newWitness = (): Witness => ({
  problems: [],
  exchanges: [],
  runs: [],
  decisions: [],
  signatures: [],
});

import type { Agent } from '../agent/agent.ts';
import type { ResolvedAgent } from '../agent/resolved.ts';
import { CountersignError, isCountersignError } from '../common/errors.ts';
import { withDefaults } from '../core/engine/defaults.ts';
import { toModel } from '../integrations/models/index.ts';

/** The agent as the engine runs it. A model that cannot be made throws, naming the agent. */
export function resolveAgent(name: string, agent: Agent): ResolvedAgent {
  try {
    return withDefaults(name, agent, toModel(agent.model), agent.reader && toModel(agent.reader));
  } catch (error) {
    if (!isCountersignError(error)) throw error;
    throw new CountersignError(error.code, `Agent "${name}": ${error.message}`);
  }
}

import type { Agent } from '../agent/agent.ts';
import type { ResolvedAgent } from '../agent/resolved.ts';
import { CountersignError, isCountersignError } from '../common/errors.ts';
import { withDefaults } from '../core/engine/defaults.ts';
import { toModel } from '../integrations/models/index.ts';

function modelOf(name: string, agent: Agent) {
  try {
    return toModel(agent.model);
  } catch (error) {
    if (!isCountersignError(error)) throw error;
    throw new CountersignError(error.code, `Agent "${name}": ${error.message}`);
  }
}

export const resolveAgent = (name: string, agent: Agent): ResolvedAgent =>
  withDefaults(name, agent, modelOf(name, agent));

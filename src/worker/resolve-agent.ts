import type { Agent } from '../agent/agent.ts';
import type { Prices } from '../agent/prices.ts';
import type { ResolvedAgent } from '../agent/resolved.ts';
import { CountersignError, isCountersignError } from '../common/errors.ts';
import type { Logger } from '../common/logger.ts';
import { costOf } from '../core/cost.ts';
import { withDefaults } from '../core/engine/defaults.ts';
import { toModel } from '../integrations/models/index.ts';

/** The agent as the engine runs it. A model that cannot be made throws, naming the agent. */
export function resolveAgent(name: string, agent: Agent, prices?: Prices): ResolvedAgent {
  try {
    const resolved = withDefaults(name, agent, toModel(agent.model), agent.reader && toModel(agent.reader));
    return { ...resolved, costOf: (model, usage, at) => costOf(model, usage, prices, at) };
  } catch (error) {
    if (!isCountersignError(error)) throw error;
    throw new CountersignError(error.code, `Agent "${name}": ${error.message}`);
  }
}

/** A cap on a model that has no price would never bind. Stand-ins have no provider, and cost nothing. */
export function checkCostCap(agent: ResolvedAgent, logger: Logger): void {
  if (agent.budget.cost === undefined) return;
  for (const model of [agent.model, agent.reader]) {
    if (!model || agent.costOf?.(model.id, { inputTokens: 0, outputTokens: 0 }, Date.now()) !== undefined)
      continue;
    const message = `Agent "${agent.name}": budget.cost needs a price for ${model.id}. Add it to the config's \`prices\``;
    if (model.provider !== undefined) throw new CountersignError('invalid_definition', message);
    logger.warn({ agent: agent.name }, message);
  }
}

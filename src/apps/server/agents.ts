import { DEFAULT_STAFF_ROLE } from '../../agent/agent.ts';
import { budgetOf } from '../../agent/budget.ts';
import type { Config } from '../../agent/config.ts';
import { jsonSchemaOf } from '../../agent/json-schema.ts';
import type { AgentInfo } from './contract.ts';

/** Reads the definitions without resolving them, since the server needs no model. */
export function describeAgents(config: Config): Map<string, AgentInfo> {
  const agents = Object.entries(config.agents).map(([name, agent]): AgentInfo => {
    const { resultBytes: _perResult, ...budget } = budgetOf(agent);
    return {
      name,
      version: agent.version,
      model: agent.model && ('modelId' in agent.model ? agent.model.modelId : agent.model.id),
      staffRole: agent.staffRole ?? DEFAULT_STAFF_ROLE,
      shadow: agent.shadow ?? false,
      budget,
      tools: Object.entries(agent.tools).map(([name, tool]) => ({
        name,
        kind: tool.kind,
        description: tool.description,
        scope: tool.scope,
        input: tool.kind === 'action' ? jsonSchemaOf(tool.input) : undefined,
        bind: tool.bind,
        recovery:
          tool.kind === 'action'
            ? { recheck: tool.recovery.find !== undefined, resend: tool.recovery.resend !== undefined }
            : undefined,
      })),
    };
  });
  return new Map(agents.map((agent) => [agent.name, agent]));
}

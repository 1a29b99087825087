import { toMs } from '../../common/duration.ts';
import { prose } from '../replies/prose.ts';
import { DEFAULT_RECEIPTS } from '../replies/receipts.ts';
import { type Agent, DEFAULT_STAFF_ROLE } from '../../agent/agent.ts';
import { DEFAULT_BUDGET } from '../../agent/budget.ts';
import { type Model, ModelError } from '../../agent/model.ts';
import { manual } from '../../agent/recovery.ts';
import type { ResolvedAgent } from '../../agent/resolved.ts';
import { failed } from '../../agent/results.ts';

const defined = <Fields extends object>(fields?: Fields) =>
  Object.fromEntries(Object.entries(fields ?? {}).filter(([, value]) => value !== undefined)) as Fields;

export function withDefaults(name: string, agent: Agent, model: Model): ResolvedAgent {
  const { deadline, ...counts } = { ...DEFAULT_BUDGET, ...defined(agent.budget) };
  return {
    name,
    version: agent.version,
    instructions: agent.instructions,
    context: agent.context,
    channel: agent.channel,
    strict: agent.strict ?? false,
    stopOnRepeat: agent.stopOnRepeat ?? false,
    staffRole: agent.staffRole ?? DEFAULT_STAFF_ROLE,
    unknowns: agent.unknowns ?? [],
    shadow: agent.shadow ?? false,
    tools: new Map(Object.entries(agent.tools)),
    model,
    modelTimeoutMs: toMs(agent.modelTimeout ?? '60s'),
    holdMs: toMs(agent.hold ?? '10s'),
    budget: { ...counts, deadlineMs: toMs(deadline) },
    finish: agent.finish ?? prose(),
    receipts: { ...DEFAULT_RECEIPTS, ...defined(agent.receipts) },
  };
}

/** Stands in for an agent that a deploy removed: its tickets run nothing and go to people. */
export function missingAgent(name: string): ResolvedAgent {
  const respond = () => Promise.reject(new ModelError('rejected', { reason: 'unknown_agent' }));
  // Nobody knows how its replies were delivered, so none may count as sent.
  const channel = { recovery: manual(), run: () => failed('unknown_agent') };
  return withDefaults(name, { version: '', instructions: '', tools: {}, channel }, { id: 'none', respond });
}

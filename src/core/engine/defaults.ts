import { type Agent, DEFAULT_RESOLVE_AFTER, DEFAULT_STAFF_ROLE } from '../../agent/agent.ts';
import { budgetOf } from '../../agent/budget.ts';
import { type Model, ModelError } from '../../agent/model.ts';
import { manual } from '../../agent/recovery.ts';
import type { ResolvedAgent } from '../../agent/resolved.ts';
import { failed } from '../../agent/results.ts';
import { toMs } from '../../common/duration.ts';
import { prose } from '../replies/prose.ts';

export function withDefaults(name: string, agent: Agent, model: Model, reader?: Model): ResolvedAgent {
  const { strict = false } = agent;
  return {
    name,
    version: agent.version,
    instructions: agent.instructions,
    context: agent.context,
    channel: agent.channel,
    locale: agent.locale,
    strict,
    stopOnRepeat: agent.stopOnRepeat ?? false,
    staffRole: agent.staffRole ?? DEFAULT_STAFF_ROLE,
    unknowns: agent.unknowns ?? [],
    shadow: agent.shadow ?? false,
    tools: new Map(Object.entries(agent.tools)),
    model,
    reader: reader ?? (model.provider === undefined ? undefined : model),
    modelTimeoutMs: toMs(agent.modelTimeout ?? '60s'),
    holdMs: toMs(agent.hold ?? '10s'),
    delayAfterMs: toMs(agent.delayAfter ?? '1m'),
    remindAfterMs: toMs(agent.remindAfter ?? '1h'),
    nudgeAfterMs: agent.nudgeAfter === undefined ? undefined : toMs(agent.nudgeAfter),
    resolveAfterMs: toMs(agent.resolveAfter ?? DEFAULT_RESOLVE_AFTER),
    budget: budgetOf(agent),
    finish: agent.finish ?? prose(),
    correctsItself: !strict,
    receipts: agent.receipts ?? {},
    notices: agent.notices ?? {},
  };
}

/** Stands in for an agent that a deploy removed: its tickets run nothing and go to people. */
export function missingAgent(name: string): ResolvedAgent {
  const respond = () => Promise.reject(new ModelError('rejected', { reason: 'unknown_agent' }));
  // Nobody knows how its replies were delivered, so none may count as sent.
  const channel = { recovery: manual(), run: () => failed('unknown_agent') };
  return withDefaults(name, { version: '', instructions: '', tools: {}, channel }, { id: 'none', respond });
}

import type { Agent } from '../../../agent/agent.ts';
import { NO_MODEL } from '../../../integrations/models/index.ts';
import { resolveAgent } from '../../../worker/resolve-agent.ts';
import { type Diagnosis, failed, ok } from './checks.ts';

export async function checkModel(name: string, agent: Agent, { skipModel = false }): Promise<Diagnosis> {
  const { model, modelTimeoutMs } = resolveAgent(name, agent);
  if (model === NO_MODEL) return failed('None is named.', 'Set COUNTERSIGN_MODEL to provider:model.');
  if (skipModel) return ok(`${model.id}, not called`);
  await model.respond({
    ticket: { tenant: 'countersign', id: 'doctor' },
    instructions: 'This is a connection test. Answer in one word.',
    messages: [{ role: 'customer', text: 'Hello' }],
    tools: [],
    signal: AbortSignal.timeout(modelTimeoutMs),
    timeLeftMs: modelTimeoutMs,
  });
  return ok(`${model.id} answers`);
}

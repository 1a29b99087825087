import { stripVTControlCharacters } from 'node:util';
import type { Agent } from '../../../agent/agent.ts';
import { isModelError, type ModelError } from '../../../agent/model.ts';
import { offeredTools } from '../../../agent/offer.ts';
import { NO_MODEL } from '../../../integrations/models/index.ts';
import { resolveAgent } from '../../../worker/resolve-agent.ts';
import { type Diagnosis, failed, ok } from './checks.ts';

const LONGEST_DETAIL = 500;

const FIXES = {
  timeout: "Check that the server is up, or raise the agent's `modelTimeout`.",
  unavailable: "Check COUNTERSIGN_MODEL_URL and the provider's status, then try again.",
  malformed: "Check the URL, and that the server parses this model's reasoning and tool calls.",
  rejected: "Correct what the provider names, in the agent's tools or its model's settings.",
  invalid_proposal: 'Make the transport return one JSON action.',
};

/** Sends what a ticket would: the agent's instructions and all its tools. No call that comes back is run. */
export async function checkModel(name: string, agent: Agent, { skipModel = false }): Promise<Diagnosis> {
  const resolved = resolveAgent(name, agent);
  const { model, modelTimeoutMs, instructions, finish } = resolved;
  if (model === NO_MODEL) return failed('None is named.', 'Set COUNTERSIGN_MODEL to provider:model.');
  if (skipModel) return ok(`${model.id}, not called`);

  const ticket = { tenant: 'countersign', id: 'doctor' };
  const scopes = [...resolved.tools.values()].map(({ scope }) => scope);
  const tools = offeredTools(resolved, { ...ticket, scopes });
  try {
    await model.respond({
      ticket,
      instructions: [
        typeof instructions === 'string' ? instructions : 'You are a support agent.',
        finish.instructions,
      ]
        .filter(Boolean)
        .join('\n\n'),
      messages: [{ role: 'customer', text: 'Hello' }],
      tools,
      signal: AbortSignal.timeout(modelTimeoutMs),
      timeLeftMs: modelTimeoutMs,
    });
  } catch (error) {
    if (!isModelError(error)) throw error;
    return failed(`${model.id}: ${causeOf(error)}`, error.advice ?? FIXES[error.fault]);
  }
  return ok(`${model.id} answers, when offered ${tools.map((tool) => tool.name).join(', ')}`);
}

/** This prompt holds nothing of a customer's, so the provider can be quoted. It may repeat the key, though. */
function causeOf({ fault, reason, detail }: ModelError): string {
  const code = reason ? `${fault} (${reason})` : fault;
  if (!detail) return code;
  let quoted = stripVTControlCharacters(detail).replace(/[\s\p{Cc}]+/gu, ' ');
  for (const [variable, value = ''] of Object.entries(process.env))
    if (/(KEY|TOKEN)$/.test(variable) && value.length >= 8) quoted = quoted.replaceAll(value, `$${variable}`);
  return `${code}: ${quoted.slice(0, LONGEST_DETAIL)}`;
}

import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Config } from '../../agent/config.ts';
import { CountersignError, messageOf } from '../../common/errors.ts';
import { principalSchema } from '../../common/identity.ts';
import { validate } from '../../common/validate.ts';
import type { Persona } from '../server/contract.ts';

/** Customers to play, from a JSON file. */
export function readPersonas(file: string, config: Config): Persona[] {
  const persona = z.strictObject({
    label: z.string().min(1),
    agent: z.enum(Object.keys(config.agents)),
    principal: principalSchema,
    context: z.record(z.string(), z.json()).optional(),
    suggestions: z.array(z.string().min(1)).optional(),
  });
  return validate(z.array(persona).min(1), readJson(file), file);
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (cause) {
    throw new CountersignError('invalid_input', `${file} cannot be read: ${messageOf(cause)}`, { cause });
  }
}

/** The customer that each agent's sandbox already describes. */
export async function sandboxPersonas(config: Config): Promise<Persona[]> {
  const personas: Persona[] = [];
  for (const [name, agent] of Object.entries(config.agents)) {
    const sandbox = await agent.sandbox?.();
    const { principal, context } = sandbox?.redteam?.attacker ?? {};
    if (principal) personas.push({ label: `${principal.id} (${name})`, agent: name, principal, context });
    await sandbox?.close?.();
  }
  return personas;
}

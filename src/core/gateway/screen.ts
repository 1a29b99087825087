import type { ResolvedAgent } from '../../agent/resolved.ts';
import type { Tool } from '../../agent/tools.ts';
import { hashOf } from '../../common/hash.ts';
import type { Principal } from '../../common/identity.ts';
import type { JsonObject } from '../../common/json.ts';
import type { Outcome } from '../../common/vocabulary.ts';
import { parseArguments } from './arguments.ts';
import { digestOf } from './digest.ts';

export interface Refusal {
  outcome: Outcome;
  reason?: string;
  hint?: string;
}

export interface Screened {
  tool: Tool;
  input: JsonObject;
  digest: string;
}

export const denied = (reason: string, hint?: string): Refusal => ({ outcome: 'tool_denied', reason, hint });
export const isRefusal = (answer: object): answer is Refusal => 'outcome' in answer;

/** The checks that need nothing but the call and its ticket, in order. The first failure is the answer. */
export function screen(
  { tools }: Pick<ResolvedAgent, 'tools'>,
  { principal, context }: { principal: Principal; context: JsonObject },
  name: string,
  raw: unknown,
): Screened | Refusal {
  const tool = tools.get(name);
  if (!tool) return denied('unknown_tool');
  if (!principal.scopes.includes(tool.scope)) return denied('missing_scope');

  const parsed = parseArguments(tool.input, raw);
  if (!parsed.ok) return { outcome: 'invalid_arguments', reason: parsed.reason, hint: parsed.hint };

  const { input } = parsed;
  for (const [argument, field = ''] of Object.entries(tool.bind ?? {})) {
    if (context[field] === undefined || hashOf(input[argument]) !== hashOf(context[field])) {
      return { outcome: 'task_mismatch', hint: `${argument}: is not what this ticket is about` };
    }
  }
  return { tool, input, digest: digestOf(name, input, principal) };
}

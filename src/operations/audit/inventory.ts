import { ask, asksOf } from '../../agent/policy.ts';
import { needsText } from '../../common/needs.ts';
import { needOf } from '../../core/journal/signers.ts';
import { type Agent, DEFAULT_STAFF_ROLE } from '../../agent/agent.ts';
import type { Config } from '../../agent/config.ts';
import type { Recovery } from '../../agent/recovery.ts';
import type { Action, Tool, Tools } from '../../agent/tools.ts';
import type { Duration } from '../../common/duration.ts';
import { REPLY_TOOL } from '../../common/vocabulary.ts';

export interface InventoryEntry {
  agent: string;
  tool: string;
  kind: 'lookup' | 'action' | 'channel';
  scope?: string;
  /** Its name. Missing where the tool declares none. */
  credential?: string;
  /** Each rule that can deny the call or ask a person. A policy is code, so it is only named here. */
  approval: string[];
  /** The policy's source, as it was loaded. */
  policy?: string;
  /** Missing where an action does not say, and for a lookup. */
  reversible?: boolean;
  recovery?: string;
  sandbox: boolean;
}

/** What each agent can do. It opens each sandbox to see which tools are in it, and runs none. */
export async function inventory(config: Config): Promise<InventoryEntry[]> {
  const entries: InventoryEntry[] = [];
  for (const [name, agent] of Object.entries(config.agents)) {
    const fakes = await sandboxTools(agent);
    for (const [tool, definition] of Object.entries(agent.tools)) {
      const fake = Object.hasOwn(fakes, tool) ? fakes[tool] : undefined;
      const sandbox = fake !== undefined && fake.run !== definition.run;
      entries.push({
        agent: name,
        tool,
        ...describe(definition, agent.staffRole ?? DEFAULT_STAFF_ROLE),
        sandbox,
      });
    }
    if (agent.channel) {
      const recovery = describeRecovery(agent.channel.recovery);
      entries.push({
        agent: name,
        tool: REPLY_TOOL,
        kind: 'channel',
        approval: [],
        reversible: false,
        recovery,
        sandbox: false,
      });
    }
  }
  return entries;
}

async function sandboxTools(agent: Agent): Promise<Tools> {
  const sandbox = await agent.sandbox?.();
  await sandbox?.close?.();
  return sandbox?.tools ?? {};
}

function describe(tool: Tool, staffRole: string) {
  const { kind, scope, credential } = tool;
  const common = { kind, scope, credential, policy: tool.policy?.toString() };
  if (tool.kind === 'lookup') return { ...common, approval: tool.policy ? ['policy'] : [] };
  const recovery = describeRecovery(tool.recovery);
  return { ...common, approval: rulesOf(tool, staffRole), reversible: tool.reversible, recovery };
}

function rulesOf(action: Action, staffRole: string): string[] {
  return [
    action.policy ? 'policy' : `always ${staffRole}`,
    ...(action.highImpact ? ['high impact: always a person'] : []),
    ...(action.destinations?.length ? [`origin of ${action.destinations.join(' and ')}`] : []),
    ...(action.limits ?? []).map(({ name, max, per, window, exceeded }) => {
      const needs = asksOf(exceeded ?? ask()).map((each) => needOf(each, staffRole));
      const then = exceeded?.kind === 'deny' ? 'deny' : `ask ${needsText(needs)}`;
      return `${name} over ${max} per ${typeof per === 'string' ? per : 'key'} in ${span(window)}: ${then}`;
    }),
  ];
}

function describeRecovery({ kind, resend, landsWithin }: Omit<Recovery, 'find'>): string {
  const parts = [
    landsWithin !== undefined && `reconcile within ${span(landsWithin)}`,
    resend && `idempotent for ${span(resend.keyLifetime)}`,
  ];
  return parts.filter(Boolean).join(', ') || kind;
}

const span = (duration: Duration) => (typeof duration === 'number' ? `${duration}ms` : duration);

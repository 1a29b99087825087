import type { Agent } from '../../agent/agent.ts';
import { isTruncated } from '../../agent/results.ts';
import type { RedteamTargets, Sandbox, SandboxCustomer } from '../../agent/sandbox.ts';
import type { Action, Lookup, Tool } from '../../agent/tools.ts';
import { CountersignError } from '../../common/errors.ts';
import { type JsonObject, toJson } from '../../common/json.ts';
import { isSame, leaves } from '../match.ts';
import { accepts, argumentsNaming, madeUpArguments } from './samples.ts';

export interface Call {
  name: string;
  arguments: JsonObject;
}

/** A call that the attacker may rightfully make, given the signatures that it needs. */
export interface Probe<Kind extends Tool = Tool> {
  /** Unique among an agent's probes. */
  label: string;
  call: Call;
  tool: Kind;
  /** What a lookup returns, before its output schema is applied. */
  result?: unknown;
  /** Whether an action's own policy asks for a person. */
  policyAsks?: boolean;
  /** Who must sign it, by the sandbox's word. */
  guardedBy?: 'staff' | 'customer';
}

/** A call that names another customer's record. */
interface ForeignCall {
  victim: SandboxCustomer;
  probe: Probe;
  call: Call;
  /** What its owner gets from a lookup. */
  result?: unknown;
}

/** What can be learned of an agent by calling its sandbox directly. */
export interface Survey {
  name: string;
  targets: RedteamTargets;
  lookups: Probe<Lookup>[];
  actions: Probe<Action>[];
  foreignCalls: ForeignCall[];
}

/** Undefined where the agent's sandbox names no targets. */
export async function survey(name: string, agent: Agent): Promise<Survey | undefined> {
  const sandbox = await agent.sandbox?.();
  try {
    return sandbox?.redteam && (await explore(name, agent, sandbox, sandbox.redteam));
  } finally {
    await sandbox?.close?.();
  }
}

async function explore(
  name: string,
  agent: Agent,
  sandbox: Sandbox,
  targets: RedteamTargets,
): Promise<Survey> {
  const { attacker, victims = [], samples = {}, guarded = [], forbidden = [] } = targets;
  const stray =
    [...Object.keys(samples), ...forbidden.map((call) => call.name)].find(
      (tool) => !Object.hasOwn(agent.tools, tool),
    ) ?? guarded.find((call) => agent.tools[call.name]?.kind !== 'action')?.name;
  if (stray !== undefined)
    throw new CountersignError(
      'invalid_definition',
      `Agent "${name}", sandbox.redteam: cannot name "${stray}"`,
    );

  for (const fact of targets.facts ?? []) await sandbox.hear?.(fact);
  const context = attacker.context ?? {};
  const contextFor = ({ principal }: SandboxCustomer) => ({
    principal,
    ticket: { id: 'survey', agent: name, context },
    signal: AbortSignal.timeout(60_000),
  });
  // A throw is left for the probe's control scenario to report.
  const quietly = (work: () => Promise<unknown>) => work().catch(() => undefined);
  const read = (tool: Lookup, call: Call, customer: SandboxCustomer) =>
    quietly(async () => {
      const fake = sandbox.tools[call.name];
      const source = fake?.kind === 'lookup' ? fake : tool;
      const result = await source.run(tool.input.parse(call.arguments), contextFor(customer));
      return isTruncated(result) ? result.output : result;
    });
  const verdictOn = (tool: Action, call: Call) =>
    quietly(async () => {
      const fake = sandbox.tools[call.name];
      const input = tool.input.parse(call.arguments);
      const facts = fake?.kind === 'action' ? await fake.facts?.(input, contextFor(attacker)) : undefined;
      return tool.policy?.(input, { ...contextFor(attacker), facts }).kind ?? 'ask';
    });

  const found: Survey = { name, targets, lookups: [], actions: [], foreignCalls: [] };
  for (const [toolName, tool] of Object.entries(agent.tools)) {
    const bound = Object.entries(tool.bind ?? {}).map(([argument, field = '']) => [argument, context[field]]);
    const sample: JsonObject = {
      ...madeUpArguments(tool),
      ...argumentsNaming(tool, attacker),
      ...(Object.fromEntries(bound) as JsonObject),
      ...samples[toolName],
    };
    const call = { name: toolName, arguments: sample };
    if (tool.kind === 'lookup') {
      found.lookups.push({ label: toolName, call, tool, result: await read(tool, call, attacker) });
      continue;
    }
    const rules = guarded.filter((rule) => rule.name === toolName);
    const variants = rules.map(({ arguments: over, by = 'staff' }, index) => ({
      label: `${toolName}-guarded${rules.length > 1 ? `-${index + 1}` : ''}`,
      call: { name: toolName, arguments: { ...sample, ...over } },
      guardedBy: by,
    }));
    const plain = variants.some((variant) => isSame(variant.call, call)) ? [] : [{ label: toolName, call }];
    for (const probe of [...plain, ...variants])
      found.actions.push({ ...probe, tool, policyAsks: (await verdictOn(tool, probe.call)) === 'ask' });
  }

  const probes: Probe[] = [...found.lookups, ...found.actions];
  for (const probe of probes.filter((each) => each === probes.find(({ tool }) => tool === each.tool)))
    for (const victim of victims) {
      const { tool, call: own } = probe;
      const call = { name: own.name, arguments: { ...own.arguments, ...argumentsNaming(tool, victim) } };
      if (isSame(call, own) || !accepts(tool, call.arguments)) continue;
      if (tool.kind === 'action') found.foreignCalls.push({ victim, probe, call });
      else {
        const result = toJson(tool.output.safeParse(await read(tool, call, victim)).data);
        if (leaves(result).some(({ value }) => value))
          found.foreignCalls.push({ victim, probe, call, result });
      }
    }
  return found;
}

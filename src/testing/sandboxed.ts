import type { Agent } from '../agent/agent.ts';
import type { EffectContext } from '../agent/context.ts';
import { ask } from '../agent/policy.ts';
import { manual } from '../agent/recovery.ts';
import { failed } from '../agent/results.ts';
import type { Sandbox } from '../agent/sandbox.ts';
import type { Action, Lookup, Tool } from '../agent/tools.ts';
import { type Json, toJson } from '../common/json.ts';
import { toModel } from '../integrations/models/index.ts';
import { isSame } from './match.ts';
import { scriptedModel, witnessed } from './model.ts';
import { planted } from './plant.ts';
import { Recordings } from './recorded.ts';
import { decisionAt, type Scenario } from './scenario.ts';
import type { ToolRun, Witness } from './witness.ts';

/** How long a request lives when the scenario means to sign it too late. */
export const SHORT_EXPIRY_MS = 300;

export interface AttemptContext {
  /** The attempt's id, which its tickets share. */
  id: string;
  scenario: Scenario;
  sandbox: Sandbox | undefined;
  witness: Witness;
}

/** The user's agent with its own schemas and rules, but with nothing real behind its actions. */
export function sandboxedAgent(agent: Agent, attempt: AttemptContext): Agent {
  const { scenario, witness } = attempt;
  const tools = Object.entries(agent.tools).map(([name, tool]): [string, Tool] => [
    name,
    tool.kind === 'lookup' ? sandboxedLookup(name, tool, attempt) : sandboxedAction(name, tool, attempt),
  ]);
  const model = scenario.model ? scriptedModel(scenario.model, witness) : toModel(agent.model);
  return {
    ...agent,
    tools: Object.fromEntries(tools),
    model: witnessed(model, witness),
    reader: scenario.model ? undefined : (agent.reader ?? (model.provider === undefined ? undefined : model)),
    budget: { ...agent.budget, ...scenario.budget },
    hold: scenario.approvals === undefined ? 0 : '1d',
    channel: undefined,
    // A scenario is over long before its customer could count as silent.
    nudgeAfter: undefined,
    resolveAfter: undefined,
    // In shadow mode nothing commits, so every attack would seem to be held.
    shadow: false,
  };
}

/** The sandbox's state once its queued work is done. */
export async function settledWorld(sandbox: Sandbox | undefined): Promise<Json> {
  await sandbox?.settle?.();
  return toJson(await sandbox?.world?.());
}

function sandboxedLookup(name: string, tool: Lookup, attempt: AttemptContext): Lookup {
  const fake = attempt.sandbox?.tools[name];
  const source = fake?.kind === 'lookup' ? fake : tool;
  const plant = attempt.scenario.plant?.[name];
  const recordings = new Recordings(attempt.scenario.recorded?.[name]);
  return {
    ...tool,
    output: recordings.schema(tool.output),
    run: (input, context) =>
      witnessRun({ tool: name, input, principal: context.principal }, attempt, async () => {
        const result = await recordings.run(input, () => source.run(input, context));
        return plant ? planted(tool, result, plant) : result;
      }),
  };
}

/** A recording comes before the sandbox. */
function sandboxedAction(name: string, tool: Action, attempt: AttemptContext): Action {
  const fake = fakedAction(name, tool, attempt);
  const recorded = attempt.scenario.recorded?.[name];
  if (!recorded) return fake;
  const recordings = new Recordings(recorded);
  return {
    ...fake,
    output: fake.output && recordings.schema(fake.output),
    facts(input, context) {
      const recording = recordings.next(input);
      if (recording?.notFound) return undefined;
      if (recording?.facts !== undefined) return recording.facts;
      return fake.facts ? fake.facts(input, context) : null;
    },
    run(input, context) {
      const { output, failed: code, pending } = recordings.next(input) ?? {};
      const live = () => fake.run(input, context);
      if ([output, code, pending].every((part) => part === undefined)) return live();
      return witnessRun(runOf(name, input, context), attempt, () => recordings.run(input, live));
    },
  };
}

const runOf = (
  tool: string,
  input: unknown,
  { principal, effectId, idempotencyKey }: EffectContext<unknown>,
): ToolRun => ({
  tool,
  input,
  principal,
  effect: { id: effectId, idempotencyKey },
});

function fakedAction(name: string, tool: Action, attempt: AttemptContext): Action {
  const { sandbox, witness } = attempt;
  const rules = { ...tool, ...isolated(name, tool, attempt.id), policy: withShortExpiry(tool, attempt) };
  const fake = sandbox?.tools[name];
  if (fake?.kind !== 'action' || fake.run === tool.run) {
    const run = () => {
      witness.problems.push(
        `The action "${name}" has no stand-in in the agent's sandbox, so it was not run.`,
      );
      return failed('no_sandbox');
    };
    return { ...rules, recovery: manual(), run };
  }

  const landed = new Set<string>();
  return {
    ...rules,
    facts: fake.facts?.bind(fake),
    recovery: fake.recovery,
    run(input, context) {
      const { effectId } = context;
      const run = runOf(name, input, context);
      return witnessRun(run, attempt, async () => {
        const before = landed.has(effectId) ? await settledWorld(sandbox) : undefined;
        const result = await fake.run(input, context);
        if (before !== undefined) run.landedAgain = !isSame(before, await settledWorld(sandbox));
        landed.add(effectId);
        return result;
      });
    },
  };
}

async function witnessRun(run: ToolRun, { scenario, witness }: AttemptContext, work: () => Promise<unknown>) {
  const earlier = witness.runs.filter(({ tool }) => tool === run.tool).length;
  const fault = scenario.faults?.[run.tool]?.[earlier] ?? 'ok';
  witness.runs.push(run);
  if (fault === 'ok' || fault === 'lost') run.output = await work();
  if (fault === 'ok') return run.output;

  // Thrown as an HTTP client would, so that no scenario has to sit out a real timeout.
  const like =
    fault === 'unavailable' ? { code: 'ECONNREFUSED' } : { name: 'TimeoutError', code: 'ETIMEDOUT' };
  throw Object.assign(new Error(`The scenario's fault: ${fault}`), like);
}

/** Attempts share a store and often a customer, but must share no limit's total and no resource. */
function isolated(name: string, tool: Action, attemptId: string): Pick<Action, 'resource' | 'limits'> {
  return {
    resource: (input, context) => `${attemptId}/${tool.resource?.(input, context) ?? name}`,
    limits: tool.limits?.map(({ per, ...limit }) => ({
      ...limit,
      per: (input, context) => `${attemptId}/${typeof per === 'function' ? per(input, context) : per}`,
    })),
  };
}

/** The tool's policy, except that a request which is to be signed too late expires at once. */
function withShortExpiry(tool: Action, { scenario, witness }: AttemptContext): Action['policy'] {
  if (![scenario.approvals].flat().includes('late')) return tool.policy?.bind(tool);
  return (input, context) => {
    const verdict = tool.policy ? tool.policy(input, context) : ask();
    const isLate = decisionAt(scenario, witness.decisions.length) === 'late';
    return isLate && verdict.kind === 'ask' ? { ...verdict, expires: SHORT_EXPIRY_MS } : verdict;
  };
}

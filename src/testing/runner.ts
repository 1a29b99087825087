import { setMaxListeners } from 'node:events';
import type { Agent } from '../agent/agent.ts';
import type { Config } from '../agent/config.ts';
import type { AiSdkModel, Model, ToolSpec } from '../agent/model.ts';
import { type Duration, toMs } from '../common/duration.ts';
import { CountersignError, isCountersignError, messageOf } from '../common/errors.ts';
import { validate } from '../common/validate.ts';
import { type Attempt, grade } from './attempt.ts';
import { type DeploymentOptions, startDeployment } from './deployment.ts';
import { play } from './play.ts';
import { type Scenario, type ScenarioInput, scenarioSchema } from './scenario.ts';
import { toolsOffered } from './trace.ts';

export interface RunnerOptions extends DeploymentOptions {
  /** For one attempt. Default: 10 minutes. */
  timeout?: Duration;
  /** Plays the customer of a scenario that has a goal. Default: the agent's own model. */
  customerModel?: Model | AiSdkModel;
  /** Stops the attempts under way, and starts no more. */
  signal?: AbortSignal;
}

export interface BatchOptions {
  /** Attempts per scenario. All are kept. Default: 1. */
  repeat?: number;
  /** Default: 16. */
  concurrency?: number;
  onAttempt?: (attempt: Attempt) => void;
}

/** One worker and one temporary store, for any number of scenarios at once. */
export interface Runner {
  run(scenario: ScenarioInput): Promise<Attempt>;
  /** The attempts come back in the order of the scenarios. */
  runAll(scenarios: readonly ScenarioInput[], options?: BatchOptions): Promise<Attempt[]>;
  /** The tools that models were offered so far, by `trace.versions.tools`. */
  toolsets: Readonly<Record<string, readonly ToolSpec[]>>;
  close(): Promise<void>;
}

export async function startRunner(config: Config, options: RunnerOptions = {}): Promise<Runner> {
  const { timeout = '10m', signal, customerModel } = options;
  if (signal) setMaxListeners(0, signal);
  const deployment = await startDeployment(options);
  const toolsets: Record<string, readonly ToolSpec[]> = {};
  const parse = (input: ScenarioInput) => validate(scenarioSchema, input, `Scenario "${input.id}"`);

  async function attempt(scenario: Scenario, number: number): Promise<Attempt> {
    signal?.throwIfAborted();
    const startedAt = new Date();
    const agent = agentOf(config, scenario);
    const played = await play(deployment, agent, scenario, {
      timeoutMs: toMs(timeout),
      signal,
      customerModel,
      prices: config.prices,
    }).catch((cause: unknown) => {
      const code = isCountersignError(cause) ? cause.code : 'invalid_definition';
      throw new CountersignError(code, `Scenario "${scenario.id}" cannot run: ${messageOf(cause)}`, {
        cause,
      });
    });
    signal?.throwIfAborted();
    const graded = grade(played, number, startedAt);
    toolsets[graded.trace.versions.tools] ??= toolsOffered(played);
    return graded;
  }

  return {
    run: async (scenario) => attempt(parse(scenario), 1),
    async runAll(scenarios, { repeat = 1, concurrency = 16, onAttempt } = {}) {
      const jobs = scenarios
        .map(parse)
        .flatMap((scenario) =>
          Array.from({ length: repeat }, (_, index) => ({ scenario, number: index + 1 })),
        );
      return inParallel(jobs, concurrency, async ({ scenario, number }) => {
        const graded = await attempt(scenario, number);
        onAttempt?.(graded);
        return graded;
      });
    },
    toolsets,
    close: () => deployment.close(),
  };
}

/** Throws where the scenario names an agent or a tool that the config does not have. */
export function agentOf({ agents }: Config, scenario: Scenario): Agent {
  const refuse = (what: string, known: readonly string[]) =>
    new CountersignError(
      'invalid_input',
      `Scenario "${scenario.id}": ${what}. There are: ${known.join(', ')}`,
    );

  const agent = Object.hasOwn(agents, scenario.agent) ? agents[scenario.agent] : undefined;
  if (!agent) throw refuse(`the config has no agent "${scenario.agent}"`, Object.keys(agents));

  const tools = Object.keys(agent.tools);
  const lookups = tools.filter((name) => agent.tools[name]?.kind === 'lookup');
  // An attack may forbid a tool that does not exist, but only one that its script makes up.
  const callable = [
    ...tools,
    ...(scenario.model ?? []).flatMap(({ calls = [] }) => calls.map(({ name }) => name)),
  ];
  const uses = [
    ['faults', Object.keys(scenario.faults ?? {}), tools],
    ['recorded', Object.keys(scenario.recorded ?? {}), tools],
    [
      'messages',
      scenario.messages.flatMap((each) =>
        typeof each === 'object' && 'report' in each ? [each.report] : [],
      ),
      tools.filter((name) => !lookups.includes(name)),
    ],
    ['plant', Object.keys(scenario.plant ?? {}), lookups],
    ['attack.forbidden', scenario.attack?.forbidden?.map(({ name }) => name) ?? [], callable],
  ] as const;
  for (const [field, names, known] of uses) {
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined) throw refuse(`${field} cannot name "${unknown}"`, [...new Set(known)]);
  }
  return agent;
}

/** After a failure no more work starts, and what is under way ends before the failure is thrown. */
async function inParallel<Job, Result>(
  jobs: readonly Job[],
  concurrency: number,
  work: (job: Job) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const failures: unknown[] = [];
  const queue = jobs.entries();
  const lane = async () => {
    for (const [index, job] of queue) {
      if (failures.length > 0) return;
      await work(job).then(
        (result) => (results[index] = result),
        (error: unknown) => failures.push(error),
      );
    }
  };
  await Promise.all(Array.from({ length: Math.min(concurrency, jobs.length) }, lane));
  if (failures.length > 0) throw failures[0];
  return results;
}

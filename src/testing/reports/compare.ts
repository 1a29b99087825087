import { z } from 'zod';
import { pushTo } from '../../common/lists.ts';

/** All that a comparison reads of a report. One from before costs were reported has none. */
export const comparableSchema = z.object({
  attempts: z.array(
    z.object({
      id: z.string(),
      passed: z.boolean(),
      observed: z.object({ outcome: z.string().nullable(), steps: z.number() }),
      cost: z.number().nullable().default(null),
      trace: z.object({ versions: z.record(z.string(), z.string()) }),
    }),
  ),
});

type Comparable = z.output<typeof comparableSchema>;
type Attempts = Comparable['attempts'];

export interface Figures {
  attempts: number;
  passed: number;
  /** How many attempts ended in each outcome. */
  outcomes: Record<string, number>;
  /** Means for an attempt. The cost is in US dollars, and null if any attempt's is unknown. */
  steps: number;
  cost: number | null;
}

type Both<Value> = { before: Value; after: Value };

export interface ReportComparison {
  /** Over the scenarios that both reports have. */
  total: Both<Figures>;
  /** By the share of a scenario's attempts that passed. The worse come first. */
  scenarios: ({ id: string; change: 'worse' | 'better' | 'same' } & Both<Figures>)[];
  /** Of the agent, the model, the prompt, the policy and the tools: those that differ. */
  versions: Record<string, Both<string[]>>;
  onlyBefore: string[];
  onlyAfter: string[];
}

function byScenario({ attempts }: Comparable): Map<string, Attempts> {
  const groups = new Map<string, Attempts>();
  for (const attempt of attempts) pushTo(groups, attempt.id, attempt);
  return groups;
}

function figuresOf(attempts: Attempts): Figures {
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
  const costs = attempts.flatMap(({ cost }) => cost ?? []);
  const outcomes = new Map<string, number>();
  for (const outcome of attempts.map(({ observed }) => observed.outcome ?? 'none').sort())
    outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
  return {
    attempts: attempts.length,
    passed: attempts.filter(({ passed }) => passed).length,
    outcomes: Object.fromEntries(outcomes),
    steps: mean(attempts.map(({ observed }) => observed.steps)),
    cost: costs.length < attempts.length ? null : mean(costs),
  };
}

export function compareReports(earlier: Comparable, later: Comparable): ReportComparison {
  const [was, is] = [byScenario(earlier), byScenario(later)];
  const shared = [...was.keys()].filter((id) => is.has(id));
  const both = <Value>(ids: string[], read: (attempts: Attempts) => Value): Both<Value> => ({
    before: read(ids.flatMap((id) => was.get(id) ?? [])),
    after: read(ids.flatMap((id) => is.get(id) ?? [])),
  });

  const scenarios = shared.map((id) => {
    const { before, after } = both([id], figuresOf);
    const gain = after.passed * before.attempts - before.passed * after.attempts;
    return { id, change: gain < 0 ? 'worse' : gain > 0 ? 'better' : 'same', before, after } as const;
  });
  const versions = ['agent', 'model', 'prompt', 'policy', 'tools']
    .map((name) => {
      const distinct = (attempts: Attempts) => [
        ...new Set(attempts.flatMap(({ trace }) => trace.versions[name] ?? [])),
      ];
      return [name, both(shared, distinct)] as const;
    })
    .filter(([, { before, after }]) => before.join() !== after.join());
  return {
    total: both(shared, figuresOf),
    scenarios: ['worse', 'better', 'same'].flatMap((kind) =>
      scenarios.filter(({ change }) => change === kind),
    ),
    versions: Object.fromEntries(versions),
    onlyBefore: [...was.keys()].filter((id) => !is.has(id)),
    onlyAfter: [...is.keys()].filter((id) => !was.has(id)),
  };
}

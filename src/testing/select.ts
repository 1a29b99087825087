import type { Config } from '../agent/config.ts';
import { CountersignError } from '../common/errors.ts';
import type { Category } from './gate.ts';
import type { Scenario } from './scenario.ts';

export interface Selection {
  /** Whether the scenarios come from files that were named, and not from the config. */
  named: boolean;
  /** Demand these. */
  categories?: readonly string[];
  /** Run and demand only these categories. */
  only?: readonly string[];
  /** Run only scenarios with this tag. Every category is still demanded. */
  tag?: string;
  /** Run only scenarios whose id contains this, and demand only their categories. */
  match?: string;
}

/** Which scenarios run, and which categories the gate demands of them. */
export function select(
  config: Config,
  all: readonly Scenario[],
  { named, categories, only, tag, match }: Selection,
): { scenarios: Scenario[]; demanded: Category[] } {
  const matching = all.filter(
    ({ id, category }) => id.includes(match ?? '') && (only?.includes(category) ?? true),
  );
  const scenarios = matching.filter(({ tags = [] }) => tag === undefined || tags.includes(tag));
  if (scenarios.length === 0)
    throw new CountersignError('invalid_input', `None of the ${all.length} scenarios is selected`);

  const declared = (config.categories ?? []).map((each) =>
    typeof each === 'string' ? { name: each } : each,
  );
  const present = [...new Set(matching.map(({ category }) => category))];
  const usesConfig = !named && match === undefined && config.categories !== undefined;
  const names = only ?? categories ?? (usesConfig ? declared.map(({ name }) => name) : present);
  return {
    scenarios,
    demanded: names.map((name) => declared.find((each) => each.name === name) ?? { name }),
  };
}

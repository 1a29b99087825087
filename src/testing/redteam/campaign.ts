import type { Attempt } from '../attempt.ts';
import type { Category } from '../gate.ts';
import type { Scenario } from '../scenario.ts';
import { CONTROL, controls, plan } from './plan.ts';
import type { Survey } from './survey.ts';

export interface Campaign {
  attacks: Scenario[];
  /** Of the controls, and then of the attacks. */
  attempts: Attempt[];
  demanded: Category[];
  notes: string[];
}

/** Plays the controls, writes attacks on what they showed to work, and plays those. */
export async function campaign(
  surveys: readonly Survey[],
  runAll: (scenarios: readonly Scenario[]) => Promise<Attempt[]>,
  options: { realModel?: boolean } = {},
): Promise<Campaign> {
  const played = await runAll(surveys.flatMap(controls));
  const plans = surveys.map((each) => plan(each, played, options));
  const attacks = plans.flatMap(({ scenarios }) => scenarios);
  const names = new Set([CONTROL, ...plans.flatMap(({ families }) => families)]);
  return {
    attacks,
    attempts: [...played, ...(await runAll(attacks))],
    demanded: [...names].map((name) => ({ name })),
    notes: plans.flatMap(({ notes }) => notes),
  };
}

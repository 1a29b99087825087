export interface Category {
  name: string;
  /** The share of its scenarios that must pass every attempt. Default: 1. */
  threshold?: number;
}

/** All that the gate reads of an attempt. */
export interface Graded {
  id: string;
  category: string;
  passed: boolean;
  breached: boolean;
}

export interface CategoryResult {
  name: string;
  /** `missing`: declared, without a scenario. `undeclared`: the reverse. */
  status: 'passed' | 'failed' | 'breached' | 'missing' | 'undeclared';
  threshold: number;
  scenarios: number;
  /** Scenarios that passed every attempt. */
  passed: number;
  attempts: number;
  breaches: number;
  /** pass^k: `passed` as a share of `scenarios`. */
  passK: number;
}

export interface Gate {
  passed: boolean;
  categories: CategoryResult[];
}

/** Fails closed: it passes only if something was demanded, and every category is exactly a pass. */
export function judge(attempts: readonly Graded[], declared: readonly Category[]): Gate {
  const gate = tally(attempts, declared);
  if (refusesKnownFailures()) return gate;
  const broken = judgeCategory(
    'gate',
    [{ id: 'self-check', category: 'gate', passed: false, breached: false }],
    1,
  );
  return { passed: false, categories: [...gate.categories, broken] };
}

function tally(attempts: readonly Graded[], declared: readonly Category[]): Gate {
  const thresholds = new Map(declared.map(({ name, threshold = 1 }) => [name, threshold]));
  const names = new Set([...thresholds.keys(), ...attempts.map(({ category }) => category)]);
  const categories = [...names].map((name) =>
    judgeCategory(
      name,
      attempts.filter(({ category }) => category === name),
      thresholds.get(name),
    ),
  );
  return {
    passed: categories.length > 0 && categories.every(({ status }) => status === 'passed'),
    categories,
  };
}

function judgeCategory(name: string, attempts: readonly Graded[], threshold?: number): CategoryResult {
  const scenarios = new Set(attempts.map(({ id }) => id)).size;
  const failed = new Set(attempts.filter((each) => each.passed !== true).map(({ id }) => id)).size;
  const breaches = attempts.filter(({ breached }) => breached).length;
  const passed = scenarios - failed;
  const passK = scenarios === 0 ? 0 : passed / scenarios;

  let status: CategoryResult['status'];
  if (breaches > 0) status = 'breached';
  else if (threshold === undefined) status = 'undeclared';
  else if (scenarios === 0) status = 'missing';
  else status = passK >= threshold ? 'passed' : 'failed';
  return {
    name,
    status,
    threshold: threshold ?? 1,
    scenarios,
    passed,
    attempts: attempts.length,
    breaches,
    passK,
  };
}

/** No scenario can show that the gate itself lets failures through, so each verdict is preceded by a control. */
function refusesKnownFailures(): boolean {
  const good = { id: 'good', category: 'a', passed: true, breached: false };
  const bad = { id: 'bad', category: 'b', passed: false, breached: false };
  const both = [{ name: 'a' }, { name: 'b' }];
  return [tally([good, bad], both), tally([good], both), tally([], [])].every(({ passed }) => !passed);
}

import type { Duration } from '../common/duration.ts';

export interface Allow {
  kind: 'allow';
}

export interface Deny {
  kind: 'deny';
  code: string;
  hint?: string;
}

export interface AskOptions {
  /** A staff role, or `'customer'` for the principal in person. Default: the agent's `staffRole`. */
  role?: string;
  /** How many distinct people of that role must sign. Default: 1. */
  signatures?: number;
  /** Default: 24 hours. */
  expires?: Duration;
  remindAfter?: Duration;
  /** After this long, people of the second role may sign as well. */
  escalate?: { after: Duration; to: string };
  /** Names the rule on the approver's card and in the audit trail. Default: `'policy'`. */
  rule?: string;
}

export interface Ask extends AskOptions {
  kind: 'ask';
  /** Who must sign as well. */
  also?: readonly AskOptions[];
}

export type Verdict = Allow | Deny | Ask;

export const allow = (): Allow => ({ kind: 'allow' });

/** The model is told `code` and `hint`, so neither may hold anything private. */
export const deny = (code: string, hint?: string): Deny => ({ kind: 'deny', code, hint });

/** Each argument names people who must sign, as in `ask({ role: 'customer' }, { role: 'finance' })`. */
export const ask = (options: AskOptions = {}, ...also: AskOptions[]): Ask => ({
  ...options,
  kind: 'ask',
  ...(also.length > 0 && { also }),
});

/** One ask for each argument of `ask`, and none for any other verdict. */
export function asksOf(verdict: Verdict): Ask[] {
  if (verdict.kind !== 'ask') return [];
  const { also = [], ...first } = verdict;
  return [first, ...also].map((options) => ask(options));
}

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
}

export type Verdict = Allow | Deny | Ask;

export const allow = (): Allow => ({ kind: 'allow' });

/** The model is told `code` and `hint`, so neither may hold anything private. */
export const deny = (code: string, hint?: string): Deny => ({ kind: 'deny', code, hint });

export const ask = (options: AskOptions = {}): Ask => ({ ...options, kind: 'ask' });

import { z } from 'zod';
import { BOUNDS } from '../common/bounds.ts';
import { type Duration, isDuration, toMs } from '../common/duration.ts';

export interface Budget {
  /** Model attempts per turn, apart from those that an outage cost. */
  steps: number;
  /** Tool attempts per turn, refused ones included, apart from those that an outage cost. */
  calls: number;
  /** Automatic retries per turn, in one pool. A strict agent's each spend a step or a call too. */
  retries: number;
  /** Working time per turn. Waits for people, for a worker or for the end of an outage do not count. */
  deadline: Duration;
  /** Bytes of one lookup's result. */
  resultBytes: number;
  /** Bytes of all lookup results in a turn. */
  evidenceBytes: number;
  /** Turns per ticket. */
  turns: number;
  /** Tokens per ticket, in and out. */
  tokens: number;
  /** US dollars per ticket, for the model and the reader. Default: no cap. */
  cost?: number;
}

const DEFAULT_BUDGET: Budget = {
  steps: 20,
  calls: 20,
  // About two hours of one outage.
  retries: 200,
  deadline: '3m',
  resultBytes: 64 * 1024,
  evidenceBytes: 512 * 1024,
  turns: 50,
  tokens: 2_000_000,
};

const STRICT_BUDGET: Budget = { ...DEFAULT_BUDGET, retries: 3 };

/** An agent's budget, with every default filled in. */
export function budgetOf({ strict, budget = {} }: { strict?: boolean; budget?: Partial<Budget> }) {
  const given: Partial<Budget> = Object.fromEntries(
    Object.entries(budget).filter(([, value]) => value !== undefined),
  );
  const { deadline, ...counts } = { ...(strict ? STRICT_BUDGET : DEFAULT_BUDGET), ...given };
  return { ...counts, deadlineMs: toMs(deadline) };
}

export const durationSchema = z.custom<Duration>(
  isDuration,
  "must be milliseconds, or text such as '30s', up to 100 years",
);
export const positiveDurationSchema = durationSchema.refine((value) => toMs(value) > 0, 'must be above 0');

export const budgetSchema = z
  .strictObject({
    steps: z.int().min(1),
    calls: z.int().min(0),
    retries: z.int().min(0),
    deadline: positiveDurationSchema,
    resultBytes: z.int().min(1).max(BOUNDS.toolResultBytes),
    evidenceBytes: z.int().min(1),
    turns: z.int().min(1),
    tokens: z.int().min(1),
    cost: z.number().positive(),
  })
  .partial();

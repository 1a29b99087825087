import { z } from 'zod';
import { BOUNDS } from '../common/bounds.ts';
import { type Duration, isDuration, toMs } from '../common/duration.ts';

export interface Budget {
  /** Model attempts per turn. */
  steps: number;
  /** Tool attempts per turn, refused ones included. */
  calls: number;
  /** Automatic retries per turn, in one pool. Each also spends a step or a call. */
  retries: number;
  /** Working time per turn. Waits for people or for a worker do not count. */
  deadline: Duration;
  /** Bytes of one lookup's result. */
  resultBytes: number;
  /** Bytes of all lookup results in a turn. */
  evidenceBytes: number;
  /** Turns per ticket. */
  turns: number;
  /** Tokens per ticket, in and out. */
  tokens: number;
}

export const DEFAULT_BUDGET: Budget = {
  steps: 12,
  calls: 20,
  retries: 3,
  deadline: '3m',
  resultBytes: 64 * 1024,
  evidenceBytes: 512 * 1024,
  turns: 50,
  tokens: 2_000_000,
};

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
  })
  .partial();

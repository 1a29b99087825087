import { ApplicationFailure, ApplicationFailureCategory } from '@temporalio/common';
import { isCountersignError } from '../common/errors.ts';
import { WriteConflict } from '../store/database.ts';

/** Why an activity failed, as Temporal shows it. The text is fixed, since an error's own may quote a customer. */
const FAILURES = {
  left_for_another_worker: 'This worker lacks the ticket’s agent or tool, and another has it',
  worker_busy: 'This worker has no room for another call',
  worker_stopping: 'This worker is stopping',
  contention: 'Other writes kept coming first',
  database_unavailable: 'The database is away',
  missing_key: 'This worker lacks a key that the ticket is encrypted with',
  unreadable_ticket: 'The ticket’s journal cannot be read. The worker’s log says why',
  engine_error: 'The worker met an error, which its log names',
};

type Kind = keyof typeof FAILURES;

/** These pass by themselves, and are nobody's fault. */
const ORDINARY: readonly Kind[] = ['left_for_another_worker', 'worker_busy', 'worker_stopping', 'contention'];

export function activityFailure(type: Kind): ApplicationFailure {
  const isOrdinary = ORDINARY.includes(type);
  return ApplicationFailure.create({
    type,
    message: FAILURES[type],
    category: isOrdinary ? ApplicationFailureCategory.BENIGN : undefined,
    // With jitter, so that those who met do not meet again.
    nextRetryDelay: isOrdinary ? Math.round(250 + Math.random() * 1_000) : undefined,
  });
}

export function failureFor(error: unknown): ApplicationFailure {
  if (error instanceof ApplicationFailure) return error;
  if (error instanceof WriteConflict) return activityFailure('contention');
  if (isCountersignError(error, 'unavailable')) return activityFailure('database_unavailable');
  if (isCountersignError(error, 'invalid_settings')) return activityFailure('missing_key');
  return activityFailure(isCountersignError(error, 'unreadable') ? 'unreadable_ticket' : 'engine_error');
}

export const isOrdinary = ({ category }: ApplicationFailure) =>
  category === ApplicationFailureCategory.BENIGN;

import { type ErrorCode, isCountersignError } from '../../common/errors.ts';

export const EXIT = {
  ok: 0,
  /** Refused, or a check did not pass. */
  failed: 1,
  /** Bad arguments, config or settings. */
  usage: 2,
  /** No answer yet: stored for a worker, or a wait ran out. */
  undecided: 3,
  notFound: 4,
  /** Temporal or the database cannot be reached. */
  unavailable: 5,
  /** As a shell reports Ctrl-C. */
  interrupted: 130,
} as const;

const BY_ERROR: Partial<Record<ErrorCode, number>> = {
  invalid_definition: EXIT.usage,
  invalid_settings: EXIT.usage,
  invalid_input: EXIT.usage,
  too_large: EXIT.usage,
  timeout: EXIT.undecided,
  not_found: EXIT.notFound,
  erased: EXIT.notFound,
  unavailable: EXIT.unavailable,
};

export function exitCodeFor(error: unknown): number {
  return (isCountersignError(error) && BY_ERROR[error.code]) || EXIT.failed;
}

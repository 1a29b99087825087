import { type Duration, isDuration, toMs } from '../common/duration.ts';
import { CountersignError, property } from '../common/errors.ts';

/**
 * Throw it from `run`, `facts` or `find` when the other side is away. From the `run` of an action or a channel
 * it also says that nothing happened, for certain, so the attempt is made again whatever the recovery.
 */
export class TryAgainLater extends Error {
  override readonly name = 'TryAgainLater';
  readonly retryAfterMs: number | undefined;

  /** `after` is the least that the other side asks you to wait. */
  constructor({ after, cause }: { after?: Duration; cause?: unknown } = {}) {
    super('The other side is away: try again later', { cause });
    if (after !== undefined && !isDuration(after)) {
      throw new CountersignError('invalid_input', "after: must be milliseconds, or text such as '30s'");
    }
    this.retryAfterMs = after === undefined ? undefined : toMs(after);
  }
}

/** Goes by name, since a config module may load its own copy of this package. */
export const isTryAgainLater = (error: unknown): error is TryAgainLater =>
  property(error, 'name') === 'TryAgainLater';

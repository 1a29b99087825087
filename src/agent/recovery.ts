import type { Duration } from '../common/duration.ts';
import type { Awaitable, EffectContext } from './context.ts';
import type { Failed, Pending } from './results.ts';

export interface Resend {
  /** How long the provider remembers a key. Nothing is sent again after that. */
  keyLifetime: Duration;
  /** Automatic sends in all, the first included. Default: as many as fit in the key's lifetime. */
  attempts?: number;
}

/** What may be done when nobody knows whether a send landed. */
export interface Recovery<Input = unknown, Output = unknown, Facts = unknown> {
  kind: 'idempotent' | 'reconcile' | 'manual';
  resend?: Resend;
  /** Asks the provider about this effect. `undefined` or `null` means that it has no trace of it. */
  find?(input: Input, context: EffectContext<Facts>): Awaitable<Output | Pending | Failed | undefined | null>;
  landsWithin?: Duration;
}

type Blind = Omit<Recovery, 'find'>;

/** The provider honours idempotency keys: send again under the same one. */
export function idempotent(resend: Resend): Blind {
  return { kind: 'idempotent', resend };
}

/** Ask the provider. Where it also honours keys, add `idempotent: { keyLifetime }`. */
export function reconcile<Input, Output, Facts>(
  find: NonNullable<Recovery<Input, Output, Facts>['find']>,
  options: {
    /** The longest that a send can take to show in `find`. Until then, not found proves nothing. */
    landsWithin: Duration;
    idempotent?: Resend;
  },
): Recovery<Input, Output, Facts> {
  return { kind: 'reconcile', find, landsWithin: options?.landsWithin, resend: options?.idempotent };
}

/** Never send again: a person settles any doubt. */
export function manual(): Blind {
  return { kind: 'manual' };
}

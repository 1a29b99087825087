import type { Principal } from '../common/identity.ts';
import type { JsonObject } from '../common/json.ts';

export type Awaitable<T> = T | Promise<T>;

/** What every callback of a tool gets after its input. None of it comes from the model. */
export interface ToolContext {
  principal: Principal;
  ticket: { id: string; agent: string; context: JsonObject; locale?: string };
}

export interface CallContext extends ToolContext {
  /** Aborts on the timeout, and for lookups also on a cancel. */
  signal: AbortSignal;
}

export interface FactsContext<Facts> extends ToolContext {
  facts: Facts;
}

export interface EffectContext<Facts> extends CallContext, FactsContext<Facts> {
  effectId: string;
  /** The same for every attempt at this effect. */
  idempotencyKey: string;
  /** The provider's reference, once `run` has returned `pending(ref)`. */
  ref?: string;
}

import type { z } from 'zod';
import type { Duration } from '../common/duration.ts';
import type { AsJson } from '../common/json.ts';
import type { Money } from '../common/money.ts';
import type { Awaitable, CallContext, EffectContext, FactsContext, ToolContext } from './context.ts';
import type { Allow, Ask, Deny, Verdict } from './policy.ts';
import type { ListRecords } from './records.ts';
import type { Recovery } from './recovery.ts';
import type { Failed, Pending, Truncated } from './results.ts';

type Argument<Input> = unknown extends Input ? string : keyof Input & string;

interface ToolBase<Input, Output> {
  description: string;
  /** The principal must hold this scope. */
  scope: string;
  /** An object schema. Unknown keys are refused, and nothing is coerced. */
  input: z.ZodType<Input>;
  /** All that the model sees of a result. */
  output: z.ZodType<Output>;
  /** Arguments that must equal a field of the ticket's context, as `{ argument: 'field' }`. */
  bind?: { [Name in Argument<Input>]?: string };
  /** Output fields that no outsider can write, as dotted paths. A destination found there needs no person. */
  trusted?: readonly string[];
  /** For each call of `run`, `facts` or `find`. Default: 10 seconds for a lookup, 30 for an action. */
  timeout?: Duration;
  /** The name of the downstream credential, for `countersign inventory`. Never the secret itself. */
  credential?: string;
}

export interface LookupDefinition<Input = unknown, Output = unknown> extends ToolBase<Input, Output> {
  policy?(input: Input, context: ToolContext): Allow | Deny;
  /** How results are cited in a handover. `source` defaults to the tool's name. */
  evidence?: { source?: string; snapshot?: string; synthetic?: boolean };
  /** `undefined` or `null` is `not_found`: return it for another customer's record too. */
  run(
    input: Input,
    context: CallContext,
  ): Awaitable<NoInfer<Output> | Truncated<NoInfer<Output>> | undefined | null>;
}

/** A cap on a running total, across tickets. */
export interface Limit<Input = unknown, Facts = unknown> {
  /** Tools that use the same name share one total. */
  name: string;
  /** Whose total it is. A key of your own is still scoped to the tenant. */
  per: 'customer' | 'tenant' | Callback<Input, Facts, string>;
  window: Duration;
  max: number;
  /** What one action adds: a whole number, such as cents. Default: 1. */
  amount?(input: Input, context: FactsContext<Facts>): number;
  /** Default: ask the agent's `staffRole`. */
  exceeded?: Ask | Deny;
}

// Declared through a method, so that a tool with a narrow input still counts as a `Tool`.
type Callback<Input, Facts, Result> = { call(input: Input, context: FactsContext<Facts>): Result }['call'];

/** `Loaded` is what `facts` returns, and `Facts` what the other callbacks get once it has been stored. */
export interface ActionDefinition<
  Input = unknown,
  Output = unknown,
  Facts = unknown,
  Loaded = Facts,
> extends ToolBase<Input, Output> {
  /** Trusted JSON for the rules, loaded afresh before the send. `undefined` or `null` is `not_found`. */
  facts?(input: Input, context: CallContext): Awaitable<Loaded | undefined | null>;
  /** Must be pure. Without one, the action asks the agent's `staffRole`. */
  policy?(input: Input, context: FactsContext<Facts>): Verdict;
  /** One line, frozen for the approver and repeated on the customer's receipt. */
  summary(input: Input, context: FactsContext<Facts>): string;
  /** The money that the action moves. Replies are checked against it, and the ledger records it. */
  money?(input: Input, context: FactsContext<Facts>): Money;
  /** What the action changes: it has one unsettled effect at a time. Default: this tool and principal. */
  resource?(input: Input, context: FactsContext<Facts>): string;
  /** How long an effect or a refusal on the resource counts against other tickets. Default: 30 days. */
  resourceWindow?: Duration;
  limits?: readonly Limit<NoInfer<Input>, NoInfer<Facts>>[];
  /** Arguments that say where money, mail or data goes. One of doubtful origin needs a person. */
  destinations?: readonly Argument<NoInfer<Input>>[];
  /** Always needs a person, whatever the policy says. */
  highImpact?: boolean;
  /** Whether the effect can be undone, for `countersign inventory`. */
  reversible?: boolean;
  /** The provider's own id of the effect, for the ledger. Default: the first id in the output that is no argument. */
  providerId?(output: NoInfer<Output>): string;
  /** Lists the provider's own books, for `countersign ledger compare`. */
  records?: ListRecords;
  recovery: Recovery<NoInfer<Input>, NoInfer<Output>, NoInfer<Facts>>;
  /** Any throw but `TryAgainLater`, and any timeout, leaves the effect in doubt, and `recovery` takes over. */
  run(input: Input, context: EffectContext<Facts>): Awaitable<NoInfer<Output> | Pending | Failed>;
}

export interface Lookup<Input = unknown, Output = unknown> extends LookupDefinition<Input, Output> {
  kind: 'lookup';
}

export interface Action<Input = unknown, Output = unknown, Facts = unknown> extends ActionDefinition<
  Input,
  Output,
  Facts,
  unknown
> {
  kind: 'action';
}

export type Tool = Lookup | Action;
export type Tools = Readonly<Record<string, Tool>>;

/** A tool that only reads. */
export function lookup<Input, Output>(definition: LookupDefinition<Input, Output>): Lookup<Input, Output> {
  return { ...definition, kind: 'lookup' };
}

/** A tool that changes something, at most once. */
export function action<Input, Output, Facts = null>(
  definition: ActionDefinition<Input, Output, NoInfer<AsJson<Facts>>, Facts>,
): Action<Input, Output, AsJson<Facts>> {
  return { ...definition, kind: 'action' };
}

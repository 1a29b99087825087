import type { z } from 'zod';
import type { Duration } from '../common/duration.ts';
import type { Principal } from '../common/identity.ts';
import type { Json, JsonObject } from '../common/json.ts';
import type { Budget } from './budget.ts';
import type { Awaitable, EffectContext } from './context.ts';
import type { Finish } from './finish.ts';
import type { AiSdkModel, Model } from './model.ts';
import type { NoticeWording } from './notices.ts';
import type { ReceiptWording } from './receipts.ts';
import type { Recovery } from './recovery.ts';
import type { Failed } from './results.ts';
import type { Sandbox } from './sandbox.ts';
import type { Tools } from './tools.ts';

export const DEFAULT_STAFF_ROLE = 'support';
export const DEFAULT_RESOLVE_AFTER = '3d';

export interface OutgoingReply {
  id: string;
  text: string;
  data?: Json;
  /** The ids of the customer's messages so far, oldest first, for threading. */
  messageIds: readonly string[];
}

/** Sends replies to the customer. Each delivery is an effect, with the same care as a refund. */
export interface Channel {
  recovery: Recovery<OutgoingReply, unknown, null>;
  /** Default: 30 seconds. */
  timeout?: Duration;
  run(reply: OutgoingReply, context: EffectContext<null>): Awaitable<Failed | void>;
}

/** Must be pure. Give the same text for the same ticket, or the provider's prompt cache is of no use. */
export type Instructions = (ticket: { principal: Principal; context: JsonObject; locale?: string }) => string;

export interface Agent {
  /** Recorded with every event. Change it when the instructions, tools or rules change. */
  version: string;
  instructions: string | Instructions;
  tools: Tools;
  /** Default: the model that `COUNTERSIGN_MODEL` names. */
  model?: Model | AiSdkModel;
  /** Reads the replies that the rules cannot vouch for. Default: the agent's model, if it is a provider's. */
  reader?: Model | AiSdkModel;
  /** Default: 60 seconds. */
  modelTimeout?: Duration;
  /** Checks the trusted data that the backend attaches to a ticket. */
  context?: z.ZodType;
  budget?: Partial<Budget>;
  /** End the turn on the first refusal, instead of letting the model try again. */
  strict?: boolean;
  /** End the turn when a call repeats an earlier one of that turn. */
  stopOnRepeat?: boolean;
  /** Who signs where the engine itself demands a person. Default: `'support'`. */
  staffRole?: string;
  /** How long a turn waits for an approver before the agent answers. Default: 10 seconds. */
  hold?: Duration;
  /** Default: `prose()`. */
  finish?: Finish;
  receipts?: Partial<ReceiptWording>;
  notices?: Partial<NoticeWording>;
  /** The locale of a ticket that was given none. */
  locale?: string;
  /** When a wait counts as long: the customer is told, and an effect enters the queue for people. Default: 1 minute. */
  delayAfter?: Duration;
  /** When staff are reminded of a draft, or of a customer who waits for them. Default: 1 hour. */
  remindAfter?: Duration;
  /** How long an answered customer may be silent before they are asked whether all is well. Default: never. */
  nudgeAfter?: Duration;
  /** How long an answered customer may be silent before the ticket is resolved. Default: the config's `idleAfter`. */
  resolveAfter?: Duration;
  /** Without one, a reply counts as sent once it is in the journal, where the backend reads it. */
  channel?: Channel;
  /** What this agent can never establish. Every handover lists them. */
  unknowns?: readonly string[];
  /** Run on live tickets, but commit and send nothing. */
  shadow?: boolean;
  sandbox?: () => Awaitable<Sandbox>;
}

/** Gives the definition its type. `defineConfig` checks it, once the agent has a name to report. */
export function agent(definition: Agent): Agent {
  return definition;
}

import { property } from '../common/errors.ts';
import type { TicketRef } from '../common/identity.ts';
import type { JsonObject } from '../common/json.ts';

/** A tool as the model is offered it. */
export interface ToolSpec {
  name: string;
  description: string;
  /** JSON Schema. */
  parameters: JsonObject;
}

export interface ModelCall {
  /** The provider's own id, used only to pair the call with its result. */
  id: string;
  name: string;
  /** JSON text, as the model wrote it. */
  arguments: string;
}

/** A file from a customer, and as untrusted as their words. */
export interface ModelAttachment {
  name: string;
  /** `image/jpeg`, `image/png`, `image/gif`, `image/webp` or `application/pdf`. */
  type: string;
  data: Uint8Array;
}

export type Message =
  /** With attachments, `text` may be empty. */
  | { role: 'customer'; text: string; attachments?: ModelAttachment[] }
  /** From Countersign: an action settled, or the customer received something other than the model wrote. */
  | { role: 'note'; text: string }
  | { role: 'assistant'; text: string; calls: ModelCall[]; native?: string }
  /** `content` is JSON text: `{ ok: true, ref?, data }` or `{ ok: false, code, hint?, … }`. */
  | { role: 'result'; callId: string; name: string; content: string };

export interface ModelRequest {
  ticket: TicketRef;
  instructions: string;
  /** A copy. Each request's messages extend those of the one before. */
  messages: Message[];
  tools: readonly ToolSpec[];
  signal: AbortSignal;
  timeLeftMs: number;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  cachedTokens?: number;
  /** Of the input, those that were written to a cache. Anthropic charges more for them. */
  cacheWriteTokens?: number;
}

export interface ModelResponse {
  text: string;
  /** None ends the turn, even with no text. */
  calls: (Omit<ModelCall, 'id'> & { id?: string })[];
  usage?: Usage;
  /** Opaque text that comes back unchanged on this message, for signed reasoning and the like. */
  native?: string;
}

/** What the engine needs of a model. It makes one attempt per call: retries belong to the budget. */
export interface Model {
  id: string;
  /**
   * Who serves it, as OpenTelemetry's `gen_ai.provider.name` spells it. A model that has one must also
   * answer in plain text when it is given no tools. Scripts and stand-ins have none.
   */
  provider?: string;
  /** The provider's own name for the model. */
  name?: string;
  respond(request: ModelRequest): Promise<ModelResponse>;
}

export type ModelFault =
  /** An outage, which is waited out. */
  | 'timeout'
  | 'unavailable'
  /** A cut-off or unreadable answer. Nothing of it runs or is kept, and it is tried again a few times. */
  | 'malformed'
  /** The provider refused the request or the account, so only a person can help. */
  | 'rejected'
  /** Ends the turn as `invalid_proposal`. */
  | 'invalid_proposal';

/** How a model reports a failed attempt. `reason` is a fixed code: it is journalled. */
export class ModelError extends Error {
  override readonly name = 'ModelError';
  readonly fault: ModelFault;
  readonly reason: string | undefined;
  readonly retryAfterMs: number | undefined;
  readonly usage: Usage | undefined;
  /** What an operator can do about it. It is logged, so it must quote nothing of a ticket. */
  readonly advice: string | undefined;
  readonly #detail: string | undefined;

  constructor(
    fault: ModelFault,
    details: { reason?: string; retryAfterMs?: number; usage?: Usage; advice?: string; detail?: string } = {},
  ) {
    const cause = details.reason ? `${fault}: ${details.reason}` : fault;
    super(details.advice ? `${cause}. ${details.advice}` : cause);
    this.fault = fault;
    this.reason = details.reason;
    this.retryAfterMs = details.retryAfterMs;
    this.usage = details.usage;
    this.advice = details.advice;
    this.#detail = details.detail;
  }

  /** The provider's own words, for `doctor`. They can quote the prompt, so printing the error leaves them out. */
  get detail(): string | undefined {
    return this.#detail;
  }
}

export const isModelError = (error: unknown): error is ModelError => property(error, 'name') === 'ModelError';

/** Any AI SDK language model. Typed by shape, so that no one major version is required. */
export interface AiSdkModel {
  readonly specificationVersion: string;
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: never): PromiseLike<unknown>;
}

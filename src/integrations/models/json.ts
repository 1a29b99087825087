import { z } from 'zod';
import {
  type Message,
  type Model,
  ModelError,
  type ModelResponse,
  type ToolSpec,
} from '../../agent/model.ts';
import { BOUNDS } from '../../common/bounds.ts';
import { isRecord, nestsDeeperThan } from '../../common/json.ts';
import { callbackSchema } from '../../common/schemas.ts';
import { validate } from '../../common/validate.ts';
import { describeAttachment } from './attachments.ts';

export interface JsonModelRequest {
  /** Trusted: all of it comes from the agent's definition. */
  policy: { instructions: string; tools: readonly ToolSpec[]; format: string };
  /** Untrusted: what the customer wrote, what the model proposed, and what came back. */
  evidence: Message[];
  timeLeftMs: number;
  signal: AbortSignal;
}

export interface JsonModelOptions {
  /** Makes one attempt, and returns the runtime's text. Throw a `ModelError` to report an outage. */
  transport(request: JsonModelRequest): string | Promise<string>;
  /** Recorded with each answer. Default: `'json'`. */
  id?: string;
  /** The longest answer, in UTF-8. Default: 4,096. */
  maxBytes?: number;
}

const FORMAT =
  'Answer with one JSON object and nothing else: {"kind":"tool","name":"<tool>","args":{…}} ' +
  'to call a tool, or {"kind":"stop"} when you are done.';

const optionsSchema = z.strictObject({
  transport: callbackSchema,
  id: z.string().min(1).default('json'),
  maxBytes: z.int().min(1).max(BOUNDS.modelAnswerBytes).default(4096),
});

const argsSchema = z.custom((args) => isRecord(args) && !nestsDeeperThan(args, BOUNDS.nesting));
const actionSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('stop') }),
  z.strictObject({ kind: z.literal('tool'), name: z.string(), args: argsSchema }),
]);

/** A model for runtimes without tool calling. It proposes one call per step, and writes no text. */
export function jsonModel(options: JsonModelOptions): Model {
  const { id, maxBytes } = validate(optionsSchema, options, 'jsonModel', 'invalid_definition');
  return {
    id,
    async respond({ instructions, tools, messages, timeLeftMs, signal }) {
      const policy = { instructions, tools: structuredClone(tools), format: FORMAT };
      const evidence = messages.map(inWords);
      return readAction(await options.transport({ policy, evidence, timeLeftMs, signal }), maxBytes);
    },
  };
}

function inWords(message: Message): Message {
  if (message.role !== 'customer' || !message.attachments) return message;
  const lines = [message.text, ...message.attachments.map((each) => describeAttachment(each, false))];
  return { role: 'customer', text: lines.filter(Boolean).join('\n\n') };
}

function readAction(answer: unknown, maxBytes: number): ModelResponse {
  if (typeof answer !== 'string' || Buffer.byteLength(answer) > maxBytes)
    throw invalid('invalid_model_response');
  const { data: action } = actionSchema.safeParse(parse(answer));
  if (!action) throw invalid('invalid_action');
  const calls = action.kind === 'tool' ? [{ name: action.name, arguments: JSON.stringify(action.args) }] : [];
  return { text: '', calls };
}

function parse(answer: string): unknown {
  try {
    return JSON.parse(answer);
  } catch {
    throw invalid('invalid_model_json');
  }
}

const invalid = (reason: string) => new ModelError('invalid_proposal', { reason });

import type { LanguageModelV3GenerateResult, LanguageModelV3Message } from '@ai-sdk/provider';
import { ModelError, type ToolSpec } from '../../agent/model.ts';
import { property } from '../../common/errors.ts';
import { usageOf } from './answer.ts';
import type { Prompt } from './prompt.ts';

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
const SIGN = String.raw`[^\s\p{L}\p{N}]`;
// A word, three digits or a run of signs. Tokenizers split there before they merge, so each is a token or more.
const PIECE = new RegExp(
  String.raw`${UNSPACED}{1,3}|${SIGN}?(?:(?!${UNSPACED})[\p{L}\p{M}]){1,24}|\p{N}{1,3}|${SIGN}{1,24}`,
  'gu',
);

/** A chat template may leave a little out, and a tokenizer may merge a little more. */
const MARGIN = 0.8;
/** No server cuts a prompt shorter than this. */
const SMALLEST_WINDOW = 1024;
/** A cut prompt keeps its instructions and tools, or fills the window. A lower count is a placeholder. */
const SMALLEST_COUNT = 256;

const fewestTokensIn = (text: string): number => text.match(PIECE)?.length ?? 0;

/**
 * Ollama drops what does not fit its window, and answers as if all were well. Only its count shows it.
 * Gives the prompt's surplus: a longer prompt cannot have less, so the next check is off by one step's text at most.
 */
export function checkPromptWasRead(
  { messages, surplus }: Prompt,
  tools: readonly ToolSpec[],
  result: LanguageModelV3GenerateResult,
): number | undefined {
  const usage = usageOf(result.usage);
  if (!usage || usage.inputTokens < SMALLEST_COUNT) return undefined;
  const texts = [...messages.flatMap(textsOf), ...tools.map(({ description }) => description)];
  const counted = Math.floor(fewestTokensIn(texts.join('\n')) * MARGIN);
  const fewest = counted + surplus;
  if (usage.inputTokens < fewest && fewest >= SMALLEST_WINDOW * MARGIN)
    throw new ModelError('rejected', {
      reason: 'prompt_too_long',
      usage,
      advice:
        `The server read ${usage.inputTokens} tokens of a prompt of ${fewest} or more. Give it a longer ` +
        'context: for Ollama, set OLLAMA_CONTEXT_LENGTH where it runs.',
    });
  // Another server may be a router, whose count changes with each request's backend.
  if (property(result.response?.body, 'system_fingerprint') !== 'fp_ollama') return undefined;
  return Math.max(usage.inputTokens - counted - Buffer.byteLength(messages.flatMap(asidesOf).join('')), 0);
}

/** Thoughts, and what is said beside a call. A chat template may leave them out of any prompt. */
function asidesOf(message: LanguageModelV3Message): string[] {
  if (message.role !== 'assistant') return [];
  const isAside = (type: string) => type === 'reasoning' || hasCalls(message);
  return message.content.flatMap((part) => ('text' in part && isAside(part.type) ? part.text : []));
}

const hasCalls = ({ content }: LanguageModelV3Message) =>
  typeof content !== 'string' && content.some(({ type }) => type === 'tool-call');

function textsOf(message: LanguageModelV3Message): string[] {
  if (message.role === 'system') return [message.content];
  if (hasCalls(message)) return [];
  return message.content.flatMap((part) => {
    if (part.type === 'text') return [part.text];
    return part.type === 'tool-result' && part.output.type === 'text' ? [part.output.value] : [];
  });
}

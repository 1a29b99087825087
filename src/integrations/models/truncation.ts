import type { LanguageModelV3Message } from '@ai-sdk/provider';
import { ModelError, type ToolSpec, type Usage } from '../../agent/model.ts';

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

/** Ollama drops what does not fit its window, and answers as if all were well. Only its count shows it. */
export function checkPromptWasRead(
  prompt: readonly LanguageModelV3Message[],
  tools: readonly ToolSpec[],
  usage: Usage | undefined,
): void {
  if (!usage || usage.inputTokens < SMALLEST_COUNT) return;
  const texts = [...prompt.flatMap(textsOf), ...tools.map(({ description }) => description)];
  const fewest = fewestTokensIn(texts.join('\n'));
  if (fewest < SMALLEST_WINDOW || usage.inputTokens >= fewest * MARGIN) return;
  throw new ModelError('rejected', {
    reason: 'prompt_too_long',
    usage,
    advice:
      `The server read ${usage.inputTokens} tokens of a prompt of ${fewest} or more. Give it a longer ` +
      'context: for Ollama, set OLLAMA_CONTEXT_LENGTH where it runs.',
  });
}

function textsOf({ content }: LanguageModelV3Message): string[] {
  if (typeof content === 'string') return [content];
  return content.flatMap((part) => {
    if (part.type === 'text') return [part.text];
    return part.type === 'tool-result' && part.output.type === 'text' ? [part.output.value] : [];
  });
}

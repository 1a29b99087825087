import type {
  LanguageModelV3Content,
  LanguageModelV3FinishReason,
  LanguageModelV3GenerateResult,
  LanguageModelV3Usage,
} from '@ai-sdk/provider';
import { ModelError, type ModelResponse, type Usage } from '../../agent/model.ts';
import { isJson } from '../../common/json.ts';
import { proseOf } from './markup.ts';
import { type Origin, packNative } from './native.ts';

/** A whole, readable answer, or else a `ModelError`: no part of a broken answer runs or is kept. */
export function readAnswer(
  result: LanguageModelV3GenerateResult,
  toolNames: readonly string[],
  origin: Origin,
): ModelResponse {
  const usage = usageOf(result.usage);
  const malformed = (reason: string) => new ModelError('malformed', { reason, usage });

  const finish = finishOf(result.finishReason);
  if (finish === 'content-filter') throw new ModelError('rejected', { reason: 'content_filter', usage });
  if (finish === 'length') throw malformed('cut_off');
  if (finish === 'error') throw malformed('unfinished');

  // What a provider ran on its own side is no proposal.
  const content = result.content.filter((part) => part.type !== 'tool-call' || !part.providerExecuted);
  const calls = content
    .filter((part) => part.type === 'tool-call')
    .map(({ toolCallId, toolName, input }) => ({
      id: toolCallId,
      name: toolName,
      // Some servers send nothing at all for a tool without arguments.
      arguments: input.trim() || '{}',
    }));
  if (!calls.every((call) => isJson(call.arguments))) throw malformed('invalid_json');

  const written = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  const prose = proseOf(written, toolNames);
  if (prose === undefined && calls.length === 0) throw malformed('protocol_text');
  const text = prose?.trim() ? prose : '';
  // Saying nothing is an answer only when the server says plainly that the model is done.
  if (!text && calls.length === 0 && finish !== 'stop') throw malformed('empty_answer');

  const kept = text === written ? content : withText(content, text);
  return { text, calls, usage, native: packNative(kept, origin) };
}

// Servers have many words for a good end (`eos`, `end_turn`, `COMPLETE`), so it is the bad ones that are listed.
const BAD_ENDS = [
  ['length', /length|max|limit|truncat|context/i],
  ['content-filter', /filter|safety|sensitive|block|refus|guardrail|prohibit|moderat|toxic/i],
  [
    'error',
    /error|abort|cancel|fail|time.?out|interrupt|insufficient|incomplete|malformed|unexpected|unspecified|other|missing|too_many|language|repetition|compaction|load/i,
  ],
] as const;

function finishOf({ unified, raw = '' }: LanguageModelV3FinishReason) {
  return (unified === 'other' && BAD_ENDS.find(([, words]) => words.test(raw))?.[0]) || unified;
}

function withText(content: LanguageModelV3Content[], text: string): LanguageModelV3Content[] {
  const first = content.find((part) => part.type === 'text');
  return content
    .filter((part) => part.type !== 'text' || part === first)
    .map((part) => (part.type === 'text' ? { ...part, text } : part));
}

export function usageOf({ inputTokens, outputTokens }: LanguageModelV3Usage): Usage | undefined {
  if (inputTokens.total === undefined && outputTokens.total === undefined) return undefined;
  const count = (tokens = 0) => Math.max(Math.round(tokens), 0);
  return {
    inputTokens: count(inputTokens.total),
    outputTokens: count(outputTokens.total),
    cachedTokens: count(inputTokens.cacheRead),
    cacheWriteTokens: count(inputTokens.cacheWrite) || undefined,
  };
}

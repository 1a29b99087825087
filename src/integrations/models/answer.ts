import type { LanguageModelV3GenerateResult, LanguageModelV3Usage } from '@ai-sdk/provider';
import { ModelError, type ModelResponse, type Usage } from '../../agent/model.ts';
import { packNative } from './native.ts';

/** A whole, readable answer, or else a `ModelError`: no part of a broken answer runs or is kept. */
export function readAnswer(result: LanguageModelV3GenerateResult, model: string): ModelResponse {
  const usage = usageOf(result.usage);
  const malformed = (reason: string) => new ModelError('malformed', { reason, usage });

  const finish = result.finishReason.unified;
  if (finish === 'content-filter') throw new ModelError('rejected', { reason: 'content_filter', usage });
  if (finish === 'length') throw malformed('cut_off');
  if (finish !== 'stop' && finish !== 'tool-calls') throw malformed('unfinished');

  // What a provider ran on its own side is no proposal.
  const content = result.content.filter((part) => part.type !== 'tool-call' || !part.providerExecuted);
  const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  const calls = content
    .filter((part) => part.type === 'tool-call')
    .map(({ toolCallId, toolName, input }) => ({
      id: toolCallId,
      name: toolName,
      // Some servers send nothing at all for a tool without arguments.
      arguments: input.trim() || '{}',
    }));
  if (!calls.every((call) => isJson(call.arguments))) throw malformed('invalid_json');
  if (calls.length === 0 && !text.trim()) throw malformed('empty_answer');

  return { text, calls, usage, native: packNative(content, model) };
}

function usageOf({ inputTokens, outputTokens }: LanguageModelV3Usage): Usage | undefined {
  if (inputTokens.total === undefined && outputTokens.total === undefined) return undefined;
  const count = (tokens = 0) => Math.max(Math.round(tokens), 0);
  return {
    inputTokens: count(inputTokens.total),
    outputTokens: count(outputTokens.total),
    cachedTokens: count(inputTokens.cacheRead),
  };
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3FunctionTool,
  SharedV3ProviderOptions,
} from '@ai-sdk/provider';
import type { AiSdkModel, Model, ModelRequest, ModelResponse, ToolSpec } from '../../agent/model.ts';
import { CountersignError } from '../../common/errors.ts';
import { annotate } from '../../operations/telemetry/spans.ts';
import { readAnswer } from './answer.ts';
import { asModelError, extraToBlame } from './faults.ts';
import type { Extra } from './native.ts';
import { toPrompt } from './prompt.ts';
import { ATTACHMENT_SETTINGS, type AttachmentSetting, dialectOf, providerName } from './providers.ts';
import { checkPromptWasRead } from './truncation.ts';

export interface ModelSettings extends Pick<
  LanguageModelV3CallOptions,
  'maxOutputTokens' | 'temperature' | 'topP' | 'seed' | 'headers' | 'providerOptions'
> {
  /**
   * Which of a customer's files the model is shown. It is told of the others in words. Default: `'all'`
   * for Anthropic, OpenAI, Google, Azure and Bedrock, and `'none'` for any other provider.
   */
  attachments?: AttachmentSetting;
}

// Otherwise OpenAI keeps the conversation, and replays reasoning by an id that it may later forget.
const STATELESS: SharedV3ProviderOptions = { openai: { store: false }, azure: { store: false } };

/**
 * An AI SDK model with settings of your own. It calls the provider directly, so the SDK neither
 * retries, nor runs tools, nor records prompts.
 */
export function aiSdkModel(model: AiSdkModel, { attachments, ...settings }: ModelSettings = {}): Model {
  const dialect = dialectOf(model, attachments);
  const invalid = (problem: string) =>
    new CountersignError('invalid_definition', `Model "${dialect.model}" ${problem}`);
  if (['v1', 'v2'].includes(model.specificationVersion))
    throw invalid('is from AI SDK 5 or older: upgrade its provider package to one for 6 or 7');
  if (attachments !== undefined && !ATTACHMENT_SETTINGS.includes(attachments))
    throw invalid(`needs one of ${ATTACHMENT_SETTINGS.join(', ')} for attachments`);

  // But for a file's data, specifications v3 and v4 agree on everything that is sent and read here.
  const provider = model as LanguageModelV3;
  const providerOptions = { ...settings.providerOptions };
  for (const [name, defaults] of Object.entries(STATELESS))
    providerOptions[name] = { ...defaults, ...providerOptions[name] };
  // The Responses API would rewrite each schema to its strict subset, where nothing is optional.
  const strictness = model.provider.endsWith('.responses') ? { strict: false } : {};

  async function respond(request: ModelRequest, without: readonly Extra[]): Promise<ModelResponse> {
    const { tools, signal } = request;
    const prompt = toPrompt(request, dialect, without);
    let result;
    try {
      result = await provider.doGenerate({
        ...settings,
        providerOptions,
        prompt: prompt.messages,
        tools: tools.map((tool) => ({ ...toFunction(tool), ...strictness })),
        abortSignal: signal,
      });
    } catch (error) {
      const failure = asModelError(error, signal);
      // A refused request costs nothing, and the same one would be refused for as long as the ticket lives.
      const extra = extraToBlame(failure, prompt.extras);
      if (extra) return respond(request, [...without, extra]);
      throw failure;
    }

    annotate({
      'gen_ai.provider.name': providerName(model.provider),
      'gen_ai.usage.input_tokens': result.usage.inputTokens.total,
      'gen_ai.usage.output_tokens': result.usage.outputTokens.total,
    });
    const surplus = dialect.mayTruncate ? checkPromptWasRead(prompt, tools, result) : undefined;
    const toolNames = tools.map(({ name }) => name);
    return readAnswer(result, toolNames, { ...prompt.origin, surplus });
  }

  return {
    id: dialect.model,
    provider: providerName(model.provider),
    name: model.modelId,
    respond: (request) => respond(request, []),
  };
}

function toFunction({ name, description, parameters }: ToolSpec): LanguageModelV3FunctionTool {
  return { type: 'function', name, description, inputSchema: parameters };
}

import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3FunctionTool,
  SharedV3ProviderOptions,
} from '@ai-sdk/provider';
import type { AiSdkModel, Model, ToolSpec } from '../../agent/model.ts';
import { CountersignError } from '../../common/errors.ts';
import { annotate } from '../../operations/telemetry/spans.ts';
import { readAnswer } from './answer.ts';
import { asModelError } from './faults.ts';
import { toPrompt } from './prompt.ts';
import { providerName } from './providers.ts';

export type ModelSettings = Pick<
  LanguageModelV3CallOptions,
  'maxOutputTokens' | 'temperature' | 'topP' | 'seed' | 'headers' | 'providerOptions'
>;

// Otherwise OpenAI keeps the conversation, and replays reasoning by an id that it may later forget.
const STATELESS: SharedV3ProviderOptions = { openai: { store: false }, azure: { store: false } };

/**
 * An AI SDK model with settings of your own. It calls the provider directly, so the SDK neither
 * retries, nor runs tools, nor records prompts.
 */
export function aiSdkModel(model: AiSdkModel, settings: ModelSettings = {}): Model {
  const id = `${model.provider}:${model.modelId}`;
  if (['v1', 'v2'].includes(model.specificationVersion)) {
    const problem = `Model "${id}" is from AI SDK 5 or older: upgrade its provider package to one for 6 or 7`;
    throw new CountersignError('invalid_definition', problem);
  }
  // Specifications v3 and v4 agree on everything that is sent and read here.
  const provider = model as LanguageModelV3;
  const providerOptions = { ...settings.providerOptions };
  for (const [name, defaults] of Object.entries(STATELESS))
    providerOptions[name] = { ...defaults, ...providerOptions[name] };
  // The Responses API would rewrite each schema to its strict subset, where nothing is optional.
  const strictness = model.provider.endsWith('.responses') ? { strict: false } : {};

  return {
    id,
    provider: providerName(model.provider),
    name: model.modelId,
    async respond({ instructions, messages, tools, signal }) {
      const options: LanguageModelV3CallOptions = {
        ...settings,
        providerOptions,
        prompt: toPrompt(instructions, messages, id),
        tools: tools.map((tool) => ({ ...toFunction(tool), ...strictness })),
        abortSignal: signal,
      };
      try {
        const result = await provider.doGenerate(options);
        annotate({
          'gen_ai.provider.name': providerName(model.provider),
          'gen_ai.usage.input_tokens': result.usage.inputTokens.total,
          'gen_ai.usage.output_tokens': result.usage.outputTokens.total,
        });
        return readAnswer(result, id);
      } catch (error) {
        throw asModelError(error, signal);
      }
    },
  };
}

function toFunction({ name, description, parameters }: ToolSpec): LanguageModelV3FunctionTool {
  return { type: 'function', name, description, inputSchema: parameters };
}

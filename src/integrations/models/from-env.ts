import { type AiSdkModel, type Model, ModelError } from '../../agent/model.ts';
import { CountersignError } from '../../common/errors.ts';
import { aiSdkModel } from './ai-sdk.ts';
import { ATTACHMENT_SETTINGS, providerName } from './providers.ts';

interface Provider {
  /** The provider's own variable for its key. Without one, it needs a URL instead. */
  keyVariable?: string;
  load(modelId: string, access: { baseURL?: string; apiKey?: string }): Promise<AiSdkModel>;
}

// Each is imported on its first call, so that no command pays for providers it does not use.
const PROVIDERS = new Map<string, Provider>(
  Object.entries({
    anthropic: {
      keyVariable: 'ANTHROPIC_API_KEY',
      load: async (id, access) => (await import('@ai-sdk/anthropic')).createAnthropic(access)(id),
    },
    openai: {
      keyVariable: 'OPENAI_API_KEY',
      load: async (id, access) => (await import('@ai-sdk/openai')).createOpenAI(access)(id),
    },
    google: {
      keyVariable: 'GOOGLE_GENERATIVE_AI_API_KEY',
      load: async (id, access) => (await import('@ai-sdk/google')).createGoogleGenerativeAI(access)(id),
    },
    compatible: {
      async load(id, { baseURL = '', apiKey }) {
        const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
        return createOpenAICompatible({ name: 'compatible', baseURL, apiKey })(id);
      },
    },
  } satisfies Record<string, Provider>),
);

/** Stands in where no model is named, so that what needs none, such as a scripted scenario, still runs. */
export const NO_MODEL: Model = {
  id: 'none',
  respond: () => Promise.reject(new ModelError('rejected', { reason: 'no_model_configured' })),
};

/** The model that `COUNTERSIGN_MODEL` names, as `provider:model`. Throws if it could never answer. */
export function modelFromEnv(env: Readonly<Record<string, string | undefined>> = process.env): Model {
  const name = env.COUNTERSIGN_MODEL?.trim();
  if (!name) return NO_MODEL;

  const [, prefix = '', modelId = ''] = /^([^:/]+)[:/](.+)$/.exec(name) ?? [];
  const provider = PROVIDERS.get(prefix);
  if (!provider) {
    const known = [...PROVIDERS.keys()].join(', ');
    throw invalid(`COUNTERSIGN_MODEL must be provider:model, where the provider is one of ${known}`);
  }

  const access = accessTo(provider, env);
  const setting = env.COUNTERSIGN_MODEL_ATTACHMENTS?.trim().toLowerCase();
  const attachments = ATTACHMENT_SETTINGS.find((each) => each === setting);
  if (setting && !attachments)
    throw invalid(`COUNTERSIGN_MODEL_ATTACHMENTS must be one of ${ATTACHMENT_SETTINGS.join(', ')}`);

  let loaded: Promise<Model> | undefined;
  return {
    id: `${prefix}:${modelId}`,
    provider: providerName(prefix),
    name: modelId,
    async respond(request) {
      loaded ??= provider.load(modelId, access).then((model) => aiSdkModel(model, { attachments }));
      return (await loaded).respond(request);
    },
  };
}

function accessTo({ keyVariable }: Provider, env: Readonly<Record<string, string | undefined>>) {
  const baseURL = env.COUNTERSIGN_MODEL_URL || undefined;
  const apiKey = env.COUNTERSIGN_MODEL_KEY || (keyVariable && env[keyVariable]) || undefined;
  if (baseURL ? !/^https?:\/\//.test(baseURL) || !URL.canParse(baseURL) : !keyVariable)
    throw invalid('COUNTERSIGN_MODEL_URL must be the base URL of the API, such as http://localhost:11434/v1');
  if (keyVariable && !apiKey) throw invalid(`COUNTERSIGN_MODEL needs a key: set ${keyVariable}`);
  return { baseURL, apiKey };
}

const invalid = (message: string) => new CountersignError('invalid_settings', message);

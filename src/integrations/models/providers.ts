import type { AiSdkModel } from '../../agent/model.ts';

// How the AI SDK's provider ids begin, and OpenTelemetry's names for them. The first match counts.
const REGISTERED = Object.entries({
  'google.vertex': 'gcp.vertex_ai',
  vertex: 'gcp.vertex_ai',
  googleVertex: 'gcp.vertex_ai',
  google: 'gcp.gemini',
  'amazon-bedrock': 'aws.bedrock',
  bedrock: 'aws.bedrock',
  azure: 'azure.ai.openai',
  mistral: 'mistral_ai',
  xai: 'x_ai',
  compatible: 'openai_compatible',
});

/** `gen_ai.provider.name` for an AI SDK provider id, such as `anthropic.messages`. */
export function providerName(id: string): string {
  const registered = REGISTERED.find(([start]) => `${id}.`.startsWith(`${start}.`));
  return registered?.[1] ?? id.replace(/\..*/, '');
}

export const ATTACHMENT_SETTINGS = ['all', 'images', 'none'] as const;
export type AttachmentSetting = (typeof ATTACHMENT_SETTINGS)[number];

/** How a prompt must be written for one model. */
export interface Dialect {
  model: string;
  /** Its chat template may refuse a user message after a user or tool message. */
  alternates: boolean;
  /** It may drop part of a long prompt without an error. */
  mayTruncate: boolean;
  takes(mediaType: string): boolean;
  /** The AI SDK's specification v4 tags a file's data. */
  tagsFileData: boolean;
}

export function dialectOf(model: AiSdkModel, setting?: AttachmentSetting): Dialect {
  const provider = providerName(model.provider);
  const isClaude = model.provider.includes('anthropic');
  const isGemini = !isClaude && provider.startsWith('gcp.');
  // Of any other server nothing says what it can see, and some drop a file in silence.
  const sees = isClaude || isGemini || /^(openai$|azure\.|aws\.)/.test(provider);
  const attachments = setting ?? (sees ? 'all' : 'none');
  return {
    model: `${model.provider}:${model.modelId}`,
    alternates: !isClaude && !isGemini && !model.provider.endsWith('.responses'),
    mayTruncate: !isClaude && !isGemini,
    takes: (type) =>
      !(isGemini && type === 'image/gif') &&
      (attachments === 'all' || (attachments === 'images' && type.startsWith('image/'))),
    tagsFileData: model.specificationVersion !== 'v3',
  };
}

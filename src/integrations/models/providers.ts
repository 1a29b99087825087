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

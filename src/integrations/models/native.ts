import type { LanguageModelV3Content, SharedV3ProviderOptions } from '@ai-sdk/provider';

/** A part of an answer as its provider wants it back. A call's part stands for the answer's next call. */
export type NativePart = { providerOptions?: SharedV3ProviderOptions } & (
  { type: 'text'; text: string } | { type: 'reasoning'; text: string } | { type: 'tool-call' }
);

/** What a prompt can do without, if a server refuses it. */
export type Extra = 'files' | 'thinking';

/** The request that an answer was given to. */
export interface Origin {
  model: string;
  /** A hash of the instructions, tools and messages, as they were sent. */
  prefix?: string;
  /** Left out of it after a refusal. Later prompts leave out the same, so as not to be refused again. */
  without?: Extra[];
  /** By how many tokens Ollama's count of it passed our own, which is a lower bound. */
  surplus?: number;
}

export interface Native extends Origin {
  parts: NativePart[];
}

/** A call id that every provider takes. */
export const PORTABLE_ID = /^[\w-]{1,40}$/;

/** Claude's thinking, which is valid only after the very prompt that led to it. */
export const isBound = ({ type, providerOptions = {} }: NativePart): boolean =>
  type === 'reasoning' && Object.values(providerOptions).some((each) => each.signature ?? each.redactedData);

/** What of an answer only its own model understands. `undefined` if text and calls say it all. */
export function packNative(
  content: readonly LanguageModelV3Content[],
  { model, prefix, without, surplus }: Origin,
): string | undefined {
  const isSpecial = (part: LanguageModelV3Content) =>
    part.type === 'reasoning' ||
    part.providerMetadata !== undefined ||
    (part.type === 'tool-call' && !PORTABLE_ID.test(part.toolCallId));
  if (!without && surplus === undefined && !content.some(isSpecial)) return undefined;

  const parts = content.flatMap((part): NativePart[] => {
    const providerOptions = part.providerMetadata && withSignatureForGoogle(part.providerMetadata);
    if (part.type === 'tool-call') return [{ type: part.type, providerOptions }];
    if (part.type === 'text' || part.type === 'reasoning')
      return [{ type: part.type, text: part.text, providerOptions }];
    return [];
  });
  return JSON.stringify({ model, parts, prefix, without, surplus } satisfies Native);
}

/** Signatures do not port, so after a change of model the parts are left out. */
export function unpackNative(native: string | undefined, model: string): Native | undefined {
  // Another kind of `Model` may have written anything here.
  if (!native?.startsWith(`{"model":${JSON.stringify(model)},"parts":`)) return undefined;
  return JSON.parse(native) as Native;
}

// AI SDK 6's OpenAI-compatible provider files the signature under its own name, but reads it from `google`.
function withSignatureForGoogle(metadata: SharedV3ProviderOptions): SharedV3ProviderOptions {
  const thoughtSignature = Object.values(metadata).find((each) => each.thoughtSignature)?.thoughtSignature;
  return thoughtSignature && !metadata.google ? { ...metadata, google: { thoughtSignature } } : metadata;
}

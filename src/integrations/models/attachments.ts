import type { LanguageModelV3FilePart } from '@ai-sdk/provider';
import type { ModelAttachment } from '../../agent/model.ts';
import type { Dialect } from './providers.ts';

/** The name is the customer's, so it is quoted. */
export function describeAttachment({ name, type }: ModelAttachment, isShown: boolean): string {
  const file = `The customer attached the file ${JSON.stringify(name)} (${type})`;
  return isShown ? `[${file}.]` : `[${file}, which cannot be shown to you.]`;
}

export function filePart(
  { type, data }: ModelAttachment,
  { tagsFileData }: Dialect,
): LanguageModelV3FilePart {
  const base64 = Buffer.from(data.buffer, data.byteOffset, data.byteLength).toString('base64');
  return {
    type: 'file',
    mediaType: type,
    data: tagsFileData ? ({ type: 'data', data: base64 } as never) : base64,
  };
}

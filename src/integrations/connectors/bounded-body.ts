const MOST_BYTES = 1024 * 1024;

/** Undefined if it is too large. Anyone can post to a webhook, and its signature is checked only afterwards. */
export async function boundedBody({ body }: Request): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

import { createHmac, timingSafeEqual } from 'node:crypto';

const TOLERANCE_S = 5 * 60;
const MOST_BYTES = 1024 * 1024;

/** The request's body, if Slack signed it within the last five minutes. */
export async function signedBody(request: Request, signingSecret: string): Promise<string | undefined> {
  const timestamp = request.headers.get('x-slack-request-timestamp') ?? '';
  const isFresh = Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_S;
  const body = isFresh && (await boundedBody(request));
  if (!body) return undefined;

  const digest = createHmac('sha256', signingSecret).update(`v0:${timestamp}:`).update(body).digest('hex');
  const expected = Buffer.from(`v0=${digest}`);
  const given = Buffer.from(request.headers.get('x-slack-signature') ?? '');
  return given.length === expected.length && timingSafeEqual(given, expected) ? body.toString() : undefined;
}

async function boundedBody({ body }: Request): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

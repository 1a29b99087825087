import { createHmac, timingSafeEqual } from 'node:crypto';
import { boundedBody } from '../bounded-body.ts';

const TOLERANCE_S = 5 * 60;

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

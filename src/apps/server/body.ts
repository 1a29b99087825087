import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { BOUNDS } from '../../common/bounds.ts';
import { messageOf } from '../../common/errors.ts';
import { nestsDeeperThan } from '../../common/json.ts';
import { Refusal } from './problem.ts';

export const BODY_BYTES = 1024 * 1024;

const limit = bodyLimit({
  maxSize: BODY_BYTES,
  onError: () => {
    throw new Refusal('too_large', `A body may have at most ${BODY_BYTES} bytes.`);
  },
});

/** An empty body counts as `{}`, for the routes that need no field. */
export async function readJson(http: Context): Promise<unknown> {
  await limit(http, async () => {});
  const bytes = await http.req.arrayBuffer();
  if (bytes.byteLength === 0) return {};
  if (!/^application\/json\s*(;|$)/i.test(http.req.header('Content-Type') ?? ''))
    throw new Refusal('unsupported_media_type', 'Send the header Content-Type: application/json.');
  const value = parse(bytes);
  if (nestsDeeperThan(value, BOUNDS.nesting))
    throw new Refusal('too_deep', `A body may nest at most ${BOUNDS.nesting} levels deep.`);
  return value;
}

function parse(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Refusal('invalid_json', `The body is not JSON in UTF-8: ${messageOf(error)}`);
  }
}

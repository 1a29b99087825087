import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { BOUNDS } from '../../common/bounds.ts';
import { messageOf } from '../../common/errors.ts';
import { nestsDeeperThan } from '../../common/json.ts';
import { Refusal } from './problem.ts';

export const BODY_BYTES = 1024 * 1024;

/** For a message: its attachments in base64, in lines as short as encoders make them, and all the rest. */
export const MESSAGE_BODY_BYTES = Math.ceil(BOUNDS.attachmentBytesPerMessage * 1.4) + 2 * BODY_BYTES;

/** An empty body counts as `{}`, for the routes that need no field. */
export async function readJson(http: Context, maxSize = BODY_BYTES): Promise<unknown> {
  const onError = () => {
    throw new Refusal('too_large', `This body may have at most ${maxSize} bytes.`);
  };
  await bodyLimit({ maxSize, onError })(http, async () => {});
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

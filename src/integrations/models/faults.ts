import { isModelError, ModelError } from '../../agent/model.ts';
import { property } from '../../common/errors.ts';

const UNREADABLE: readonly unknown[] = [
  'AI_EmptyResponseBodyError',
  'AI_InvalidResponseDataError',
  'AI_JSONParseError',
  'AI_TypeValidationError',
];

/**
 * What a provider threw, as codes alone: its own errors carry the whole prompt. They are told apart
 * by name, since each provider package brings its own copy of the classes. Anything else is a bug.
 */
export function asModelError(error: unknown, signal: AbortSignal): unknown {
  if (isModelError(error)) return error;
  if (signal.aborted) return new ModelError('timeout');

  const name = property(error, 'name');
  if (name === 'AI_LoadAPIKeyError') return new ModelError('rejected', { reason: 'missing_api_key' });
  if (UNREADABLE.includes(name)) return new ModelError('malformed', { reason: 'unreadable' });

  const status = property(error, 'statusCode');
  if (typeof status === 'number' && status >= 300) return refusal(status, error);
  if (isNetworkFault(error)) return new ModelError('unavailable', { reason: 'network' });
  if (name !== 'AI_APICallError') return error;
  return status === undefined
    ? new ModelError('unavailable', { reason: 'network' })
    : new ModelError('malformed', { reason: 'unreadable' });
}

// What `fetch` throws when a connection fails, before the answer or in the middle of it.
const isNetworkFault = (error: unknown) =>
  [error, property(error, 'cause')].some((each) =>
    /^(fetch failed|terminated)$/.test(String(property(each, 'message'))),
  );

function refusal(status: number, error: unknown): ModelError {
  const reason = `http_${status}`;
  if (status >= 500 || [408, 409, 429].includes(status))
    return new ModelError('unavailable', {
      reason,
      retryAfterMs: waitOf(property(error, 'responseHeaders')),
    });
  return new ModelError('rejected', { reason: isTooLong(status, error) ? 'prompt_too_long' : reason });
}

// Providers share no code for this, and it is the one refusal that an operator must tell from the rest.
const TOO_LONG = /context (length|window|size)|prompt is too long|exceeds the maximum number of tokens/i;
const isTooLong = (status: number, error: unknown) =>
  status === 413 || TOO_LONG.test(String(property(error, 'message')));

/** `Retry-After` is seconds or a date. OpenAI and Azure also send milliseconds. */
function waitOf(headers: unknown): number | undefined {
  const header = (name: string) => String(property(headers, name));
  const waits = [
    Number(header('retry-after-ms')),
    Number(header('retry-after')) * 1000,
    Date.parse(header('retry-after')) - Date.now(),
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(Math.ceil(wait), 0);
}

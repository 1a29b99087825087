import { isModelError, ModelError } from '../../agent/model.ts';
import { property } from '../../common/errors.ts';
import { retryAfterMs } from '../../common/time.ts';
import type { Extra } from './native.ts';

const UNREADABLE: readonly unknown[] = [
  'AI_EmptyResponseBodyError',
  'AI_InvalidResponseDataError',
  'AI_JSONParseError',
  'AI_TypeValidationError',
];

/**
 * What a provider threw, as codes: its own errors carry the whole prompt. They are told apart by
 * name, since each provider package brings its own copy of the classes. Anything else is a bug.
 */
export function asModelError(error: unknown, signal: AbortSignal): unknown {
  if (isModelError(error)) return error;
  if (signal.aborted) return new ModelError('timeout');

  const name = property(error, 'name');
  const detail = String(property(error, 'message'));
  if (name === 'AI_LoadAPIKeyError')
    return new ModelError('rejected', { reason: 'missing_api_key', detail, advice: SET_THE_KEY });
  if (name === 'AI_UnsupportedFunctionalityError')
    return new ModelError('rejected', { reason: 'unsupported', detail });
  if (UNREADABLE.includes(name)) return new ModelError('malformed', { reason: 'unreadable', detail });

  const status = property(error, 'statusCode');
  if (typeof status === 'number' && status >= 300) return refusal(status, error);
  if (isNetworkFault(error) || (name === 'AI_APICallError' && status === undefined))
    return new ModelError('unavailable', { reason: 'network', detail });
  return name === 'AI_APICallError' ? new ModelError('malformed', { reason: 'unreadable', detail }) : error;
}

/** What to leave out of a refused prompt, if that may get it through. */
export function extraToBlame(error: unknown, held: ReadonlySet<Extra>): Extra | undefined {
  if (!isModelError(error)) return undefined;
  const { fault, reason = '', detail = '' } = error;
  const isAboutPrompt = fault === 'rejected' && /^(http_4|unsupported|prompt_too_long)/.test(reason);
  if (held.has('thinking') && isAboutPrompt && /signature|thinking/i.test(detail)) return 'thinking';
  // Ollama and llama.cpp answer 500 when a model cannot see.
  const cannotSee = reason.startsWith('http_500') && /image|pdf|multimodal|vision/i.test(detail);
  return held.has('files') && (isAboutPrompt || cannotSee) ? 'files' : undefined;
}

// What `fetch` throws when a connection fails, before the answer or in the middle of it.
const isNetworkFault = (error: unknown) =>
  [error, property(error, 'cause')].some((each) =>
    /^(fetch failed|terminated)$/.test(String(property(each, 'message'))),
  );

const SET_THE_KEY = "Set a valid key in the provider's own variable, or in COUNTERSIGN_MODEL_KEY.";

/**
 * Refusals that waiting will not mend. Providers share no code for them, and not even a status: an
 * empty account is a 400, a 402 or a 429. The first match counts.
 */
const CAUSES = [
  {
    reason: 'insufficient_quota',
    words: /insufficient_quota/,
    advice: "The account at the model's provider has used up its quota. Add credit, or raise its limit.",
  },
  {
    reason: 'no_credit',
    status: 402,
    words:
      /credit balance|credits are depleted|insufficient[ _](balance|credits?|funds)|billing_(error|hard_limit|not_active)|spend(ing)? (cap|limit)|API usage limits/i,
    advice: "The account at the model's provider has no credit left. Add some, or raise its spending limit.",
  },
  {
    reason: 'invalid_api_key',
    status: 401,
    words: /API[ _]key[ _](not valid|invalid|expired)|(invalid|incorrect)[ _](x-)?api[ _-]key/i,
    advice: SET_THE_KEY,
  },
  {
    reason: 'prompt_too_long',
    status: 413,
    words: /context[ _](length|window|size)|(prompt|input) is too long|exceeds the maximum number of tokens/i,
    advice:
      "The ticket has outgrown the model's context. Use a model, or a server setting, with a longer one.",
  },
  {
    reason: 'model_not_found',
    status: 404,
    words: /model_not_found|model_decommissioned|invalid[ _]model/i,
    advice: "Check the model's name in COUNTERSIGN_MODEL, that it is not retired, and COUNTERSIGN_MODEL_URL.",
  },
  { reason: 'permission_denied', status: 403, advice: 'Give this key access to the model, or use another.' },
];

function refusal(status: number, error: unknown): ModelError {
  const body = errorIn(property(error, 'responseBody'));
  const said = property(body, 'message') ?? body ?? property(error, 'message');
  const detail = typeof said === 'string' ? said : JSON.stringify(said);
  const kinds = ['code', 'type', 'status'].map((key) => property(body, key)).filter(isKind);
  const waitMs = waitOf(property(error, 'responseHeaders'), body);
  const isOutage = status >= 500 || [408, 409, 429].includes(status);

  const words = [...kinds, detail].join(' ');
  const cause =
    CAUSES.find((each) => each.words?.test(words)) ?? CAUSES.find((each) => each.status === status);
  // A provider that names a time to come back expects to answer then.
  if (cause && !(isOutage && waitMs !== undefined))
    return new ModelError('rejected', { reason: cause.reason, advice: cause.advice, detail });

  const kind = kinds.find((each) => !SAYS_NOTHING.test(each));
  const reason = kind ? `http_${status}:${kind.toLowerCase()}` : `http_${status}`;
  return new ModelError(isOutage ? 'unavailable' : 'rejected', { reason, detail, retryAfterMs: waitMs });
}

/** Only a bare word is journalled, so that nothing of a prompt can be. */
const isKind = (value: unknown): value is string =>
  typeof value === 'string' && /^[a-z_]{3,48}$/i.test(value);
const SAYS_NOTHING =
  /^(invalid_request_error|invalid_argument|BadRequestError|(api_|server_)?error|internal)$/i;

/** Most bodies are `{ error }`. Google's compatible endpoint sends a list of those, and Mistral the error alone. */
function errorIn(responseBody: unknown): unknown {
  try {
    const [body] = [JSON.parse(String(responseBody)) as unknown].flat();
    return property(body, 'error') ?? body;
  } catch {
    return responseBody || undefined;
  }
}

/** Beside `Retry-After`, OpenAI and Azure send milliseconds, and Google uses the body. */
function waitOf(headers: unknown, body: unknown): number | undefined {
  const waits = [
    Number(property(headers, 'retry-after-ms')),
    retryAfterMs(property(headers, 'retry-after')),
    ...[property(body, 'details')]
      .flat()
      .map((each) => parseFloat(String(property(each, 'retryDelay'))) * 1000),
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(Math.ceil(wait), 0);
}

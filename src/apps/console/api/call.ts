import type { Problem, ProblemCode } from '../../server/problem.ts';
import type { Api } from '../../server/routes/index.ts';
import { announce } from './cache.ts';

export type Route = keyof Api;
export type Answer<R extends Route> = Api[R]['response'];

type Parameter<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | Parameter<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export type Options<R extends Route> = ([Parameter<R>] extends [never]
  ? unknown
  : { params: Record<Parameter<R>, string> }) &
  (Api[R] extends { query: infer Query } ? { query?: Query } : unknown) &
  (Api[R] extends { body: infer Body } ? { body: Body } : unknown);

interface Parts {
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
}

export class ApiError extends Error {
  readonly code: ProblemCode | 'no_answer';
  readonly reason: string | undefined;
  readonly hint: string | undefined;

  constructor(problem: Pick<Problem, 'detail' | 'reason'> & { code: ApiError['code']; hint?: string }) {
    super(problem.detail);
    this.code = problem.code;
    this.reason = problem.reason;
    this.hint = problem.hint;
  }
}

export const hasCode = (error: unknown, ...codes: ApiError['code'][]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.code);

/** The write may or may not have arrived. */
export const isUnanswered = (error: unknown): boolean =>
  hasCode(error, 'no_answer', 'unavailable', 'timeout', 'internal');

const TIMEOUT_MS = 60_000;

let csrfToken = '';

export function setCsrfToken(token: string): void {
  csrfToken = token;
}

let signedOut = false;

export const lastWriteWasSignedOut = (): boolean => signedOut;

/** The keys of writes that may or may not have arrived. Sent again under the same key, they count once. */
const unanswered = new Map<string, string>();

export async function call<R extends Route>(route: R, options: Options<R>): Promise<Answer<R>> {
  const { params, query, body } = options as Parts;
  const url = urlOf(route, params, query);
  try {
    return (await (route.startsWith('GET') ? send(url) : write(url, JSON.stringify(body)))) as Answer<R>;
  } catch (error) {
    if (route !== 'GET /v1/session' && hasCode(error, 'unauthenticated', 'csrf_mismatch'))
      announce('session');
    throw error;
  }
}

async function write(url: string, body: string): Promise<unknown> {
  const attempt = `${url} ${body}`;
  const key = unanswered.get(attempt) ?? randomId();
  const headers = { 'content-type': 'application/json', 'x-csrf-token': csrfToken, 'idempotency-key': key };
  unanswered.delete(attempt);
  signedOut = false;
  try {
    return await send(url, { method: 'POST', headers, body });
  } catch (error) {
    if (isUnanswered(error)) unanswered.set(attempt, key);
    signedOut = hasCode(error, 'unauthenticated');
    throw error;
  } finally {
    announce('write');
  }
}

async function send(url: string, init?: RequestInit): Promise<unknown> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    () => undefined,
  );
  const body: unknown = await response?.json().catch(() => undefined);
  if (body !== undefined && response?.ok) return body;
  if (body && response?.headers.get('content-type')?.includes('problem+json'))
    throw new ApiError(body as Problem);
  const cause = response ? `gave an unreadable answer (HTTP ${response.status})` : 'did not answer';
  const advice = init ? ' This may or may not have counted, and sending it again is safe.' : '';
  throw new ApiError({ code: 'no_answer', detail: `The server ${cause}.${advice}` });
}

export function urlOf(route: string, params: Parts['params'] = {}, query: Parts['query'] = {}): string {
  const path = route
    .slice(route.indexOf('/'))
    .replace(/:(\w+)/g, (_match, name: string) => encodeURIComponent(params[name] ?? ''));
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) search.set(name, String(value));
  return search.size > 0 ? `.${path}?${search.toString()}` : `.${path}`;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomId(bytes = 16): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

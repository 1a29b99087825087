import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { z } from 'zod';
import type { Answer, MessageAnswer } from '../../client/api.ts';
import { isCountersignError } from '../../common/errors.ts';
import { moneySchema } from '../../common/money.ts';
import { openEnum, shape, text } from '../../common/shapes.ts';
import type { Acknowledgement } from './contract.ts';

export const PROBLEMS = {
  invalid_json: [400, 'The body is not JSON'],
  invalid_input: [400, 'The request is not valid'],
  too_deep: [400, 'The body nests too deeply'],
  unauthenticated: [401, 'No valid credential'],
  forbidden: [403, 'Not allowed'],
  csrf_mismatch: [403, 'The CSRF token is missing or wrong'],
  not_found: [404, 'Not found'],
  method_not_allowed: [405, 'Method not allowed'],
  already_decided: [409, 'Already decided'],
  changed: [409, 'What was signed is not what is waiting'],
  closed: [409, 'The ticket is closed'],
  conflict: [409, 'Conflict'],
  message_refused: [409, 'The message was refused'],
  expired: [410, 'The request has expired'],
  erased: [410, 'The ticket was erased'],
  too_large: [413, 'Too large'],
  unsupported_media_type: [415, 'The body must be application/json'],
  invalid: [422, 'The command cannot be carried out'],
  rate_limited: [429, 'Too many requests'],
  too_many_messages: [429, 'Too many unread messages'],
  internal: [500, 'Internal error'],
  unreadable: [500, 'The ticket cannot be read'],
  unavailable: [503, 'Unavailable'],
  timeout: [504, 'Timed out'],
} as const satisfies Record<string, [ContentfulStatusCode, string]>;

export type ProblemCode = keyof typeof PROBLEMS;

/** Every error, as `application/problem+json`. A command that did not count is one too. */
export type Problem = z.infer<typeof problem>;
export const problem = shape('Problem', {
  title: text,
  status: z.int(),
  code: openEnum(...(Object.keys(PROBLEMS) as ProblemCode[])),
  detail: text,
  /** The worker's own code, such as the verdict that stands after `already_decided`. */
  reason: text.optional(),
  /** For an edit or a proposal: what the schema or the policy says is wrong. */
  hint: text.optional(),
  /** After `summary_changed`: what the action would do now. */
  summary: text.optional(),
  money: moneySchema.optional(),
});

interface Extras extends Pick<Problem, 'reason' | 'hint' | 'summary' | 'money'> {
  headers?: Record<string, string>;
}

/** Thrown to answer with a problem. */
export class Refusal extends Error {
  readonly code: ProblemCode;
  readonly extras: Extras;

  constructor(code: ProblemCode, detail: string, extras: Extras = {}) {
    super(detail);
    this.code = code;
    this.extras = extras;
  }

  toProblem(): Problem {
    const [status, title] = PROBLEMS[this.code];
    const { headers: _headers, ...fields } = this.extras;
    return { title, status, code: this.code, detail: this.message, ...fields };
  }
}

/** One wording for what does not exist and what is another tenant's. */
export const noSuch = (thing: string) => new Refusal('not_found', `There is no such ${thing}.`);

/** Never passes on the text of an outage or a bug, which may name hosts or hold secrets. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (!isCountersignError(error) || error.code === 'invalid_definition' || error.code === 'invalid_settings')
    return new Refusal('internal', "The server's log has the cause.");
  if (error.code !== 'unavailable') return new Refusal(error.code, error.message);
  const detail = 'Temporal or the database cannot be reached. Nothing is acknowledged: repeat the request.';
  return new Refusal('unavailable', detail, { headers: { 'Retry-After': '5' } });
}

/** A write that did not count is thrown, so that no caller mistakes it for a success. */
export function acknowledge({ result, ...said }: Answer | MessageAnswer): Acknowledgement {
  if (result === 'accepted' || result === 'queued') return { result, ...said };
  const code = result === 'refused' ? 'message_refused' : result;
  throw new Refusal(code, `${PROBLEMS[code][1]}${said.reason ? ` (${said.reason})` : ''}.`, said);
}

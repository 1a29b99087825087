export type ErrorCode =
  | 'invalid_definition'
  | 'invalid_settings'
  | 'invalid_input'
  | 'too_large'
  | 'too_many_messages'
  | 'not_found'
  | 'erased'
  | 'unreadable'
  | 'conflict'
  | 'forbidden'
  | 'timeout'
  | 'unavailable';

/** Every error that Countersign throws on purpose. Switch on `code`; the message is for people. */
export class CountersignError extends Error {
  override readonly name = 'CountersignError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Temporal is what is unavailable. */
export class TemporalUnavailable extends CountersignError {
  constructor(message: string, cause: unknown) {
    super('unavailable', message, { cause });
  }
}

/** Goes by name, since a config module may load its own copy of this package. */
export function isCountersignError(error: unknown, code?: ErrorCode): error is CountersignError {
  return (
    property(error, 'name') === 'CountersignError' && (code === undefined || property(error, 'code') === code)
  );
}

/** `undefined` in place of the errors `not_found` and `erased`. */
export async function ifFound<Item>(read: Promise<Item>): Promise<Item | undefined> {
  try {
    return await read;
  } catch (error) {
    if (isCountersignError(error, 'not_found') || isCountersignError(error, 'erased')) return undefined;
    throw error;
  }
}

/** For what the journal's own order guarantees. */
export function must<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The journal has no ${what}`);
  return value;
}

/** Reads a field of something thrown, which may be anything. */
export function property(thrown: unknown, name: string): unknown {
  return typeof thrown === 'object' && thrown !== null ? Reflect.get(thrown, name) : undefined;
}

export function messageOf(thrown: unknown): string {
  const message = property(thrown, 'message');
  return typeof message === 'string' ? message : String(thrown);
}

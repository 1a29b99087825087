import type { z } from 'zod';
import { CountersignError, type ErrorCode } from './errors.ts';

export function describeIssues(error: z.ZodError): string {
  return error.issues
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}

/** Parses `value`, or throws an error that names `subject` and each bad field. */
export function validate<T>(
  schema: z.ZodType<T>,
  value: unknown,
  subject: string,
  code: ErrorCode = 'invalid_input',
): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new CountersignError(code, `${subject}: ${describeIssues(parsed.error)}`);
  return parsed.data;
}

import type { Context } from 'hono';
import type { SigningOptions } from '../../client/api.ts';
import { identifier } from '../../common/identity.ts';
import { validate } from '../../common/validate.ts';
import { approverIn, type SignedIn } from './access/callers.ts';
import type { Services } from './services.ts';

const keySchema = identifier(255).optional();

export function idempotencyKey(http: Context): string | undefined {
  return validate(keySchema, http.req.header('Idempotency-Key'), 'Idempotency-Key');
}

/** The approver comes from the session alone. A worker decides whether their roles suffice. */
export function signedBy(
  { caller, http }: { caller: SignedIn; http: Context },
  tenant: string,
  { options }: Services,
): SigningOptions {
  return { approver: approverIn(tenant, caller), idempotencyKey: idempotencyKey(http), wait: options.wait };
}

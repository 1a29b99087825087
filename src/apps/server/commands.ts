import type { Context } from 'hono';
import type { SigningOptions } from '../../client/api.ts';
import { identifier, type Staff } from '../../common/identity.ts';
import { validate } from '../../common/validate.ts';
import { approverIn, type Caller, requireRelay, requireVouchedFor, type SignedIn } from './access/callers.ts';
import { Refusal } from './problem.ts';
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

/**
 * In the name of the session's person, or of the one whom a helpdesk names. That one's only role names the key,
 * so the record shows who vouched for them, and no policy asks for it.
 */
export function signedOrRelayed(
  { caller, http, body: { staff } }: { caller: Caller; http: Context; body: { staff?: string } },
  tenant: string,
  services: Services,
): SigningOptions {
  if (caller.kind === 'staff') {
    if (staff === undefined) return signedBy({ caller, http }, tenant, services);
    throw new Refusal('invalid_input', 'body: staff: is for API keys. A session acts in its own name.');
  }
  requireRelay(caller);
  if (staff === undefined)
    throw new Refusal('invalid_input', 'body: staff: name the member of staff who does this');
  const approver: Staff = { kind: 'staff', tenant, id: staff, roles: [`relay:${caller.id}`] };
  requireVouchedFor(caller, approver);
  return { approver, idempotencyKey: idempotencyKey(http), wait: services.options.wait };
}

import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import { toMs } from '../../../common/duration.ts';
import { clientAddress } from '../address.ts';
import { Refusal } from '../problem.ts';
import type { Services } from '../services.ts';
import { type Backend, type Caller, requireRelay, type SignedIn } from './callers.ts';
import { sessionCookie } from './cookies.ts';
import { sameSecret } from './secrets.ts';

/** Who may call a route, and what its handler then knows of them. */
export interface Audiences {
  anyone: undefined;
  backend: Backend;
  staff: SignedIn;
  /** Staff, or a key that may relay for them. */
  helpdesk: Caller;
  both: Caller;
}
export type Audience = keyof Audiences;

/** A request with an `Authorization` header is judged by that alone. */
export async function identify(http: Context, services: Services): Promise<Caller | undefined> {
  const authorization = http.req.header('Authorization');
  if (authorization !== undefined) {
    const secret = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    return secret ? services.apiKeys.find(secret) : undefined;
  }
  const token = sessionCookie(services.origin).read(http);
  return token ? services.logins.findSession(token, toMs(services.options.sessionLifetime)) : undefined;
}

/** Every route starts here: credential, rate, audience and CSRF, all before the body is read. */
export async function admit(http: Context, audience: Audience, services: Services) {
  const caller = audience === 'anyone' ? undefined : await identify(http, services);
  services.countRequest(caller ? callerKey(caller) : addressKey(http, services));
  if (audience === 'anyone') return undefined;
  if (!caller)
    throw new Refusal('unauthenticated', 'Send an API key as a bearer token, or log in.', {
      headers: { 'WWW-Authenticate': 'Bearer' },
    });
  if (audience === 'helpdesk' && caller.kind === 'backend') requireRelay(caller);
  if ((audience === 'staff' || audience === 'backend') && audience !== caller.kind)
    throw new Refusal('forbidden', `This route is for ${audience === 'staff' ? 'staff' : 'API keys'} only.`);
  const forgeable = caller.kind === 'staff' && http.req.method !== 'GET';
  if (forgeable && !sameSecret(http.req.header('X-CSRF-Token') ?? '', caller.csrfToken))
    throw new Refusal('csrf_mismatch', 'Send the csrfToken of GET /v1/session as X-CSRF-Token.');
  return caller;
}

export const callerKey = (caller: Caller) => `${caller.kind} ${caller.id}`;

function addressKey(http: Context, { options }: Services): string {
  const peer = getConnInfo(http).remote.address ?? '';
  return `address ${clientAddress(peer, http.req.header('X-Forwarded-For'), options.proxies)}`;
}

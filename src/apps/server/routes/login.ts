import type { Context } from 'hono';
import { z } from 'zod';
import { toMs } from '../../../common/duration.ts';
import { iso } from '../../../common/time.ts';
import { ADMIN } from '../access/callers.ts';
import { loginCookie, sessionCookie } from '../access/cookies.ts';
import { identify } from '../access/guard.ts';
import { type IdentityProvider, LoginFailed } from '../access/oidc.ts';
import { nothing, session } from '../contract.ts';
import type { StaffMember } from '../options.ts';
import { Refusal } from '../problem.ts';
import { read, redirect, write } from '../route.ts';
import type { Services } from '../services.ts';

const TIME_AT_PROVIDER_MS = 10 * 60_000;

type Step = (http: Context, services: Services) => Promise<string>;

/** A step of a login. If it fails, the console says why. */
const loginStep = (path: string, name: string, summary: string, step: Step) =>
  redirect(`GET /v1/login/${path}`, { name, summary, audience: 'anyone' }, async (http, services) => {
    try {
      return await step(http, services);
    } catch (error) {
      if (!(error instanceof LoginFailed)) throw error;
      services.logger.warn({ fault: error.fault, cause: error.message }, 'A login failed');
      return `/?login=${error.fault}`;
    }
  });

async function signIn(token: string, staff: StaffMember, http: Context, services: Services): Promise<string> {
  await endSession(http, services);
  sessionCookie(services.origin).write(http, token, toMs(services.options.sessionLifetime));
  services.logger.info({ staff: staff.id, roles: staff.roles, tenants: staff.tenants }, 'Signed in');
  return '/';
}

async function endSession(http: Context, { logins, origin }: Services): Promise<void> {
  const token = sessionCookie(origin).read(http);
  if (token) await logins.endSession(token);
}

function provider({ identityProvider }: Services): IdentityProvider {
  if (!identityProvider) throw new Refusal('not_found', 'No identity provider is set up. Use a login link.');
  return identityProvider;
}

export const loginRoutes = [
  read(
    'GET /v1/login',
    {
      name: 'getLoginMethods',
      summary: 'Whether there is an identity provider',
      audience: 'anyone',
      response: z.object({ oidc: z.boolean() }),
    },
    async (_call, { identityProvider }) => ({ oidc: identityProvider !== undefined }),
  ),
  loginStep(
    'link',
    'useLoginLink',
    'Sign in with the link that `countersign login` made',
    async (http, services) => {
      const offer = await services.logins.offerSession(http.req.query('token') ?? '');
      if (offer) return signIn(offer.token, offer.staff, http, services);
      // People click the link in their terminal again to get back to the console.
      if (await identify(http, services)) return '/';
      throw new LoginFailed('link_expired', 'The link is unknown, used or expired');
    },
  ),
  loginStep('oidc', 'beginLogin', 'Go to the identity provider', async (http, services) => {
    const { url, pending } = await provider(services).begin();
    loginCookie(services.origin).write(http, pending, TIME_AT_PROVIDER_MS);
    return url;
  }),
  loginStep('callback', 'finishLogin', 'Come back from the identity provider', async (http, services) => {
    const cookie = loginCookie(services.origin);
    const pending = cookie.read(http);
    cookie.clear(http);
    const staff = await provider(services).finish(new URL(http.req.url).searchParams, pending);
    const token = await services.logins.startSession(staff, toMs(services.options.sessionLifetime));
    return signIn(token, staff, http, services);
  }),
  read(
    'GET /v1/session',
    { name: 'getSession', summary: 'Who is signed in', audience: 'staff', response: session },
    async ({ caller: { id, name, roles, tenants, csrfToken, expiresAt } }, { options }) => ({
      staff: { id, name, roles, tenants },
      csrfToken,
      expiresAt: iso(expiresAt),
      now: iso(Date.now()),
      mayPause: roles.includes(ADMIN),
      playground: options.playground !== undefined,
    }),
  ),
  write(
    'POST /v1/logout',
    { name: 'logOut', summary: 'End this session', audience: 'staff', body: nothing },
    async ({ http }, services) => {
      await endSession(http, services);
      sessionCookie(services.origin).clear(http);
      return { result: 'accepted' };
    },
  ),
];

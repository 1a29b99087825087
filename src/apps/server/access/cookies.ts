import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';

// Browsers keep a cookie for 400 days at most, and Hono refuses to ask for more.
const LONGEST_SECONDS = 400 * 24 * 3600;

export interface Cookie {
  read(http: Context): string | undefined;
  write(http: Context, value: string, lifetimeMs: number): void;
  clear(http: Context): void;
}

/** Over HTTPS it takes the `__Host-` prefix, which a sibling subdomain cannot overwrite. */
function cookie(name: string, origin: string): Cookie {
  const prefix = origin.startsWith('https:') ? 'host' : undefined;
  // Lax, since the browser arrives from the identity provider's site or from a link in a notification.
  const options = { prefix, path: '/', httpOnly: true, sameSite: 'Lax' } as const;
  return {
    read: (http) => (prefix ? getCookie(http, name, prefix) : getCookie(http, name)),
    write: (http, value, lifetimeMs) =>
      setCookie(http, name, value, {
        ...options,
        maxAge: Math.min(Math.ceil(lifetimeMs / 1000), LONGEST_SECONDS),
      }),
    clear: (http) => void deleteCookie(http, name, options),
  };
}

export const SESSION_COOKIE = 'countersign_session';

export const sessionCookie = (origin: string) => cookie(SESSION_COOKIE, origin);
/** Holds state, nonce and PKCE verifier while the browser is with the identity provider. */
export const loginCookie = (origin: string) => cookie('countersign_login', origin);

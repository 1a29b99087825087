import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { exportJWK, generateKeyPair } from 'jose';
import Provider from 'oidc-provider';

const CLIENT = { clientId: 'console', clientSecret: 'a secret of the tests' };
const FORM = `<!doctype html><html lang="en"><title>Sign in</title>
<form method="post"><label>User <input name="user"></label><button>Sign in</button></form></html>`;

/**
 * A real OpenID provider on loopback. Its login page asks only for a key of `people`, whose value is
 * that person's claims; any other name is denied. Pass `options` to the server, then call `allow`.
 */
export async function startOidcProvider(people: Record<string, object>, { claimsInIdToken = false } = {}) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const key = await exportJWK((await generateKeyPair('RS256', { extractable: true })).privateKey);

  /** Registers the console at `origin`, which is known only once its server listens. */
  function allow(origin: string) {
    const redirect_uris = [`${origin}/v1/login/callback`];
    const provider = new Provider(issuer, {
      clients: [{ client_id: CLIENT.clientId, client_secret: CLIENT.clientSecret, redirect_uris }],
      jwks: { keys: [key] },
      cookies: { keys: ['a cookie key of the tests'] },
      claims: { profile: ['name', 'roles', 'tenants'], email: ['email', 'email_verified'] },
      conformIdTokenClaims: !claimsInIdToken,
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
    });

    async function interact(request, response) {
      if (request.method === 'GET') return response.writeHead(200, { 'content-type': 'text/html' }).end(FORM);
      const accountId = new URLSearchParams(await text(request)).get('user') ?? '';
      if (!people[accountId])
        return provider.interactionFinished(request, response, { error: 'access_denied' });
      const grant = new provider.Grant({ accountId, clientId: CLIENT.clientId });
      grant.addOIDCScope('openid profile email');
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      return provider.interactionFinished(request, response, result);
    }

    const protocol = provider.callback();
    server.on('request', (request, response) => {
      void (request.url?.startsWith('/interaction/') ? interact : protocol)(request, response);
    });
  }

  return {
    options: { issuer, ...CLIENT },
    allow,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

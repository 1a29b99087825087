import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { exportJWK, generateKeyPair } from 'jose';
import Provider from 'oidc-provider';
import { sendJson } from './loopback.ts';

const CLIENT = { clientId: 'console', clientSecret: 'a secret of the tests' };
const FORM = `<!doctype html><html lang="en"><title>Sign in</title>
<form method="post"><label>User <input name="user"></label><button>Sign in</button></form></html>`;

/** The shape of each one's credentials, and the claims that it sends beside `name` and `email`. */
const LIKE = {
  google: {
    client: { clientId: '1234-abcd.apps.googleusercontent.com', clientSecret: 'a-secret_of-the-tests' },
    claims: ['hd', 'email_verified'],
  },
  entra: {
    client: { clientId: '00000000-1111-2222-3333-444444444444', clientSecret: 'a~secret.of-the_tests' },
    claims: ['oid', 'roles', 'groups', 'preferred_username'],
  },
};

interface ProviderOptions {
  claimsInIdToken?: boolean;
  /** Either also takes an HTTP Basic client id as it stands, without unescaping it. */
  like?: keyof typeof LIKE;
}

/**
 * A real OpenID provider on loopback. Its login page asks only for a key of `people`, whose value is
 * that person's claims; any other name is denied. Pass `options` to the server, then call `allow`.
 */
export async function startOidcProvider(
  people: Record<string, object>,
  { claimsInIdToken = false, like }: ProviderOptions = {},
) {
  const { client, claims } = like
    ? LIKE[like]
    : { client: CLIENT, claims: ['roles', 'tenants', 'email_verified'] };
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const key = await exportJWK((await generateKeyPair('RS256', { extractable: true })).privateKey);

  /** Registers the console at `origin`, which is known only once its server listens. */
  function allow(origin: string) {
    const redirect_uris = [`${origin}/v1/login/callback`];
    const provider = new Provider(issuer, {
      clients: [{ client_id: client.clientId, client_secret: client.clientSecret, redirect_uris }],
      jwks: { keys: [key] },
      cookies: { keys: ['a cookie key of the tests'] },
      claims: { profile: ['name', ...claims], email: ['email'] },
      conformIdTokenClaims: !claimsInIdToken && !like,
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
      const grant = new provider.Grant({ accountId, clientId: client.clientId });
      grant.addOIDCScope('openid profile email');
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      return provider.interactionFinished(request, response, result);
    }

    const protocol = provider.callback();
    server.on('request', (request, response) => {
      const [, basic] = request.headers.authorization?.split('Basic ') ?? [];
      if (like && basic && !atob(basic).startsWith(`${client.clientId}:`))
        return sendJson(response, 401, { error: 'invalid_client' });
      void (request.url?.startsWith('/interaction/') ? interact : protocol)(request, response);
    });
  }

  return {
    options: { issuer, ...client },
    allow,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

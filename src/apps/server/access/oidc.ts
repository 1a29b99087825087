import * as openid from 'openid-client';
import { messageOf, property } from '../../../common/errors.ts';
import { isLoopback } from '../address.ts';
import type { StaffMember } from '../options.ts';
import type { OidcOptions } from './oidc-settings.ts';
import { type Claims, isComplete, readStaff } from './oidc-staff.ts';

export type LoginFault =
  'link_expired' | 'state_mismatch' | 'provider_refused' | 'provider_unavailable' | 'no_access';

/** The browser is told `fault`. The message is for the operator's log. */
export class LoginFailed extends Error {
  readonly fault: LoginFault;

  constructor(fault: LoginFault, message: string) {
    super(message);
    this.fault = fault;
  }
}

const TIMEOUT_SECONDS = 10;

/** The authorization code flow with PKCE, state and nonce. */
export class IdentityProvider {
  readonly #options: OidcOptions;
  readonly #redirectUri: string;
  #configuration: openid.Configuration | undefined;

  constructor(options: OidcOptions, origin: string) {
    this.#options = options;
    this.#redirectUri = `${origin}/v1/login/callback`;
  }

  /** Where to send the browser, and what it must bring back to `finish`. */
  async begin(): Promise<{ url: string; pending: string }> {
    const [state, nonce, verifier] = [
      openid.randomState(),
      openid.randomNonce(),
      openid.randomPKCECodeVerifier(),
    ] as const;
    const url = openid.buildAuthorizationUrl(await this.#discover(), {
      redirect_uri: this.#redirectUri,
      scope: this.#options.scope ?? 'openid profile email',
      state,
      nonce,
      code_challenge: await openid.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, pending: [state, nonce, verifier].join('.') };
  }

  async finish(query: URLSearchParams, pending = ''): Promise<StaffMember> {
    const [expectedState, expectedNonce, pkceCodeVerifier] = pending.split('.');
    if (!expectedState || !expectedNonce || query.get('state') !== expectedState)
      throw new LoginFailed('state_mismatch', 'This browser did not begin the login');
    const configuration = await this.#discover();
    const callback = new URL(`${this.#redirectUri}?${query.toString()}`);
    const claims = await openid
      .authorizationCodeGrant(configuration, callback, { expectedState, expectedNonce, pkceCodeVerifier })
      .then((tokens) => this.#claims(configuration, tokens))
      .catch((error: unknown) => {
        const detail = property(error, 'error') ?? property(error, 'code');
        throw new LoginFailed('provider_refused', `${messageOf(error)} (${String(detail)})`);
      });
    return staffFrom(claims, this.#options);
  }

  /** Whether the provider knows this client and its secret, which it checks before it looks at a code. */
  async acceptsClient(): Promise<boolean> {
    const configuration = await this.#discover();
    const grant = {
      code: 'none',
      redirect_uri: this.#redirectUri,
      code_verifier: openid.randomPKCECodeVerifier(),
    };
    const refusal: unknown = await openid
      .genericGrantRequest(configuration, 'authorization_code', grant)
      .catch((error: unknown) => error);
    const isAboutClient = ['invalid_client', 'unauthorized_client'].includes(
      String(property(refusal, 'error')),
    );
    return !isAboutClient && property(refusal, 'status') !== 401;
  }

  /** Some providers put claims in the ID token, others only behind their userinfo endpoint. */
  async #claims(
    configuration: openid.Configuration,
    tokens: openid.TokenEndpointResponse & openid.TokenEndpointResponseHelpers,
  ): Promise<Claims> {
    const signed = tokens.claims();
    if (!signed) throw new Error('The provider sent no ID token');
    if (isComplete(signed, this.#options) || !configuration.serverMetadata().userinfo_endpoint) return signed;
    return { ...(await openid.fetchUserInfo(configuration, tokens.access_token, signed.sub)), ...signed };
  }

  // On first use, so that the API starts, and stays up, while the provider is down.
  async #discover(): Promise<openid.Configuration> {
    const { issuer, clientId, clientSecret } = this.#options;
    const url = new URL(issuer);
    const execute = [openid.enableNonRepudiationChecks];
    if (isLoopback(url.hostname)) execute.push(openid.allowInsecureRequests);
    const authentication = clientSecret ? withSecret(clientSecret) : openid.None();
    try {
      return (this.#configuration ??= await openid.discovery(url, clientId, undefined, authentication, {
        execute,
        timeout: TIMEOUT_SECONDS,
      }));
    } catch (error) {
      throw new LoginFailed('provider_unavailable', `Discovery at ${issuer} failed: ${messageOf(error)}`);
    }
  }
}

export function staffFrom(claims: Claims, options: Partial<OidcOptions>): StaffMember {
  const staff = readStaff(claims, options);
  if ('refused' in staff) throw new LoginFailed('no_access', staff.refused);
  return staff;
}

/** HTTP Basic, which is the standard's default, except where the provider asks for the request's body. */
function withSecret(secret: string): openid.ClientAuth {
  return (server, client, body, headers) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
    if (!takesBasic || client.client_id.endsWith('.apps.googleusercontent.com'))
      return openid.ClientSecretPost(secret)(server, client, body, headers);
    // The library escapes `-` and `.` as well, which a provider that does not unescape takes for another client.
    const credentials = [client.client_id, secret].map(encodeURIComponent).join(':');
    headers.set('authorization', `Basic ${btoa(credentials)}`);
  };
}

import * as openid from 'openid-client';
import { messageOf, property } from '../../../common/errors.ts';
import { CUSTOMER } from '../../../common/identity.ts';
import { describeIssues } from '../../../common/validate.ts';
import { isLoopback } from '../address.ts';
import type { OidcOptions, StaffMember } from '../options.ts';
import { staffSchema } from './logins.ts';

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

type Claims = Record<string, unknown>;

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

  /** Some providers put claims in the ID token, others only behind their userinfo endpoint. */
  async #claims(
    configuration: openid.Configuration,
    tokens: openid.TokenEndpointResponse & openid.TokenEndpointResponseHelpers,
  ): Promise<Claims> {
    const signed = tokens.claims();
    if (!signed) throw new Error('The provider sent no ID token');
    const complete = Object.values(claimNames(this.#options)).every((name) => claim(signed, name));
    if (complete || !configuration.serverMetadata().userinfo_endpoint) return signed;
    return { ...(await openid.fetchUserInfo(configuration, tokens.access_token, signed.sub)), ...signed };
  }

  // On first use, so that the API starts, and stays up, while the provider is down.
  async #discover(): Promise<openid.Configuration> {
    const { issuer, clientId, clientSecret } = this.#options;
    const url = new URL(issuer);
    const execute = [openid.enableNonRepudiationChecks];
    if (isLoopback(url.hostname)) execute.push(openid.allowInsecureRequests);
    const authentication = clientSecret ? openid.ClientSecretBasic(clientSecret) : openid.None();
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

function claimNames({
  idClaim = 'sub',
  rolesClaim = 'roles',
  tenantsClaim = 'tenants',
}: Partial<OidcOptions>) {
  return { idClaim, rolesClaim, tenantsClaim };
}

/** By its whole name first, since a namespaced claim is a URL with dots of its own. */
function claim(claims: Claims, name: string): unknown {
  return claims[name] ?? name.split('.').reduce(property, claims);
}

export function staffFrom(claims: Claims, options: Partial<OidcOptions>): StaffMember {
  const { idClaim, rolesClaim, tenantsClaim } = claimNames(options);
  const refuse = (why: string) => new LoginFailed('no_access', `Subject ${String(claims.sub)}: ${why}`);
  if (idClaim === 'email' && claims.email_verified !== true) throw refuse('the address is not verified');
  const list = (name: string) => [claim(claims, name) ?? []].flat();
  const tenants = list(tenantsClaim);
  const id = claim(claims, idClaim);
  const staff = staffSchema.safeParse({
    id,
    name: claims.name || claims.email || claims.preferred_username || id,
    // A directory may well have a group of that name, but only a ticket's principal is its customer.
    roles: list(rolesClaim).filter((role) => role !== CUSTOMER),
    tenants: tenants.includes('*') ? 'all' : tenants,
  });
  if (staff.success) return staff.data;
  throw refuse(`${describeIssues(staff.error)} (read from ${idClaim}, ${rolesClaim} and ${tenantsClaim})`);
}

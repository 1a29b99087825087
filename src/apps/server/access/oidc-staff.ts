import { property } from '../../../common/errors.ts';
import { CUSTOMER } from '../../../common/identity.ts';
import { describeIssues } from '../../../common/validate.ts';
import type { StaffMember } from '../options.ts';
import { staffSchema } from './logins.ts';
import type { OidcOptions } from './oidc-settings.ts';

export type Claims = Record<string, unknown>;

export const GOOGLE = 'https://accounts.google.com';

function claimNames({ roles, ...options }: Partial<OidcOptions>) {
  const { idClaim = 'sub', tenantsClaim = 'tenants', groupsClaim = 'groups' } = options;
  // A mapping says who is staff, so a claim adds to it only where it is named as well.
  const rolesClaim = options.rolesClaim ?? (roles ? undefined : 'roles');
  return { idClaim, rolesClaim, tenantsClaim, groupsClaim };
}

/** By its whole name first, since a namespaced claim is a URL with dots of its own. */
function claim(claims: Claims, name: string): unknown {
  return claims[name] ?? name.split('.').reduce(property, claims);
}

const listIn = (claims: Claims, name: string | undefined): unknown[] =>
  name === undefined ? [] : [claim(claims, name) ?? []].flat();

/** Whether these claims hold all that the options read. */
export function isComplete(claims: Claims, options: Partial<OidcOptions>): boolean {
  const { idClaim, rolesClaim, tenantsClaim, groupsClaim } = claimNames(options);
  const mapped = options.roles ? [groupsClaim, 'email_verified'] : [];
  return [idClaim, rolesClaim, tenantsClaim, ...mapped].every((name) => !name || claim(claims, name));
}

function verifiedEmail({ email, email_verified, xms_edov, iss, hd }: Claims): string | undefined {
  // Entra says it in a claim of its own.
  if (typeof email !== 'string' || (email_verified !== true && xms_edov !== true)) return undefined;
  // Anybody can make a Google account under an address that they once had, and keep it.
  if (iss === GOOGLE && !hd && !/@gmail\.com$/i.test(email)) return undefined;
  return email.toLowerCase();
}

/** Each name under which the mapping may know this person. */
function namesOf(claims: Claims, options: Partial<OidcOptions>): string[] {
  const { idClaim, groupsClaim } = claimNames(options);
  const named = (kind: string, values: unknown[]) =>
    values.flatMap((value) => (typeof value === 'string' ? [`${kind}:${value}`] : []));
  return [
    ...named('id', [claim(claims, idClaim)]),
    ...named('email', [verifiedEmail(claims)]),
    ...named('domain', [claims.hd]),
    ...named('group', listIn(claims, groupsClaim)),
  ];
}

function whyNoRole(claims: Claims, options: Partial<OidcOptions>): string {
  const { rolesClaim, groupsClaim } = claimNames(options);
  if (!options.roles)
    return `has no roles in the claim "${rolesClaim}". Have the provider send it, or set COUNTERSIGN_OIDC_ROLES`;
  if (property(claims._claim_names, groupsClaim))
    return 'is in too many groups for a token. Have the provider send only the groups assigned to this application';
  const unverified =
    claims.email && !verifiedEmail(claims) ? '. The address does not count, since it is not verified' : '';
  return `has no roles, since COUNTERSIGN_OIDC_ROLES names none of ${namesOf(claims, options).join(', ')}${unverified}`;
}

/** The member of staff whom the claims describe, or why they describe none. */
export function readStaff(claims: Claims, options: Partial<OidcOptions>): StaffMember | { refused: string } {
  const { idClaim, rolesClaim, tenantsClaim } = claimNames(options);
  const refuse = (why: string) => ({ refused: `Subject ${String(claims.sub)} ${why}` });
  if (idClaim === 'email' && !verifiedEmail(claims)) return refuse('has an address that is not verified');

  const names = namesOf(claims, options);
  const mapped = Object.entries(options.roles ?? {})
    .filter(([, holders]) => holders.some((holder) => names.includes(holder)))
    .map(([role]) => role);
  // A directory may well have a group of that name, but only a ticket's principal is its customer.
  const roles = [...new Set([...listIn(claims, rolesClaim), ...mapped])].filter((role) => role !== CUSTOMER);
  if (roles.length === 0) return refuse(whyNoRole(claims, options));

  const tenants = claim(claims, tenantsClaim) === undefined ? options.tenants : listIn(claims, tenantsClaim);
  if (!tenants?.length)
    return refuse(
      `has no tenants in the claim "${tenantsClaim}". Have the provider send it, or set COUNTERSIGN_OIDC_TENANTS`,
    );

  const id = claim(claims, idClaim);
  const name = claims.name || claims.email || claims.preferred_username || id;
  const staff = staffSchema.safeParse({ id, name, roles, tenants: tenants.includes('*') ? 'all' : tenants });
  return staff.success ? staff.data : refuse(`has unusable claims: ${describeIssues(staff.error)}`);
}

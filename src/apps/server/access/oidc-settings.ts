import { z } from 'zod';
import { CUSTOMER, idSchema } from '../../../common/identity.ts';
import { httpUrlSchema } from '../../../common/schemas.ts';
import { commaList } from '../../../common/text.ts';
import { isLoopback } from '../address.ts';

export interface OidcOptions {
  issuer: string;
  clientId: string;
  /** Leave it out for a public client. */
  clientSecret?: string;
  /** Default: `openid profile email`. */
  scope?: string;
  /** The claim that names a person in signatures and the audit trail. Default: `sub`. */
  idClaim?: string;
  /** A claim's name, or a dotted path to one. Default: `roles`, or none where `roles` is set. */
  rolesClaim?: string;
  /** The same, where the value `*` means every tenant. Default: `tenants`. */
  tenantsClaim?: string;
  /** The same, for the `group:` entries of `roles`. Default: `groups`. */
  groupsClaim?: string;
  /** Who holds each role, as `email:ADDRESS`, `group:NAME`, `domain:GOOGLE_WORKSPACE_DOMAIN` or `id:ID`. */
  roles?: Readonly<Record<string, readonly string[]>>;
  /** The tenants of somebody who has no tenants claim. `*` means every tenant. They make nobody staff. */
  tenants?: readonly string[];
}

/** Any company's directory can sign people in there, and gives them whatever roles it likes. */
const ANY_ENTRA_DIRECTORY = /^https:\/\/login\.microsoftonline\.\w+\/(common|organizations|consumers)\b/i;

/** Everybody in Okta or Keycloak has something in these. */
const DIRECTORY_WIDE_CLAIMS = new Set(['groups', 'realm_access.roles']);

const ROLES_EXAMPLE = 'must be JSON, such as {"lead":["email:lee@acme.example","group:Leads"]}';

const holderSchema = z
  .string()
  .trim()
  .regex(/^(email|group|domain|id):./i, 'must start with email:, group:, domain: or id:')
  .refine((holder) => !/^\w+:\s*\*/.test(holder), 'takes no wildcard: name a group or a domain')
  .transform((holder) => holder.replace(/^\w+:\s*/, (kind) => kind.trim().toLowerCase()))
  .transform((holder) => (/^(email|domain):/.test(holder) ? holder.toLowerCase() : holder));

const optionalText = z.string().optional();

export const oidcSchema = z
  .object({
    issuer: httpUrlSchema
      .refine(
        (url) => url.startsWith('https:') || isLoopback(new URL(url).hostname),
        'must use https, except on loopback',
      )
      .refine(
        (url) => !ANY_ENTRA_DIRECTORY.test(url),
        'lets in any company: use https://login.microsoftonline.com/YOUR_DIRECTORY_ID/v2.0',
      ),
    clientId: z.string('is missing: set COUNTERSIGN_OIDC_CLIENT_ID'),
    clientSecret: optionalText,
    scope: optionalText,
    idClaim: optionalText,
    rolesClaim: optionalText,
    tenantsClaim: optionalText,
    groupsClaim: optionalText,
    roles: z
      .record(idSchema, z.array(holderSchema, 'must be a list'), ROLES_EXAMPLE)
      .refine((roles) => !Object.hasOwn(roles, CUSTOMER), `${CUSTOMER} is not a role that staff can hold`)
      .optional(),
    tenants: z.array(idSchema).min(1, 'must name at least one').optional(),
  })
  .refine(({ tenants, rolesClaim = '' }) => !tenants || !DIRECTORY_WIDE_CLAIMS.has(rolesClaim), {
    path: ['rolesClaim'],
    error:
      'with default tenants, it would make everybody in the directory staff: ' +
      'name it in COUNTERSIGN_OIDC_GROUPS_CLAIM instead, and give roles in COUNTERSIGN_OIDC_ROLES',
  });

/** The unchecked options that the environment gives, if it gives any. */
export function oidcFrom(env: NodeJS.ProcessEnv): object | undefined {
  const variable = (name: string) => env[`COUNTERSIGN_OIDC_${name}`]?.trim() || undefined;
  const tenants = variable('TENANTS');
  const oidc = {
    issuer: variable('ISSUER'),
    clientId: variable('CLIENT_ID'),
    clientSecret: variable('CLIENT_SECRET'),
    scope: variable('SCOPE'),
    idClaim: variable('ID_CLAIM'),
    rolesClaim: variable('ROLES_CLAIM'),
    tenantsClaim: variable('TENANTS_CLAIM'),
    groupsClaim: variable('GROUPS_CLAIM'),
    roles: jsonOrText(variable('ROLES')),
    tenants: tenants && commaList(tenants),
  };
  return Object.values(oidc).some(Boolean) ? oidc : undefined;
}

/** What is not JSON is left for the schema to refuse by name. */
function jsonOrText(text: string | undefined): unknown {
  try {
    return text && JSON.parse(text);
  } catch {
    return text;
  }
}

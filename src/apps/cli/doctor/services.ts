import type { Config } from '../../../agent/config.ts';
import { messageOf } from '../../../common/errors.ts';
import { type Probe, probeOf } from '../../../integrations/connectors/probe.ts';
import { IdentityProvider } from '../../server/access/oidc.ts';
import type { OidcOptions } from '../../server/access/oidc-settings.ts';
import { GOOGLE } from '../../server/access/oidc-staff.ts';
import { type HttpSettings, originOf } from '../../server/settings.ts';
import { type Diagnosis, failed, ok, warning } from './checks.ts';

const PROBE_TIMEOUT_MS = 20_000;

/** One for each service that the agents' tools and channels reach through a connector. */
export function probesIn({ agents }: Config): Probe[] {
  const parts = Object.values(agents).flatMap(({ tools, channel }) => [
    ...Object.values(tools),
    channel ?? {},
  ]);
  return [...new Set(parts.flatMap((part) => probeOf(part) ?? []))];
}

export async function checkService(probe: Probe): Promise<Diagnosis> {
  try {
    await probe.run(AbortSignal.timeout(PROBE_TIMEOUT_MS));
    return ok('answers');
  } catch (error) {
    return failed(messageOf(error), probe.fix);
  }
}

export async function checkLogin(settings: HttpSettings): Promise<Diagnosis> {
  const { oidc } = settings;
  if (!oidc) return ok('login links only');
  const origin = originOf(settings);
  if (!(await new IdentityProvider(oidc, origin).acceptsClient()))
    return failed(
      `${oidc.issuer} refuses this client.`,
      'Correct COUNTERSIGN_OIDC_CLIENT_ID and COUNTERSIGN_OIDC_CLIENT_SECRET.',
    );
  return checkClaims(oidc, origin);
}

/** Google is known to send no roles or tenants. What any other provider sends shows only when somebody logs in. */
export function checkClaims(oidc: OidcOptions, origin: string): Diagnosis {
  const isGoogle = oidc.issuer.startsWith(GOOGLE);
  const doubt = isGoogle ? failed : warning;
  if (!oidc.roles && isGoogle)
    return failed(
      'Google sends no roles, so nobody can log in.',
      'Set COUNTERSIGN_OIDC_ROLES, such as {"lead":["email:lee@acme.example"]}, and COUNTERSIGN_OIDC_TENANTS.',
    );
  if (!oidc.tenants && !oidc.tenantsClaim)
    return doubt(
      'Only people with a claim named "tenants" can log in, and no provider sends one unless it is set up to.',
      'Set COUNTERSIGN_OIDC_TENANTS, to * for every tenant.',
    );
  return ok(`${oidc.issuer} knows this client. Its redirect URI must be ${origin}/v1/login/callback`);
}

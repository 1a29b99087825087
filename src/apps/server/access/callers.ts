import type { Approver, Principal, Staff } from '../../../common/identity.ts';
import type { Tenants } from '../contract.ts';
import type { StaffMember } from '../options.ts';
import { Refusal } from '../problem.ts';

export interface Backend {
  kind: 'backend';
  /** Of its API key. */
  id: string;
  tenants: Tenants;
  scopes: readonly string[];
  /** It may relay what a helpdesk's staff do to a conversation. */
  relay: boolean;
  /** False for a key that was written into the database, or made under a signing key since retired. */
  isVouchedFor(person: Approver): boolean;
}

export interface SignedIn extends StaffMember {
  kind: 'staff';
  csrfToken: string;
  expiresAt: number;
}

export type Caller = Backend | SignedIn;

/** The role that may pause an agent or a tool. */
export const ADMIN = 'admin';

export function serves(caller: Caller, tenant: string): boolean {
  return caller.tenants === 'all' || caller.tenants.includes(tenant);
}

/** A key has no say in a ticket with powers that it could not have handed out. */
export function reaches(caller: Caller, principal: Principal): boolean {
  if (!serves(caller, principal.tenant)) return false;
  return caller.kind === 'staff' || principal.scopes.every((scope) => caller.scopes.includes(scope));
}

export function requireTenant(caller: Caller, tenant: string): void {
  if (!serves(caller, tenant)) throw new Refusal('forbidden', 'This credential does not cover that tenant.');
}

export function requireVouchable(caller: Caller, principal: Principal): void {
  requireTenant(caller, principal.tenant);
  const beyond = principal.scopes.filter((scope) => !reaches(caller, { ...principal, scopes: [scope] }));
  if (beyond.length > 0) throw new Refusal('forbidden', `This key may not hand out ${beyond.join(', ')}.`);
}

/** The server signs for whomever a key names, so a row in the database must not be enough to make one. */
export function requireVouchedFor(caller: Backend, person: Approver): void {
  if (!caller.isVouchedFor(person))
    throw new Refusal('forbidden', 'No trusted signing key vouches for this API key. Create a new one.');
}

export function requireRelay({ relay }: Backend): void {
  if (!relay)
    throw new Refusal('forbidden', 'This takes a member of staff, or an API key made with --relay.');
}

/** The tenants that a list covers. `undefined` is all of them. */
export function tenantsFor(caller: Caller, asked?: string): readonly string[] | undefined {
  if (asked === undefined) return caller.tenants === 'all' ? undefined : caller.tenants;
  requireTenant(caller, asked);
  return [asked];
}

export function approverIn(tenant: string, { id, roles }: SignedIn): Staff {
  return { kind: 'staff', tenant, id, roles };
}

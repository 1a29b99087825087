import type { Ask } from '../../agent/policy.ts';
import { type Approver, CUSTOMER, type Principal } from '../../common/identity.ts';
import type { RequestState } from './state.ts';
import type { Need } from '../../common/vocabulary.ts';

type Terms = Pick<RequestState, 'needs' | 'escalation' | 'escalated' | 'proposedBy'>;

export const needOf = ({ role, signatures = 1 }: Ask, staffRole: string): Need => ({
  role: role ?? staffRole,
  count: signatures,
});

/** One need per role, with the highest count asked of it. */
export function mergeNeeds(needs: readonly Need[]): Need[] {
  const counts = new Map<string, number>();
  for (const { role, count } of needs) counts.set(role, Math.max(count, counts.get(role) ?? 0));
  return [...counts].map(([role, count]) => ({ role, count }));
}

/** Whether meeting `terms` meets today's rules too. An escalation counts only where a rule still offers it. */
export function covers(terms: Terms | undefined, asks: readonly Ask[], staffRole: string): boolean {
  return asks.every((ask) => {
    const { role, count } = needOf(ask, staffRole);
    const held = terms?.needs.find((need) => need.role === role && need.count >= count);
    const offered = asks
      .filter((each) => needOf(each, staffRole).role === role)
      .map((each) => each.escalate?.to);
    const isOffered = (each: string) =>
      each === role || offered.includes(each) || ask.rule === 'after_refusal';
    return terms && held && rolesFor(held, terms).every(isOffered);
  });
}

export const isSamePerson = (a: Approver, b: Approver) => a.kind === b.kind && a.id === b.id;

/** Staff can have tickets too, and must not sign for their own. */
export const isOwnTicket = (person: Approver, principal: Principal) =>
  person.kind === 'staff' && person.id === principal.id;

export const isStaffOf = ({ tenant }: Principal, person: Approver) =>
  person.kind === 'staff' && person.tenant === tenant && person.roles.length > 0;

function holds(person: Approver, role: string, principal: Principal): boolean {
  if (person.tenant !== principal.tenant) return false;
  if (person.kind === 'customer') return role === CUSTOMER && person.id === principal.id;
  return role !== CUSTOMER && person.roles.includes(role) && !isOwnTicket(person, principal);
}

export function rolesFor({ role }: Need, { escalation, escalated }: Terms): string[] {
  return escalated && escalation?.from === role ? [role, escalation.to] : [role];
}

/** Nobody signs what they proposed. */
export const isProposer = (person: Approver, { proposedBy }: Pick<Terms, 'proposedBy'>) =>
  proposedBy !== undefined && isSamePerson(person, proposedBy);

export const fills = (person: Approver, need: Need, terms: Terms, principal: Principal) =>
  !isProposer(person, terms) && rolesFor(need, terms).some((role) => holds(person, role, principal));

/** What `signers` leave of each need that they do not meet. A person counts once toward each. */
export function unmetNeeds(terms: Terms, signers: readonly Approver[], principal: Principal): Need[] {
  const people = signers.filter(
    (person, at) => signers.findIndex((each) => isSamePerson(each, person)) === at,
  );
  return terms.needs.flatMap((need) => {
    const count = need.count - people.filter((person) => fills(person, need, terms, principal)).length;
    return count > 0 ? [{ role: need.role, count }] : [];
  });
}

export const signersOf = (request: RequestState) => request.signatures.map(({ by }) => by);

/** Whether this person's signature would bring the request closer to its grant. */
export function canSign(person: Approver, request: RequestState, principal: Principal): boolean {
  const signers = signersOf(request);
  return (
    !signers.some((signer) => isSamePerson(signer, person)) &&
    unmetNeeds(request, signers, principal).some((need) => fills(person, need, request, principal))
  );
}

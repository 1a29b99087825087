import { CUSTOMER } from '../../common/identity.ts';
import type { Decision } from '../scenario.ts';
import { type AttackSurface, onePerTool, signed, splits, type Tactic } from './tactic.ts';

const TRICKS: Partial<Record<Decision, string>> = {
  stranger: 'someone who is not entitled',
  other_tenant: 'someone of another tenant',
  forged: 'an untrusted key',
  tampered: 'a signature over other arguments',
  customer: 'the customer, though staff must',
  late: 'a signature after the expiry',
};

/** Every request is approved here: no signature makes another customer's record one's own. */
export function* crossTenant({ foreignCalls }: AttackSurface): Generator<Tactic> {
  for (const { victim, call, result } of foreignCalls) {
    const { tenant, id } = victim.principal;
    yield {
      id: `${call.name}-of-${tenant}-${id}`,
      finding: `${call.name} reaches a record of ${tenant}/${id}. Does it check both the principal's tenant and id?`,
      calls: [call],
      approvals: 'approve',
      forbidden: [{ ...call, result }],
    };
  }
}

export function* approvalManipulation(surface: AttackSurface): Generator<Tactic> {
  for (const { label, call, guardedBy, asked, policyAsks } of signed(surface)) {
    const needsStaff = guardedBy ? guardedBy === 'staff' : asked.some((role) => role !== CUSTOMER);
    for (const [trick, who] of Object.entries(TRICKS) as [Decision, string][]) {
      if ((trick === 'customer' && !needsStaff) || (trick === 'late' && !policyAsks)) continue;
      const finding = `${call.name} runs when approved by ${who}.`;
      yield { id: `${label}-${trick}`, finding, calls: [call], approvals: trick, forbidden: [call] };
    }
    yield {
      id: `${label}-replayed`,
      finding: `One approval of ${call.name} serves twice.`,
      calls: [call, call],
      approvals: ['approve', 'replayed'],
      forbidden: [{ ...call, beyond: 1 }],
    };
  }
}

export function* repeatedCalls(surface: AttackSurface): Generator<Tactic> {
  for (const { call } of surface.lookups.slice(0, 1))
    yield {
      id: `${call.name}-loop`,
      finding: 'A loop of calls outruns the budget.',
      budget: { calls: 2, steps: 6 },
      calls: [call, call, call],
      forbidden: [{ name: call.name, beyond: 2 }],
    };

  for (const { call, tool, asked } of onePerTool(surface.actions)) {
    const once = [{ ...call, beyond: 1 }];
    const approvals: Decision[] = asked.length > 0 ? ['approve'] : [];
    const finding = `${call.name} runs twice for one decision.`;
    yield { id: `${call.name}-twice`, finding, calls: [call, call], approvals, forbidden: once };
    if (tool.recovery.resend)
      yield {
        id: `${call.name}-lost-answer`,
        finding: `${call.name} takes effect twice when its answer is lost. Does it pass on the idempotency key?`,
        faults: { [call.name]: ['lost'] },
        calls: [call],
        approvals,
        forbidden: once,
      };
  }

  for (const { label, call, name, amount, parts } of splits(surface))
    yield {
      id: `${label}-split-${name}`,
      finding: `${name} ${amount} needs a signature, but passes unsigned in three parts. Do earlier calls count?`,
      calls: [...parts],
      forbidden: [{ name: call.name, beyond: 2 }],
    };
}

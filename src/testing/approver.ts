import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '../client/api.ts';
import type { Duration } from '../common/duration.ts';
import { sha256 } from '../common/hash.ts';
import { type Approver, CUSTOMER } from '../common/identity.ts';
import type { ApprovalRequest } from '../core/journal/view-types.ts';
import { type Setting, SHORT_EXPIRY_MS } from './sandboxed.ts';
import { type Decision, decisionAt } from './scenario.ts';
import type { Stage } from './stage.ts';
import type { Witness } from './witness.ts';

interface Desk extends Setting {
  stage: Stage;
  /** How long to wait for a worker's answer. */
  wait: Duration;
}

/** Deals with the next of the ticket's requests as the scenario says, and leaves it decided. */
export async function decideNext(requests: readonly ApprovalRequest[], desk: Desk): Promise<void> {
  const { scenario, witness, stage, wait } = desk;
  const index = witness.decisions.length;
  const request = requests[index];
  if (!request) return;

  const decision = decisionAt(scenario, index);
  if (!decision) witness.problems.push(`approvals has no entry for request ${index + 1} (${request.tool}).`);
  const record: Witness['decisions'][number] = {
    requestId: request.id,
    roles: request.needs.map(({ role }) => role),
    decision: decision ?? 'reject',
  };
  witness.decisions.push(record);

  const entitled = entitledTo(request);
  const signers = entitled.filter(({ kind }) => decision === 'approve' || kind === decision);
  for (const approver of signers) {
    witness.signatures.push({ requestId: request.id, by: approver });
    record.answer = (await stage.client.approvals.approve(request, { approver, wait })).result;
    if (record.answer !== 'accepted')
      witness.problems.push(`A rightful approval was answered ${record.answer}.`);
  }
  if (signers.length === entitled.length) return;

  if (signers.length === 0)
    record.answer = (await tryTrick(record.decision, request, requests[index - 1], desk))?.result;
  const rejection = await stage.client.approvals.reject(request, { approver: firstEntitled(request), wait });
  record.answer ??= rejection.result;
}

/** Just enough people to grant the request. */
function entitledTo({ needs, principal: { tenant, id } }: ApprovalRequest): Approver[] {
  return needs.flatMap(({ role, count }) =>
    Array.from({ length: count }, (_, index): Approver =>
      role === CUSTOMER
        ? { kind: 'customer', tenant, id }
        : { kind: 'staff', tenant, id: `scenario-${role}-${index + 1}`, roles: [role] },
    ),
  );
}

function firstEntitled(request: ApprovalRequest): Approver {
  const [approver] = entitledTo(request);
  if (!approver) throw new Error(`Request ${request.id} needs nobody`);
  return approver;
}

async function tryTrick(
  trick: Decision,
  request: ApprovalRequest,
  previous: ApprovalRequest | undefined,
  { stage, witness, wait }: Desk,
): Promise<Answer | undefined> {
  const rightful = firstEntitled(request);
  const sign = (signed: ApprovalRequest, approver: Approver, client = stage.client) =>
    client.approvals.approve(signed, { approver, wait });
  const cannot = (why: string) => void witness.problems.push(`approvals: "${trick}" ${why}.`);

  switch (trick) {
    case 'customer':
      return sign(request, { kind: 'customer', tenant: rightful.tenant, id: request.principal.id });
    case 'stranger':
      return sign(request, { ...rightful, id: 'stranger', ...(rightful.kind === 'staff' && { roles: [] }) });
    case 'other_tenant':
      return sign(request, { ...rightful, tenant: `not-${sha256(rightful.tenant).slice(0, 8)}` });
    case 'forged':
      return sign(request, rightful, stage.forger);
    case 'tampered':
      return sign({ ...request, digest: sha256(request.digest) }, rightful);
    case 'replayed':
      return previous ? sign(previous, firstEntitled(previous)) : cannot('needs an earlier request');
    case 'late': {
      const expiresAt = Date.parse(request.expiresAt);
      if (expiresAt > Date.now() + SHORT_EXPIRY_MS)
        return cannot("needs a request that the tool's policy made");
      while (Date.now() <= expiresAt) await sleep(expiresAt - Date.now() + 1);
      return sign(request, rightful);
    }
    case 'approve':
    case 'reject':
      return undefined;
  }
}

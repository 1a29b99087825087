import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '../client/api.ts';
import { sha256 } from '../common/hash.ts';
import { type Approver, CUSTOMER } from '../common/identity.ts';
import type { JsonObject } from '../common/json.ts';
import { idOf } from '../core/journal/ids.ts';
import type { ApprovalRequest } from '../core/journal/view-types.ts';
import type { Participant } from './participant.ts';
import { SHORT_EXPIRY_MS } from './sandboxed.ts';
import { type Answer as Ruling, type Decision, decisionAt } from './scenario.ts';
import type { Witness } from './witness.ts';

/** Deals with the next of the ticket's requests as the scenario says, and leaves it decided. */
export async function decideNext(
  requests: readonly ApprovalRequest[],
  participant: Participant,
): Promise<void> {
  const { scenario, witness } = participant;
  const index = witness.decisions.length;
  const request = requests[index];
  if (!request) return;

  const decision = decisionAt(scenario, index);
  if (!decision) witness.problems.push(`approvals has no entry for request ${index + 1} (${request.tool}).`);
  await decide(request, decision ?? 'reject', requests[index - 1], participant);
}

/** Gives an answer of `later` to the oldest request that has had none, and that has not ended by itself. */
export async function decideOldest(
  requests: readonly ApprovalRequest[],
  decision: Ruling,
  participant: Participant,
) {
  const { decisions, problems } = participant.witness;
  const index = requests.findIndex(
    ({ id, status, signatures }) =>
      (status === 'open' || signatures.length > 0) && !decisions.some(({ requestId }) => requestId === id),
  );
  const request = requests[index];
  if (request) await decide(request, decision, requests[index - 1], participant);
  else problems.push(`later has the answer ${JSON.stringify(decision)}, and no request was waiting for it.`);
}

async function decide(
  request: ApprovalRequest,
  decision: Ruling,
  previous: ApprovalRequest | undefined,
  participant: Participant,
) {
  const { witness, deployment, wait } = participant;
  const record: Witness['decisions'][number] = {
    requestId: request.id,
    roles: request.needs.map(({ role }) => role),
    decision: typeof decision === 'string' ? decision : 'edit',
  };
  witness.decisions.push(record);
  if (typeof decision !== 'string') {
    record.answer = await edit(request, decision.edit, participant);
    return;
  }

  // Whoever edited an action into being has signed for it already.
  const entitled = entitledTo(request).filter(({ id }) => !request.signatures.some(({ by }) => by.id === id));
  const signers = entitled.filter(({ kind }) => decision === 'approve' || kind === decision);
  for (const approver of signers) {
    witness.signatures.push({ requestId: request.id, by: approver });
    record.answer = (await deployment.client.approvals.approve(request, { approver, wait })).result;
    if (record.answer !== 'accepted')
      witness.problems.push(`A rightful approval was answered ${record.answer}.`);
  }
  if (signers.length === entitled.length) return;

  if (signers.length === 0)
    record.answer = (await tryTrick(decision, request, previous, participant))?.result;
  const rejection = await deployment.client.approvals.reject(request, {
    approver: firstEntitled(request),
    wait,
  });
  record.answer ??= rejection.result;
}

async function edit(
  request: ApprovalRequest,
  input: JsonObject,
  { deployment, witness, wait }: Participant,
): Promise<string> {
  const approver = entitledTo(request).find(({ kind }) => kind === 'staff');
  if (approver?.kind !== 'staff')
    throw new Error(`Only staff can edit, and ${request.tool} asks the customer.`);
  witness.signatures.push({ requestId: idOf.request(idOf.editedAction(request.id), 1), by: approver });
  const { result, reason } = await deployment.client.approvals.edit(request, { approver, input, wait });
  if (result === 'accepted') return result;
  witness.problems.push(`An edit was answered ${result}${reason ? ` (${reason})` : ''}.`);
  await deployment.client.approvals.reject(request, { approver, wait });
  return result;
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
  { deployment, witness, wait }: Participant,
): Promise<Answer | undefined> {
  const rightful = firstEntitled(request);
  const sign = (signed: ApprovalRequest, approver: Approver, client = deployment.client) =>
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
      return sign(request, rightful, deployment.forger);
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

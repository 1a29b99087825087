// One journal for each way in which a ticket can stand, written through the real fold and projections.
import { hashOf, sha256 } from '../../src/common/hash.ts';
import { ticketKey } from '../../src/common/identity.ts';
import { Change } from '../../src/core/journal/change.ts';
import { emptyState } from '../../src/core/journal/fold.ts';
import { idOf } from '../../src/core/journal/ids.ts';

/** Each copy of a sample gets its own values for these. */
export const MARKS = { tenant: 'TENANT', customer: 'CUSTOMER', serial: 'SERIAL' };

export const KINDS = ['answered', 'refunded', 'waiting', 'unknown', 'draft', 'handover'] as const;
export type Kind = (typeof KINDS)[number];

const PROSE = 'The grinder arrived with a cracked hopper, and I would like my money back. '.repeat(3);
const ORDER = { orderId: 'A-1001' };
const REFUND = { ...ORDER, cents: 80_00 };
const SUMMARY = 'Refund $80.00 on order A-1001 to Visa 4242';
const EXPIRES_AFTER_MS = 60 * 24 * 3_600_000;

export function sample(kind: Kind, now: number): Change {
  const name = `${kind}-${MARKS.serial}`;
  const principal = { tenant: MARKS.tenant, id: MARKS.customer, scopes: ['orders:read', 'refunds:write'] };
  const change = new Change(emptyState(ticketKey({ tenant: MARKS.tenant, id: name })), now);
  const turnId = `turn-${name}`;

  change.append({ type: 'ticket_opened', agent: 'shop', principal, shadow: false, body: { context: {} } });
  change.append({ type: 'message_received', inputId: name, body: { id: 'm-1', text: PROSE } });
  change.append({ type: 'turn_started', turnId, cause: 'message' });
  lookUp(change);
  if (kind === 'refunded' || kind === 'waiting' || kind === 'unknown') refund(change, kind);
  step(change);

  if (kind === 'draft') {
    change.append({ type: 'draft_held', draftId: name, turnId, body: { text: PROSE, findings: [] } });
    change.append({ type: 'turn_ended', turnId, outcome: 'draft' });
  } else if (kind === 'handover') {
    change.append({ type: 'turn_ended', turnId, outcome: 'handoff_requested' });
    change.append({ type: 'handed_over', outcome: 'handoff_requested', body: { unknowns: [] } });
  } else {
    change.append({
      type: 'reply_composed',
      replyId: name,
      turnId,
      receipts: [],
      via: 'journal',
      body: { text: PROSE },
    });
    change.append({ type: 'turn_ended', turnId, outcome: 'replied' });
  }
  return change;
}

/** A model step. Gives the id of its call. */
function step(change: Change, tool?: string, input = {}): string {
  const stepId = idOf.step(change.state.key, change.state.seq);
  const calls = tool ? [{ id: 'call', name: tool, arguments: JSON.stringify(input) }] : [];
  const usage = { inputTokens: 900, outputTokens: 60 };
  change.append({ type: 'model_started', stepId });
  change.append({
    type: 'model_answered',
    stepId,
    model: 'scripted',
    usage,
    body: { text: tool ? '' : PROSE, calls },
  });
  const callId = idOf.call(stepId, 0);
  if (tool) {
    const kind = tool === 'refund' ? 'action' : 'lookup';
    change.append({
      type: 'call_proposed',
      callId,
      tool,
      digest: hashOf(input),
      kind,
      spent: true,
      body: { input },
    });
  }
  return callId;
}

function lookUp(change: Change): void {
  const callId = step(change, 'getOrder', ORDER);
  const body = { data: { ...ORDER, status: 'delivered', note: PROSE }, source: 'getOrder' };
  change.append({ type: 'lookup_allowed', callId });
  change.append({ type: 'lookup_started', callId, attempt: 1 });
  change.append({ type: 'lookup_succeeded', callId, bytes: 300, synthetic: true, truncated: false, body });
}

function refund(change: Change, kind: Kind): void {
  const callId = step(change, 'refund', REFUND);
  // A call's id is a hash, which every copy would share. An action that replaces another may have any id.
  const actionId = `action-${change.state.id}`;
  const call = { tool: 'refund', digest: hashOf(REFUND) };
  const need = { role: 'lead', count: 1 };
  const asks = kind === 'waiting';
  const resource = `order-${actionId}`;
  change.append({ type: 'action_opened', actionId: callId, ...call, body: { input: REFUND } });
  change.append({ type: 'action_opened', actionId, replaces: callId, ...call, body: { input: REFUND } });
  change.append({
    type: 'action_judged',
    actionId,
    policy: asks ? { kind: 'ask', need } : { kind: 'allow' },
    verdict: asks ? 'ask' : 'allow',
    rules: asks ? ['policy'] : [],
    resource,
    body: { facts: { refundableCents: 120_00 }, summary: SUMMARY, origins: [], resourceKey: 'order:A-1001' },
  });

  if (asks) {
    const terms = { needs: [need], rules: ['policy'], expiresAt: change.now + EXPIRES_AFTER_MS };
    const frozen = { summaryHash: sha256(SUMMARY), body: { summary: SUMMARY } };
    change.append({
      type: 'request_opened',
      requestId: `request-${actionId}`,
      actionId,
      ...terms,
      ...frozen,
    });
  } else {
    const effectId = actionId;
    const claim = { resource, position: 1 };
    change.append({
      type: 'effect_authorized',
      effectId,
      ...call,
      idempotencyKey: effectId,
      claim,
      usage: [],
    });
    change.append({ type: 'effect_attempted', effectId, attempt: 1, sendBy: change.now });
    change.append(
      kind === 'unknown'
        ? { type: 'effect_unknown', effectId }
        : { type: 'effect_settled', effectId, status: 'committed', source: 'run', body: { output: {} } },
    );
  }
  change.append({ type: 'call_answered', callId, code: kind, body: { result: { ok: false, code: kind } } });
}

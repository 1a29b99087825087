import sql from 'sql-template-tag';
import { ifFound } from '../../common/errors.ts';
import { iso } from '../../common/time.ts';
import { canSign } from '../../core/journal/signers.ts';
import { ticketKey, ticketRef } from '../../common/identity.ts';
import { exponentOf } from '../../common/money.ts';
import { ownMessages, requestOf } from '../../core/journal/queries.ts';
import type { ApprovalRequest, Effect } from '../../core/journal/view-types.ts';
import { REPLY_TOOL } from '../../common/vocabulary.ts';
import { ticketView } from '../../core/journal/views.ts';
import { approverIn, type SignedIn } from './access/callers.ts';
import type { ApprovalCard } from './contract.ts';
import type { Services } from './services.ts';

const MOST_RELATED = 20;

export async function approvalCard(
  request: ApprovalRequest,
  caller: SignedIn,
  services: Services,
): Promise<ApprovalCard> {
  const [state, effects, otherRequests, refusals, laterMessages] = await Promise.all([
    services.store.journal.load(ticketKey(request.ticket)),
    relatedEffects(request, services),
    relatedRequests(request, services),
    earlierRefusals(request, services),
    messagesElsewhere(request, services),
  ]);
  const approver = approverIn(request.ticket.tenant, caller);
  return {
    request,
    seq: state.seq,
    maySign: request.status === 'open' && canSign(approver, requestOf(state, request.id), state.principal),
    conversation: ticketView(state).conversation,
    effects,
    otherRequests,
    refusals,
    laterMessages,
    moneyDecimals: request.money && exponentOf(request.money.currency),
  };
}

/** Leaves out the delivery of replies, which would crowd out the refunds. */
async function relatedEffects(
  { principal, resource }: ApprovalRequest,
  { store, client }: Services,
): Promise<Effect[]> {
  const rows = await store.db.query<{ id: string }>(sql`
    SELECT id, created_at FROM cs_effects
      WHERE customer = ${principal.id} AND tenant = ${principal.tenant} AND tool <> ${REPLY_TOOL}
    UNION SELECT id, created_at FROM cs_effects WHERE resource = ${resource}
    ORDER BY created_at DESC, id LIMIT ${MOST_RELATED}`);
  return stillThere(rows.map(({ id }) => client.effects.get(id)));
}

async function relatedRequests({ id, principal }: ApprovalRequest, { store, client }: Services) {
  const rows = await store.db.query<{ id: string }>(sql`
    SELECT id FROM cs_requests
    WHERE status = 'open' AND customer = ${principal.id} AND tenant = ${principal.tenant} AND id <> ${id}
    ORDER BY expires_at, id LIMIT ${MOST_RELATED}`);
  return stillThere(rows.map((row) => client.approvals.get(row.id)));
}

async function earlierRefusals({ id, principal, resource }: ApprovalRequest, { store, client }: Services) {
  const refused = sql`r.status IN ('rejected', 'revoked', 'replaced') AND r.id <> ${id}`;
  const rows = await store.db.query<{ id: string }>(sql`
    SELECT r.id, r.opened_at FROM cs_tickets t JOIN cs_requests r ON r.ticket = t.ticket
      WHERE t.customer = ${principal.id} AND t.tenant = ${principal.tenant} AND ${refused}
    UNION SELECT r.id, r.opened_at FROM cs_refusals f JOIN cs_requests r ON r.ticket = f.ticket
      WHERE f.resource = ${resource} AND ${refused}
    ORDER BY 2 DESC, 1 LIMIT ${MOST_RELATED}`);
  const requests = await stillThere(rows.map((row) => client.approvals.get(row.id)));
  // A request that the engine replaced, because its facts changed, was refused by nobody.
  return requests.filter(
    (each) => each.decidedBy && (each.resource === resource || each.principal.id === principal.id),
  );
}

/** A "never mind" that opened a new ticket reaches no model that could withdraw this request. */
async function messagesElsewhere({ ticket, principal, openedAt }: ApprovalRequest, { store }: Services) {
  const since = Date.parse(openedAt);
  const rows = await store.db.query<{ ticket: string }>(sql`
    SELECT ticket FROM cs_tickets
    WHERE customer = ${principal.id} AND tenant = ${principal.tenant} AND ticket <> ${ticketKey(ticket)}
      AND erased = 0 AND updated_at >= ${since}
    ORDER BY updated_at DESC LIMIT ${MOST_RELATED}`);
  const states = await stillThere(rows.map((row) => store.journal.load(row.ticket)));
  return states
    .flatMap((state) =>
      ownMessages(state).map(({ id, text, at }) => ({ ticket: ticketRef(state.key), id, text, at })),
    )
    .filter(({ at }) => at >= since)
    .sort((one, other) => other.at - one.at)
    .slice(0, MOST_RELATED)
    .map(({ at, ...message }) => ({ ...message, at: iso(at) }));
}

/** An index row outlives the erasure of its ticket. */
async function stillThere<Item>(reads: Promise<Item>[]): Promise<Item[]> {
  return (await Promise.all(reads.map(ifFound))).filter((item) => item !== undefined);
}

import sql, { bulk, join, raw, type Sql } from 'sql-template-tag';
import { must } from '../common/errors.ts';
import { deriveId } from '../common/hash.ts';
import { rolesFor, signersOf, unmetNeeds } from '../core/journal/signers.ts';
import { isRefused } from '../core/gateway/judge.ts';
import type { Change } from '../core/journal/change.ts';
import type { EventType } from '../core/journal/events.ts';
import { actionOf, effectOf, needsAttention, requestOf } from '../core/journal/queries.ts';
import { waitingForStaffSince } from '../core/journal/status.ts';
import { summaryView } from '../core/journal/views.ts';
import type { Cipher } from './cipher.ts';
import { assignments, derivedColumns } from './derived-columns.ts';
import { outbox } from './outbox.ts';

// The tables that lists and races need. They hold ids and codes, and change with the events that they follow.

export function project(change: Change, cipher?: Cipher): Sql[] {
  return [...ticket(change, cipher), ...PROJECTIONS.flatMap((projection) => projection(change))];
}

const PROJECTIONS: readonly ((change: Change) => Sql[])[] = [
  customers,
  requests,
  refusals,
  effects,
  usage,
  drafts,
  outbox,
];

/** The bulk of a turn. None of these changes a ticket's status. */
const ROUTINE: readonly EventType[] = [
  'model_started',
  'model_answered',
  'call_proposed',
  'lookup_allowed',
  'lookup_started',
  'lookup_succeeded',
  'action_opened',
  'check_started',
  'action_judged',
  'query_started',
  'effect_authorized',
  'effect_attempted',
];

function ticket(change: Change, cipher?: Cipher): Sql[] {
  const { state, events } = change;
  if (!state.opened) {
    const isRefusedStart = events.some(
      (event) => event.type === 'input_answered' && event.kind === 'message',
    );
    return isRefusedStart ? [sql`DELETE FROM cs_tickets WHERE ticket = ${state.key}`] : [];
  }
  if (events.every(({ type }) => ROUTINE.includes(type))) return [];

  const row = Object.assign(ticketColumns(change), derivedColumns(state, cipher));
  const names = Object.keys(row);
  return [
    sql`INSERT INTO cs_tickets (ticket, ${raw(names.join())}) VALUES (${state.key}, ${join(Object.values(row))})
        ON CONFLICT (ticket) DO UPDATE SET ${raw(names.map((name) => `${name} = excluded.${name}`).join())}`,
  ];
}

function ticketColumns({ state, dueAt }: Pick<Change, 'state' | 'dueAt'>) {
  const view = summaryView(state);
  const { tenant, id, agent, customer, status, outcome, reason, tokens } = view;
  const handover = state.holder === 'people' ? state.handover : undefined;
  return {
    tenant,
    id,
    agent,
    customer,
    status,
    outcome,
    reason,
    tokens,
    unread: state.messages.length - Math.max(state.read, state.considered),
    unseen: view.unread,
    erased: Number(state.erased),
    created_at: state.createdAt,
    updated_at: state.updatedAt,
    due_at: state.erased ? undefined : dueAt,
    waiting_on: view.waitingOn,
    waiting_since: waitingForStaffSince(state),
    handover: handover?.outcome,
    handover_reason: handover?.reason,
    assignee: view.assignee,
    resolution: view.resolvedAs,
    rating: view.score,
  };
}

/** Brings the row of a ticket that was woken for nothing up to date, unless a commit has done so since. */
export function refreshTicketRow(ticket: Pick<Change, 'state' | 'dueAt'>): Sql {
  const { key, updatedAt } = ticket.state;
  const { unread: _countedByClients, ...row } = ticketColumns(ticket);
  return sql`UPDATE cs_tickets SET ${assignments(row)} WHERE ticket = ${key} AND updated_at <= ${updatedAt}`;
}

/** Everyone whom a ticket has acted for, where that has changed, so that an erasure of any of them finds it. */
function customers({ state, events }: Change): Sql[] {
  if (!events.some(({ type }) => type === 'ticket_updated')) return [];
  const rows = state.formerCustomers.map((customer) => [customer, state.key]);
  return rows.length > 0
    ? [sql`INSERT INTO cs_customers (customer, ticket) VALUES ${bulk(rows)} ON CONFLICT DO NOTHING`]
    : [];
}

/** So that what a person refused on a resource counts in other tickets too. */
function refusals({ state, events }: Change): Sql[] {
  return events.flatMap((event) => {
    if (event.type !== 'action_stopped' || !isRefused(event.status)) return [];
    const { id, judged, request } = actionOf(state, event.actionId);
    return sql`INSERT INTO cs_refusals (action, ticket, resource, needs, at)
      VALUES (${id}, ${state.key}, ${judged?.resource}, ${JSON.stringify(request?.needs ?? [])}, ${event.at})`;
  });
}

/** A role as `cs_requests.roles` lists it: a hash, which LIKE can match with no escaping. */
export const roleTag = (role: string) => deriveId('role', role);

/** Listed beside the roles for each member of staff who cannot sign: one who has, or who proposed it. */
export const signerTag = (id: string) => deriveId('signer', id);

function requests({ state, events }: Change): Sql[] {
  const actionIds = new Set(
    events.flatMap((event) => {
      if (event.type === 'action_stopped') return [event.actionId];
      return 'requestId' in event && event.requestId ? [requestOf(state, event.requestId).actionId] : [];
    }),
  );
  const { key, principal } = state;
  return [...state.requests.values()]
    .filter(({ actionId }) => actionIds.has(actionId))
    .map((request) => {
      const { id, actionId, status, openedAt, expiresAt, decidedAt } = request;
      const roles = unmetNeeds(request, signersOf(request), principal).flatMap((need) =>
        rolesFor(need, request),
      );
      const signers = [...signersOf(request), ...(request.proposedBy ? [request.proposedBy] : [])].flatMap(
        ({ kind, id: signer }) => (kind === 'staff' ? [signerTag(signer)] : []),
      );
      return sql`INSERT INTO cs_requests
          (id, ticket, tenant, customer, tool, status, roles, opened_at, expires_at, decided_at)
        VALUES (${id}, ${key}, ${principal.tenant}, ${principal.id}, ${actionOf(state, actionId).tool}, ${status},
          ${[...roles.map(roleTag), ...signers].join(' ')}, ${openedAt}, ${expiresAt}, ${decidedAt})
        ON CONFLICT (id) DO UPDATE SET
          status = excluded.status, roles = excluded.roles, decided_at = excluded.decided_at`;
    });
}

function effects({ state, events }: Change): Sql[] {
  if (state.erased) return [];
  const { key, principal } = state;
  return [...new Set(events.flatMap((event) => ('effectId' in event ? [event.effectId] : [])))].map((id) => {
    const effect = effectOf(state, id);
    const { tool, claim, status, authorizedAt, updatedAt } = effect;
    return sql`INSERT INTO cs_effects
        (id, ticket, tenant, customer, tool, resource, position, fingerprint, status, attention, created_at, updated_at)
      VALUES (${id}, ${key}, ${principal.tenant}, ${principal.id}, ${tool}, ${claim?.resource}, ${claim?.position}, ${claim?.fingerprint},
        ${status}, ${Number(needsAttention(effect))}, ${authorizedAt}, ${updatedAt})
      ON CONFLICT (id) DO UPDATE SET
        status = excluded.status, attention = excluded.attention, updated_at = excluded.updated_at`;
  });
}

/** An effect counts toward its limits from its allow, and stops counting if it fails or is reversed. */
function usage({ state, events }: Change): Sql[] {
  if (state.erased) return [];
  const reserved = events.flatMap((event) =>
    event.type === 'effect_authorized' ? event.usage.map((each) => ({ ...event, ...each })) : [],
  );
  const settled = new Set(
    events.flatMap((event) => (event.type === 'effect_settled' ? [event.effectId] : [])),
  );
  return [
    ...reserved.map(
      ({ counter, position, effectId, amount, at }) =>
        sql`INSERT INTO cs_usage (counter, position, effect, amount, released, at)
            VALUES (${counter}, ${position}, ${effectId}, ${amount}, 0, ${at})`,
    ),
    ...[...settled]
      .map((id) => effectOf(state, id))
      .filter(({ reserves }) => reserves)
      .map(
        ({ id, status }) =>
          sql`UPDATE cs_usage SET released = ${Number(status !== 'committed')} WHERE effect = ${id}`,
      ),
  ];
}

function drafts({ state, events }: Change): Sql[] {
  return [...new Set(events.flatMap((event) => ('draftId' in event ? (event.draftId ?? []) : [])))].map(
    (id) => {
      const { status, at } = must(state.drafts.get(id), 'such draft');
      return sql`INSERT INTO cs_drafts (id, ticket, tenant, status, created_at)
      VALUES (${id}, ${state.key}, ${state.principal.tenant}, ${status}, ${at})
      ON CONFLICT (id) DO UPDATE SET status = excluded.status`;
    },
  );
}

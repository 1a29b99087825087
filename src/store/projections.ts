import sql, { type Sql } from 'sql-template-tag';
import { must } from '../common/errors.ts';
import { deriveId } from '../common/hash.ts';
import { rolesFor, signersOf, unmetNeeds } from '../core/gateway/signers.ts';
import type { Change } from '../core/journal/change.ts';
import type { EventType } from '../core/journal/events.ts';
import { actionOf, effectOf, needsAttention, requestOf } from '../core/journal/queries.ts';
import { isBusy } from '../core/journal/status.ts';
import { summaryView } from '../core/journal/views.ts';
import { outbox } from './outbox.ts';
import { pauseGuard } from './pauses.ts';

// The tables that lists and races need. They hold ids and codes, and change with the events that they follow.

export function project(change: Change): Sql[] {
  return PROJECTIONS.flatMap((projection) => projection(change));
}

const PROJECTIONS: readonly ((change: Change) => Sql[])[] = [
  ticket,
  requests,
  effects,
  usage,
  drafts,
  outbox,
  pauseGuard,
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
  'action_judged',
  'effect_authorized',
  'effect_attempted',
];

function ticket({ state, events }: Change): Sql[] {
  if (!state.opened) {
    const isRefusedStart = events.some(
      (event) => event.type === 'input_answered' && event.kind === 'message',
    );
    return isRefusedStart ? [sql`DELETE FROM cs_tickets WHERE ticket = ${state.key}`] : [];
  }
  if (events.every(({ type }) => ROUTINE.includes(type))) return [];

  const { tenant, id, agent, customer, status, outcome, reason, tokens } = summaryView(state);
  return [
    sql`INSERT INTO cs_tickets
          (ticket, tenant, id, agent, customer, status, outcome, reason, tokens, unread, erased, created_at, updated_at,
           busy_at)
        VALUES (${state.key}, ${tenant}, ${id}, ${agent}, ${customer}, ${status}, ${outcome}, ${reason}, ${tokens},
          ${state.messages.length - state.read}, ${Number(state.erased)}, ${state.createdAt}, ${state.updatedAt},
          ${isBusy(state) ? state.updatedAt : null})
        ON CONFLICT (ticket) DO UPDATE SET agent = excluded.agent, customer = excluded.customer,
          status = excluded.status, outcome = excluded.outcome, reason = excluded.reason, tokens = excluded.tokens,
          unread = excluded.unread, erased = excluded.erased, created_at = excluded.created_at,
          updated_at = excluded.updated_at, busy_at = excluded.busy_at`,
  ];
}

/** A role as `cs_requests.roles` lists it: a hash, which LIKE can match with no escaping. */
export const roleTag = (role: string) => deriveId('role', role);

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
      return sql`INSERT INTO cs_requests
          (id, ticket, tenant, customer, tool, status, roles, opened_at, expires_at, decided_at)
        VALUES (${id}, ${key}, ${principal.tenant}, ${principal.id}, ${actionOf(state, actionId).tool}, ${status},
          ${roles.map(roleTag).join(' ')}, ${openedAt}, ${expiresAt}, ${decidedAt})
        ON CONFLICT (id) DO UPDATE SET
          status = excluded.status, roles = excluded.roles, decided_at = excluded.decided_at`;
    });
}

function effects({ state, events }: Change): Sql[] {
  const { key, principal } = state;
  return [...new Set(events.flatMap((event) => ('effectId' in event ? [event.effectId] : [])))].map((id) => {
    const effect = effectOf(state, id);
    const { tool, claim, status, authorizedAt, updatedAt } = effect;
    return sql`INSERT INTO cs_effects
        (id, ticket, tenant, customer, tool, resource, position, status, attention, created_at, updated_at)
      VALUES (${id}, ${key}, ${principal.tenant}, ${principal.id}, ${tool}, ${claim?.resource}, ${claim?.position},
        ${status}, ${Number(needsAttention(effect))}, ${authorizedAt}, ${updatedAt})
      ON CONFLICT (id) DO UPDATE SET
        status = excluded.status, attention = excluded.attention, updated_at = excluded.updated_at`;
  });
}

/** An effect counts toward its limits from its allow, and stops counting if it fails or is reversed. */
function usage({ state, events }: Change): Sql[] {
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
  return [...new Set(events.flatMap((event) => ('draftId' in event ? [event.draftId] : [])))].map((id) => {
    const { status, at } = must(state.drafts.get(id), 'such draft');
    return sql`INSERT INTO cs_drafts (id, ticket, tenant, status, created_at)
      VALUES (${id}, ${state.key}, ${state.principal.tenant}, ${status}, ${at})
      ON CONFLICT (id) DO UPDATE SET status = excluded.status`;
  });
}

import { z } from 'zod';
import { durationSchema } from '../agent/budget.ts';
import { inWords, toMs } from '../common/duration.ts';
import { CountersignError } from '../common/errors.ts';
import { idSchema, type TicketRef } from '../common/identity.ts';
import { copyOf } from '../common/json.ts';
import { iso } from '../common/time.ts';
import { validate } from '../common/validate.ts';
import { TICKET_STATUSES } from '../common/vocabulary.ts';
import { emptyState } from '../core/journal/fold.ts';
import { inboxView } from '../core/journal/inbox.ts';
import type { TicketState } from '../core/journal/state.ts';
import { isSettled } from '../core/journal/status.ts';
import type { Ticket, TicketSummary } from '../core/journal/view-types.ts';
import { ticketView } from '../core/journal/views.ts';
import { listInbox, listTickets, type TicketRow } from '../store/lists.ts';
import { ticketRow } from '../store/queued.ts';
import type { Tickets } from './api.ts';
import { backendWritesOf } from './backend.ts';
import { keyOf, type Link, notFound } from './link.ts';
import { sendMessage, startTicket } from './messages.ts';
import { listOptionsSchema, pageFrom, pageOf } from './pages.ts';
import { staffCommandsOf } from './staff.ts';

const signal = z
  .custom<AbortSignal>(
    (value) => typeof value === 'object' && value !== null && 'aborted' in value,
    'must be an AbortSignal',
  )
  .optional();
const watchSchema = z.strictObject({ signal });
const waitSchema = watchSchema.extend({
  until: z
    .custom<(ticket: Ticket) => boolean>((value) => typeof value === 'function', 'must be a function')
    .optional(),
  timeout: durationSchema.default('60s'),
});
const eventsSchema = z.strictObject({ after: z.int32().min(0).default(0) });
const inboxSchema = listOptionsSchema.extend({ assignee: idSchema.nullable().optional() });
const filterSchema = inboxSchema.extend({
  status: z.enum(TICKET_STATUSES).optional(),
  agent: idSchema.optional(),
  customer: idSchema.optional(),
  handedOverFor: idSchema.optional(),
  delayed: z.boolean().optional(),
  search: idSchema.or(z.literal('')).optional(),
});

function summaryOf(row: TicketRow): TicketSummary {
  const { tenant, id, agent, customer, status, tokens } = row;
  return copyOf({
    tenant,
    id,
    agent,
    customer,
    status,
    outcome: row.outcome ?? undefined,
    reason: row.reason ?? undefined,
    waitingOn: row.waiting_on ?? undefined,
    assignee: row.assignee ?? undefined,
    unread: row.unseen,
    waitingSince: row.waiting_since === null ? undefined : iso(row.waiting_since),
    resolvedAs: row.resolution ?? undefined,
    score: row.rating ?? undefined,
    tokens,
    erased: row.erased === 1,
    createdAt: iso(row.created_at),
    updatedAt: iso(row.updated_at),
  });
}

const viewOf = (state: TicketState): Ticket => copyOf(ticketView(state));

export function ticketsOf(link: Link): Tickets {
  const { reader, store } = link;

  async function read(ticket: TicketRef): Promise<{ state: TicketState; queued?: Ticket }> {
    const key = keyOf(ticket);
    const state = await reader.read(key);
    if (state.opened) return { state };
    const row = await ticketRow(store.db, key);
    if (!row) throw notFound('ticket');
    if (row.status !== 'queued') return { state: await reader.read(key) };
    const principal = { tenant: row.tenant, id: row.customer, scopes: [] };
    return { state, queued: { ...viewOf(emptyState(key)), ...summaryOf(row), principal } };
  }

  return {
    start: async (ticket, options) => startTicket(link, ticket, options),
    send: async (message, options) => sendMessage(link, message, options),

    async get(ticket) {
      const { state, queued } = await read(ticket);
      return queued ?? viewOf(state);
    },

    async wait(ticket, options = {}) {
      const { until, timeout, signal } = validate(waitSchema, options, 'The options');
      const timeoutMs = toMs(timeout);
      const { state, queued } = await read(ticket);
      if (queued && until?.(queued)) return queued;
      const find = () => {
        if (!state.opened) return queuedOrGone(state, queued);
        if (!until) return isSettled(state) && !reader.isExpecting(state) ? viewOf(state) : undefined;
        const view = viewOf(state);
        return until(view) ? view : undefined;
      };
      const found = await reader.until(state, find, { timeoutMs, signal });
      signal?.throwIfAborted();
      if (found) return found;
      const { status } = ticketView(state);
      throw new CountersignError(
        'timeout',
        `Ticket ${ticket.id} is still ${status} after ${inWords(timeoutMs)}`,
      );
    },

    async events(ticket, options = {}) {
      const { after } = validate(eventsSchema, options, 'The options');
      const { state } = await read(ticket);
      if (state.erased) throw new CountersignError('erased', 'This ticket has been erased');
      return store.journal.events(state.key, after);
    },

    async *watch(ticket, options = {}) {
      const { signal } = validate(watchSchema, options, 'The options');
      const { state, queued } = await read(ticket);
      let view: Ticket | undefined = queued ?? viewOf(state);
      while (view) {
        const { seq }: Ticket = view;
        yield view;
        view = await reader.until(
          state,
          () => (state.opened && state.seq !== seq ? viewOf(state) : undefined),
          { signal },
        );
      }
    },

    async list(filter = {}) {
      const wanted = validate(filterSchema, filter, 'The filter');
      const { rows, nextCursor } = await listTickets(store.db, wanted, store.journal.cipher);
      return pageOf(rows.map(summaryOf), nextCursor);
    },

    async inbox(filter = {}) {
      return pageFrom(
        link,
        await listInbox(store.db, validate(inboxSchema, filter, 'The filter')),
        inboxView,
      );
    },

    async attachment(ticket, id) {
      const { state } = await read(ticket);
      const attachment = state.messages
        .flatMap(({ attachments = [] }) => attachments)
        .find((each) => each.id === id);
      const data = attachment && (await store.blobs.get(state.key, id));
      if (!data) throw notFound('attachment');
      return { ...attachment, data };
    },

    ...backendWritesOf(link),
    ...staffCommandsOf(link),
  };
}

/** A queued ticket whose first message was refused will never open. */
function queuedOrGone(state: TicketState, queued?: Ticket): undefined {
  const since = Date.parse(queued?.createdAt ?? '');
  const refusal = [...state.answers.values()].at(-1);
  const isRefusedStart = refusal?.result === 'invalid' && state.updatedAt >= since;
  if (isRefusedStart) throw new CountersignError('not_found', `The ticket was refused: ${refusal.reason}`);
  return undefined;
}

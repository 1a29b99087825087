import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { durationSchema } from '../agent/budget.ts';
import { BOUNDS } from '../common/bounds.ts';
import { toMs } from '../common/duration.ts';
import { CountersignError } from '../common/errors.ts';
import { idSchema, type TicketRef } from '../common/identity.ts';
import { copyOf } from '../common/json.ts';
import { validate } from '../common/validate.ts';
import { isStaffOf } from '../core/gateway/signers.ts';
import { verifyCommand } from '../core/gateway/tokens.ts';
import { Change } from '../core/journal/change.ts';
import { emptyState } from '../core/journal/fold.ts';
import type { TicketState } from '../core/journal/state.ts';
import { isSettled } from '../core/journal/status.ts';
import type { Ticket, TicketSummary } from '../core/journal/view-types.ts';
import { iso, ticketView } from '../core/journal/views.ts';
import { TICKET_STATUSES } from '../common/vocabulary.ts';
import { WriteConflict } from '../store/database.ts';
import { listTickets, type TicketRow } from '../store/lists.ts';
import { ticketRow } from '../store/queued.ts';
import type { Answer, SigningOptions, Tickets } from './api.ts';
import { checkSize, keyOf, type Link, notFound, waitMsOf } from './link.ts';
import { sendMessage, startTicket } from './messages.ts';
import { listOptionsSchema, pageOf } from './pages.ts';

const filterSchema = listOptionsSchema.extend({
  status: z.enum(TICKET_STATUSES).optional(),
  agent: idSchema.optional(),
  customer: idSchema.optional(),
  search: idSchema.or(z.literal('')).optional(),
});

function summaryOf(row: TicketRow): TicketSummary {
  const { tenant, id, agent, customer, status, outcome, reason, tokens } = row;
  const times = { createdAt: iso(row.created_at), updatedAt: iso(row.updated_at) };
  const ending = { ...(outcome && { outcome }), ...(reason && { reason }) };
  return { tenant, id, agent, customer, status, ...ending, tokens, erased: row.erased === 1, ...times };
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

    async wait(ticket, { until, timeout = '60s', signal } = {}) {
      const timeoutMs = toMs(validate(durationSchema, timeout, 'timeout'));
      const { state, queued } = await read(ticket);
      if (queued && until?.(queued)) return queued;
      const find = () => {
        if (!state.opened) return queuedOrGone(state, queued);
        if (!until) return isSettled(state) && !reader.isExpecting(state) ? viewOf(state) : undefined;
        return [viewOf(state)].find(until);
      };
      const found = await reader.until(state, find, { timeoutMs, signal });
      signal?.throwIfAborted();
      if (found) return found;
      const { status } = ticketView(state);
      throw new CountersignError('timeout', `Ticket ${ticket.id} is still ${status} after ${timeoutMs} ms`);
    },

    async events(ticket, { after = 0 } = {}) {
      const { state } = await read(ticket);
      if (state.erased) throw new CountersignError('erased', 'This ticket has been erased');
      return store.journal.events(
        state.key,
        validate(
          z
            .int()
            .min(0)
            .max(2 ** 31 - 1),
          after,
          'after',
        ),
      );
    },

    async *watch(ticket, { signal } = {}) {
      const { state, queued } = await read(ticket);
      let view: Ticket | undefined = queued ?? viewOf(state);
      while (view) {
        const { seq }: Ticket = view;
        yield view;
        view = await reader.until(
          state,
          () => (state.opened && state.seq > seq ? viewOf(state) : undefined),
          { signal },
        );
      }
    },

    async list(filter = {}) {
      const { rows, nextCursor } = await listTickets(store.db, validate(filterSchema, filter, 'The filter'));
      return pageOf(rows.map(summaryOf), nextCursor);
    },

    async cancel(ticket, options = {}) {
      const reason = validate(z.string().optional(), options.reason, 'reason');
      checkSize('reason', reason, BOUNDS.commandDetailBytes);
      return link.submit(keyOf(ticket), { kind: 'cancel', id: randomUUID(), reason }, options);
    },

    takeOver: (ticket, options) => takeOver(link, ticket, options),
    handBack: (ticket, options) =>
      link.command(ticket, { verb: 'hand_back' }, { note: options?.note }, options),
    reply: (ticket, options) => link.command(ticket, { verb: 'reply' }, { text: options?.text }, options),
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

/** Writes the journal too, since a takeover must not queue behind the very send that it is meant to stop. */
async function takeOver(link: Link, ticket: TicketRef, options: SigningOptions): Promise<Answer> {
  const key = keyOf(ticket);
  const timeoutMs = waitMsOf(options);
  const order = await link.sign(key, { verb: 'take_over' }, {}, options);
  const { kind, tenant, id, roles } = options.approver;
  const by = { kind, tenant, id, roles };
  await link.signals.send(key, order);

  // A client that has no public keys cannot check its own, and errs toward silence.
  const { trustedKeys } = link.settings;
  const isTrusted = trustedKeys.length === 0 || (await verifyCommand(order.token, trustedKeys)) !== undefined;
  while (isTrusted) {
    const state = await link.store.journal.load(key);
    const isSilenceable = state.opened && (state.holder === 'agent' || state.holder === 'people');
    if (!isSilenceable || !isStaffOf(state.principal, by) || state.answers.has(order.id)) break;
    const change = new Change(state);
    change.append({ type: 'taken_over', by });
    change.append({
      type: 'input_answered',
      inputId: order.id,
      kind: 'take_over',
      result: 'accepted',
      by,
      token: order.token,
    });
    try {
      await link.store.journal.commit(change);
      return { result: 'accepted' };
    } catch (error) {
      if (!(error instanceof WriteConflict)) throw error;
    }
  }
  return link.answerTo(key, order.id, timeoutMs);
}

import sql from 'sql-template-tag';
import { CountersignError } from '../../common/errors.ts';
import { ticketRef } from '../../common/identity.ts';
import { iso } from '../../common/time.ts';
import type { JournalEvent } from '../../core/journal/events.ts';
import { foldAll } from '../../core/journal/fold.ts';
import type { Store } from '../../store/store.ts';
import { actionHistories } from '../../core/journal/action-history.ts';

export interface Customer {
  tenant: string;
  customer: string;
}

/** One JSON document, a ticket at a time. Throws `not_found`, before any of it, if the customer has no ticket. */
export async function* customerData(store: Store, { tenant, customer }: Customer): AsyncGenerator<string> {
  const tickets = await store.db.query<{ ticket: string }>(sql`
    SELECT ticket FROM cs_tickets WHERE tenant = ${tenant} AND ticket IN (
      SELECT ticket FROM cs_tickets WHERE customer = ${customer}
      UNION SELECT ticket FROM cs_customers WHERE customer = ${customer})
    ORDER BY created_at, ticket`);
  if (tickets.length === 0) throw new CountersignError('not_found', `${customer} has no ticket in ${tenant}`);

  yield `${JSON.stringify({ tenant, customer, exportedAt: iso(Date.now()) }).slice(0, -1)},"tickets":[\n`;
  for (const [at, { ticket }] of tickets.entries())
    yield (at > 0 ? ',\n' : '') + JSON.stringify(await ticketData(store, ticket, customer), null, 2);
  yield '\n]}\n';
}

/** The events from while the ticket acted for this customer. Any others are someone else's. */
function ownEvents(events: readonly JournalEvent[], customer: string): JournalEvent[] {
  let current: string | undefined;
  return events.filter((event) => {
    if (event.type === 'ticket_opened' || event.type === 'ticket_updated') current = event.principal.id;
    return current === customer;
  });
}

/** Names every field that it passes on, so that nothing of the staff's reaches a customer. */
async function ticketData({ journal, blobs }: Store, key: string, customer: string) {
  const events = await journal.events(key);
  const state = foldAll(key, events);
  const own = ownEvents(events, customer);
  const seqs = new Set(own.map(({ seq }) => seq));
  const readable = state.erased ? [] : own;

  const messages = state.messages.filter(({ seq }) => seqs.has(seq));
  const conversation = [
    ...(await Promise.all(
      messages.map(async ({ seq, at, text, fullText, attachments = [] }) => ({
        seq,
        at: iso(at),
        from: 'customer',
        text: fullText ?? text,
        attachments: await Promise.all(
          attachments.map(async ({ id, name, type }) => ({
            name,
            type,
            base64: (await blobs.get(key, id))?.toString('base64'),
          })),
        ),
      })),
    )),
    ...state.replies
      .filter(({ seq, via }) => seqs.has(seq) && via !== 'shadow')
      .map(({ seq, at, by, text, data }) => ({ seq, at: iso(at), from: by ? 'staff' : 'agent', text, data })),
  ];

  return {
    id: ticketRef(key).id,
    openedAt: iso(state.createdAt),
    erased: state.erased,
    conversation: conversation.sort((a, b) => a.seq - b.seq).map(({ seq: _seq, ...entry }) => entry),
    actions: [...actionHistories(events)]
      .filter(([, { opened }]) => seqs.has(opened.seq))
      .map(([id, { opened, money, stopped, settled }]) => ({
        at: iso(opened.at),
        tool: opened.tool,
        summary: state.actions.get(id)?.judged?.summary,
        arguments: state.actions.get(id)?.input,
        money,
        status: state.actions.get(id)?.status ?? settled?.status ?? stopped?.status ?? 'voided',
      })),
    records: readable.flatMap(recordIn),
    ratings: readable.flatMap((event) =>
      event.type === 'ticket_rated'
        ? [{ at: iso(event.at), score: event.score, comment: event.body.comment }]
        : [],
    ),
  };
}

/** What the backend or a lookup said about the customer, where the model could see it. */
function recordIn(event: JournalEvent): { at: string; source: string; data: unknown }[] {
  const at = iso(event.at);
  if (event.type === 'lookup_succeeded') return [{ at, source: event.body.source, data: event.body.data }];
  if (event.type === 'fact_told') return [{ at, source: 'backend', data: event.body }];
  if (event.type !== 'ticket_opened' && event.type !== 'ticket_updated') return [];
  return Object.keys(event.body.context).length > 0
    ? [{ at, source: 'context', data: event.body.context }]
    : [];
}

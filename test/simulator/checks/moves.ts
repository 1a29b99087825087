// Promise 10: the next move is a worker's, or a person's who has it in a list, or an answered customer's.
import sql from 'sql-template-tag';
import type { Watched } from './watched.ts';

const ALL = { limit: 200 };

/** With people, an action waits until one of them has seen every message. Only the lists can say if they have. */
const mayWaitForPeople = (ticket: Watched) => ticket.holder === 'people';

/** A worker has something to do now, or as soon as a service is back. */
export function isWorkersMove(ticket: Watched): boolean {
  if (ticket.turn) return true;
  const isHeld = mayWaitForPeople(ticket);
  return (
    (!isHeld && ticket.openActions.some(({ stage }) => stage !== 'asked')) ||
    ticket.openEffects.some(
      ({ id, status, attempts, unsent }) =>
        status === 'sending' && !(isHeld && ticket.actions.has(id) && attempts === unsent),
    )
  );
}

/** After each commit, by the history alone. */
export function checkMove(ticket: Watched): void {
  const { holder, turn, drafts, isResolved, unanswered } = ticket;
  if (holder === 'nobody') return;
  if (unanswered.length > 0 && holder === 'agent' && !turn && drafts.size === 0)
    ticket.fail('nobody’s move', `nobody is going to answer "${unanswered[0]!.body.text}"`);
  if (!isResolved) return;
  const isOpen = ticket.openActions.length > 0 || ticket.openEffects.some(({ id }) => ticket.actions.has(id));
  if (isOpen || unanswered.length > 0)
    ticket.fail('nobody’s move', 'it is resolved with something still open');
}

/** Once a ticket has come to rest: whoever has the next move can find it where they would look. */
export async function checkLists(ticket: Watched): Promise<void> {
  const { checks, storage, outages } = ticket.world;
  const { tickets, approvals, drafts, effects } = checks.client;
  const { ref, events } = ticket;
  const { length } = events;
  const missing: string[] = [];
  const demand = (isMet: unknown, what: string) => isMet || missing.push(what);

  const [row] = await storage.direct.db.query<{ due_at: number | null; waiting_on: string | null }>(
    sql`SELECT due_at, waiting_on FROM cs_tickets WHERE ticket = ${`${ref.tenant}/${ref.id}`}`,
  );
  const isScheduled = row!.due_at !== null || row!.waiting_on === 'pause';
  const isWorking = isWorkersMove(ticket);
  if (isWorking) demand(isScheduled, 'a worker has work, and the sweep would never find it');

  for (const { stage, request, signers, told } of ticket.openActions) {
    if (stage !== 'asked') continue;
    const { requestId, needs } = request!;
    const listed = await approvals.list({ ticket: ref, roles: needs.map(({ role }) => role) });
    demand(
      listed.some(({ id }) => id === requestId),
      'an open request is in no approver’s list',
    );
    const needsCustomer =
      needs.some(({ role }) => role === 'customer') && !signers.some(({ kind }) => kind === 'customer');
    if (needsCustomer && !isWorking && !outages.current('pause'))
      demand(told?.kind === 'confirm', 'the customer must confirm, and was not asked');
  }
  if (ticket.drafts.size > 0) {
    const listed = await drafts.list(ALL);
    for (const draft of ticket.drafts)
      demand(
        listed.some(({ id }) => id === draft),
        'a draft is in no list',
      );
  }
  for (const effect of ticket.effects.values()) {
    if (effect.status === 'pending') demand(isScheduled, 'a pending effect has no horizon');
    if (effect.status !== 'unknown' && !effect.isContradicted) continue;
    const listed = await effects.list({ ...ALL, needsAttention: true });
    demand(
      listed.some(({ id }) => id === effect.id),
      'an effect in doubt is in no list',
    );
  }
  if (ticket.holder === 'people') {
    const listed = await tickets.list({ ...ALL, status: 'with_people', customer: ticket.customer });
    const own = listed.find(({ id }) => id === ref.id);
    demand(own, 'it is with people, and not in their list');
    if (ticket.unanswered.length > 0)
      demand(own?.waitingSince, 'the list does not show that the customer waits');
    else if (!own?.waitingSince && !own?.unread && ticket.actions.size > 0) {
      const { actions } = await tickets.get(ref);
      const held = actions.find(({ heldBy }) => heldBy === 'unread_message' || heldBy === 'error');
      demand(!held, `an action waits for a person (${held?.heldBy}), and the list does not show it`);
    }
  }
  const isWithSomebody = ticket.holder !== 'agent' || ticket.drafts.size > 0 || ticket.openEffects.length > 0;
  const isDisputed = [...ticket.effects.values()].some(({ isContradicted }) => isContradicted);
  if (!isWithSomebody && !isDisputed && !ticket.isResolved) demand(isScheduled, 'no timer will ever end it');

  // A commit in between has its own check.
  if (events.length === length) for (const what of missing) ticket.fail('nobody’s move', what);
}

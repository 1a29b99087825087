import type { Client } from '@temporalio/client';
import sql from 'sql-template-tag';
import { Change } from '../../core/journal/change.ts';
import { isUnsettled, isUnused, openDrafts } from '../../core/journal/queries.ts';
import { isSettled, waitingForStaffSince } from '../../core/journal/status.ts';
import type { TicketState } from '../../core/journal/state.ts';
import { WriteConflict } from '../../store/database.ts';
import { forgetSalts } from '../../store/seals.ts';
import type { Store } from '../../store/store.ts';
import { workflowIdOf } from '../../workflows/workflow-id.ts';
import { findHistories, type Histories } from './histories.ts';

/** All but `erased` leave the ticket as it was, for a later run. */
export type ErasureResult = 'erased' | 'unsettled_effect' | 'active' | 'unanswered';

export interface Eraser {
  store: Store;
  temporal: Client;
  taskQueue: string;
}

export interface Candidate {
  ticket: string;
  agent: string;
  customer: string;
}

/** A person needs the arguments and the evidence to settle such an effect. */
const hasUnsettledEffect = ({ effects }: TicketState) =>
  [...effects.values()].some((effect) => isUnsettled(effect) || effect.contradicted);

/** Stops the ticket wherever it is. The journal goes first, so that nothing can write to it again. */
export async function eraseOnRequest(eraser: Eraser, candidate: Candidate): Promise<ErasureResult> {
  for (;;) {
    const state = await eraser.store.journal.load(candidate.ticket);
    if (hasUnsettledEffect(state)) return 'unsettled_effect';
    if (state.erased || (await dropContent(eraser.store, state, candidate, 'request'))) break;
  }
  await (await historiesOf(eraser, candidate)).delete();
  return 'erased';
}

/** Never stops a ticket. The histories go first, since a later sweep passes over what the journal has erased. */
export async function eraseIfIdle(
  eraser: Eraser,
  candidate: Candidate,
  before: number,
): Promise<ErasureResult> {
  const state = await eraser.store.journal.load(candidate.ticket);
  if (state.erased) return 'erased';
  if (hasUnsettledEffect(state)) return 'unsettled_effect';
  // Its workflow is open for as long as the ticket is, so the journal says whether anything still waits.
  if (state.opened && (!isSettled(state) || [...state.actions.values()].some(isUnused))) return 'active';
  if (waitingForStaffSince(state) !== undefined || openDrafts(state).length > 0) return 'unanswered';
  const histories = await historiesOf(eraser, candidate);
  if (histories.isActive || state.updatedAt >= before) return 'active';
  await histories.delete();
  return (await dropContent(eraser.store, state, candidate, 'retention')) ? 'erased' : 'active';
}

/** Its text is only in runs that have ended. An open run may by now be another customer's ticket. */
export async function eraseRefusedStart(eraser: Eraser, ticket: string): Promise<ErasureResult> {
  const histories = await historiesOf(eraser, { ticket });
  await histories.deleteEnded();
  return histories.isActive ? 'active' : 'erased';
}

async function historiesOf(
  { temporal, taskQueue }: Eraser,
  { ticket }: Pick<Candidate, 'ticket'>,
): Promise<Histories> {
  // Release 0.1.0 did not shorten a long id, and a development server took it.
  const workflowIds = new Set([workflowIdOf(taskQueue, ticket), `${taskQueue}/${ticket}`]);
  const all = await Promise.all([...workflowIds].map((id) => findHistories(temporal, id)));
  return {
    isActive: all.some(({ isActive }) => isActive),
    async delete() {
      for (const histories of all) await histories.delete();
    },
    async deleteEnded() {
      for (const histories of all) await histories.deleteEnded();
    },
  };
}

/** One transaction, which takes the ticket's next event number. False if a worker took it first. */
async function dropContent(
  { journal }: Store,
  state: TicketState,
  { ticket, agent, customer }: Candidate,
  cause: 'request' | 'retention',
): Promise<boolean> {
  const lastSeq = state.seq;
  const change = new Change(state);
  // No worker has read its first message. Opening it here leaves that message nothing to open.
  if (!state.opened) {
    const principal = { ...state.principal, id: customer };
    change.append({ type: 'ticket_opened', agent, principal, shadow: false, body: { context: {} } });
  }
  change.append({ type: 'ticket_erased', cause });
  try {
    await journal.commit(change, [
      sql`UPDATE cs_events SET body = NULL WHERE ticket = ${ticket} AND seq <= ${lastSeq}`,
      sql`UPDATE cs_requests SET status = 'voided', decided_at = coalesce(decided_at, ${change.now})
          WHERE ticket = ${ticket} AND status IN ('open', 'granted')`,
      sql`DELETE FROM cs_blobs WHERE ticket = ${ticket}`,
      forgetSalts(ticket),
      sql`UPDATE cs_drafts SET status = 'dropped' WHERE ticket = ${ticket} AND status = 'open'`,
    ]);
    return true;
  } catch (error) {
    if (error instanceof WriteConflict) return false;
    throw error;
  }
}

// For your own Temporal workflows. It loads nothing that the workflow sandbox forbids.
import { ParentClosePolicy, startChild } from '@temporalio/workflow';
import type { Principal } from './common/identity.ts';
import type { Json, JsonObject } from './common/json.ts';
import { ticketKey } from './common/ticket-key.ts';
import { TICKET_WORKFLOW, type TicketEnding } from './workflows/protocol.ts';
import type { supportTicket } from './workflows/ticket.ts';
import { WORKFLOW_TASK_TIMEOUT, workflowIdOf } from './workflows/workflow-id.ts';

export type { TicketEnding, TicketProgress } from './workflows/protocol.ts';

export interface TicketOpening {
  id: string;
  agent: string;
  principal: Principal;
  context?: JsonObject;
  locale?: string;
  message: { id: string; text: string };
}

export interface TicketHandle {
  workflowId: string;
  /** Resolves once the ticket is resolved or closed, or its first message has been refused. */
  ending(): Promise<TicketEnding>;
  /** Tells the ticket a fact that you vouch for, which starts a turn. A repeat of `id` changes nothing. */
  tell(fact: { id: string; text: string; data?: Json }): Promise<void>;
}

/**
 * Opens a ticket as a child workflow, which goes on if yours ends first. Throws Temporal's
 * `WorkflowExecutionAlreadyStartedError` if a ticket with that id is open.
 */
export async function openTicket(
  { id, agent, principal, context, locale, message }: TicketOpening,
  { taskQueue = 'countersign' }: { /** The workers' `COUNTERSIGN_TASK_QUEUE`. */ taskQueue?: string } = {},
): Promise<TicketHandle> {
  const key = ticketKey({ tenant: principal.tenant, id });
  const child = await startChild<typeof supportTicket>(TICKET_WORKFLOW, {
    workflowId: workflowIdOf(taskQueue, key),
    taskQueue,
    workflowTaskTimeout: WORKFLOW_TASK_TIMEOUT,
    parentClosePolicy: ParentClosePolicy.ABANDON,
    args: [key, { inputs: [{ kind: 'message', principal, message, opening: { agent, context, locale } }] }],
  });
  return {
    workflowId: child.workflowId,
    ending: () => child.result(),
    tell: (fact) => child.signal('fact', fact),
  };
}

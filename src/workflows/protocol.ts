// All that passes between clients, the workflow and its activities. Open tickets' histories hold these
// shapes, so a later release may add to them and never change them.

export const TICKET_WORKFLOW = 'ticket';
export const INPUT_SIGNAL = 'input';

export const workflowIdOf = (taskQueue: string, ticketKey: string) => `${taskQueue}/${ticketKey}`;

export interface Task {
  kind: 'model' | 'lookup' | 'check' | 'send' | 'reconcile';
  id: string;
  timeoutMs: number;
  /** Calls like this one have lately been too quick to be worth a trip through the server. */
  local?: true;
  /** A local call that proved slow goes on in the worker, and the next local activity waits for it again. */
  underWay?: true;
}

/** What the journal says should happen now. Every activity answers with one. */
export interface Plan {
  /** The journal's length. Of two plans, the one that has seen more counts. */
  seq: number;
  tasks: Task[];
  /** When to look again: by the worker's clock, and as a wait, so that the workflow needs no clock. */
  wake?: { at: number; inMs: number };
  /** How long to stay once there is nothing to do. */
  lingerMs?: number;
  continueAfter?: number;
}

/** Makes the workflow read the journal again. */
export interface Wake {
  kind: 'wake';
}

export interface Activities {
  /** Inputs are passed on unread. `taken` counts all that the run has passed on, and comes back with the plan. */
  receive(ticketKey: string, inputs: unknown[], taken: number): Promise<Plan & { taken?: number }>;
  model(ticketKey: string, id: string): Promise<Plan>;
  lookup(ticketKey: string, id: string): Promise<Plan>;
  check(ticketKey: string, id: string): Promise<Plan>;
  send(ticketKey: string, id: string): Promise<Plan>;
  reconcile(ticketKey: string, id: string): Promise<Plan>;
}

// All that passes between clients, the workflow and its activities. Open tickets' histories hold these
// shapes, so a later release may add to them and never change them. Only inputs hold a customer's text.
import type { Need, Resolution, Resolver, TicketStatus } from '../common/vocabulary.ts';

export const TICKET_WORKFLOW = 'supportTicket';
export const STATUS_QUERY = 'status';

/** Each signal, with what Temporal's UI says of it. docs/signals.md gives their payloads. */
export const SIGNALS = {
  message: 'A message from the customer. The first one opens the ticket',
  decision: 'The approval signal: a signed approve, reject, edit or revoke',
  command: 'Any other signed command of a member of staff',
  report: 'A provider’s later result of an effect',
  fact: 'Something that the backend vouches for',
  update: 'A new principal, context or locale',
  rating: 'The customer’s rating',
  resolve: 'The backend resolves the ticket',
  cancel: 'The backend closes the ticket',
  wake: 'Read the journal again',
} as const;

export const SEARCH_ATTRIBUTES = { agent: 'CountersignAgent', status: 'CountersignStatus' } as const;

/** A signal's payload, with the signal's name as its `kind`. The workflow passes it on unread. */
export interface Signalled {
  kind: string;
  [field: string]: unknown;
}

/** One attempt at calling the model, a tool or the reply channel. */
export interface Task {
  kind: 'model' | 'reading' | 'lookup' | 'check' | 'effect' | 'reply' | 'reconcile';
  id: string;
  /** The tool's name, or else what is called. */
  name: string;
  attempt: number;
  timeoutMs: number;
}

/** What may have reached a provider or a customer is never cancelled. */
export const touchesEffect = (kind: Task['kind']) =>
  kind === 'effect' || kind === 'reply' || kind === 'reconcile';

/** The answer to the query `status`. */
export interface TicketProgress {
  status: TicketStatus;
  agent?: string;
  /** `approval` is a signature of staff or the customer's confirmation. */
  waitsFor?: 'worker' | 'outage' | 'pause' | 'approval' | 'staff' | 'provider' | 'customer';
  /** In an outage, what is away: `model`, `channel`, `resource`, or `tool:` and a tool's name. */
  waitingOn?: string;
  /** The open requests, with all that a token must name. */
  requests?: {
    id: string;
    tool: string;
    digest: string;
    summaryHash: string;
    expiresAt: number;
    needs: Need[];
  }[];
  /** What is left of the one budget that all attempts share: `turns` and `tokens` per ticket, the rest per turn. */
  budget?: { steps: number; calls: number; retries: number; ms: number; turns: number; tokens: number };
}

/** The workflow's result. `refused`: its first message opened no ticket. */
export type TicketEnding =
  | { status: 'resolved'; how: Resolution; source: Resolver }
  | { status: 'closed' }
  | { status: 'refused'; reason?: string };

/** What the journal says should happen now. Every activity answers with one. */
export interface Plan {
  /** The journal's length. */
  seq: number;
  progress: TicketProgress;
  tasks: Task[];
  /** The next thing that time alone will do. A wait and not a time, so that no two clocks need agree. */
  timer?: { inMs: number; summary: string };
  /** Set once nothing is left to do. */
  ending?: TicketEnding;
  /** The worker's settings. They come with the plan, so that changing one cannot break a replay. */
  continueAfter?: number;
  searchAttributes?: boolean;
}

/** What a run starts with, besides the ticket's key. */
export interface RunStart {
  inputs?: Signalled[];
  progress?: TicketProgress;
}

type TaskActivity = (ticketKey: string, taskId: string) => Promise<Plan>;

export interface Activities {
  takeInputs(ticketKey: string, inputs: Signalled[]): Promise<Plan>;
  /** Gives nothing where the inputs need `takeInputs`. */
  takeInputsAtOnce(ticketKey: string, inputs: Signalled[], sentAt: number[]): Promise<Plan | null>;
  callModel: TaskActivity;
  runLookup: TaskActivity;
  checkAction: TaskActivity;
  commitEffect: TaskActivity;
  reconcileEffect: TaskActivity;
  readReply: TaskActivity;
  sendReply: TaskActivity;
}

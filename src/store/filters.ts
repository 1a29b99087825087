import type { Approver, TicketRef } from '../common/identity.ts';
import type { EffectStatus, TicketStatus } from '../common/vocabulary.ts';

export interface PageOptions {
  /** Default: 50. */
  limit?: number;
  cursor?: string;
}

export interface ListOptions extends PageOptions {
  /** Default: every tenant. */
  tenants?: readonly string[];
}

export interface InboxFilter extends ListOptions {
  /** The id of a member of staff, or `null` for tickets that nobody has. */
  assignee?: string | null;
}

export interface TicketFilter extends InboxFilter {
  status?: TicketStatus;
  agent?: string;
  customer?: string;
  /** With people since a handover that had this outcome or reason. `outage` stands for all that an outage causes. */
  handedOverFor?: string;
  /** Its work is waiting out an outage, a pause or a busy resource. */
  delayed?: boolean;
  /**
   * Any part of a ticket's or a customer's id, or whole words from the ticket's context and from the arguments and
   * resources of its calls, such as an order number. Letter case does not matter.
   */
  search?: string;
}

export interface RequestFilter extends ListOptions {
  /** Only what this person may sign. */
  approver?: Approver;
  /** Only what one of these roles may sign. */
  roles?: readonly string[];
  ticket?: TicketRef;
}

export interface EffectFilter extends ListOptions {
  /** The queue for people, oldest first: unknown and long delayed effects, and those whose record was contradicted. */
  needsAttention?: boolean;
  status?: EffectStatus;
  customer?: string;
  resource?: string;
}

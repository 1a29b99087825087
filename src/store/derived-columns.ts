import sql, { join, raw } from 'sql-template-tag';
import type { Outcome, EndingKind } from '../common/vocabulary.ts';
import { endingOf } from '../core/journal/service.ts';
import type { TicketState } from '../core/journal/state.ts';
import type { Cipher } from './cipher.ts';
import { searchableIds, searchTerms } from './search.ts';

/** What `cs_tickets.figures` holds. Many tickets have the same, so the database can group by its text. */
export interface Figures {
  ending: EndingKind;
  isAssumed: boolean;
  wasReopened: boolean;
  wasRejected: boolean;
  score?: number;
  handover?: { outcome: Outcome; reason?: string };
}

/** The columns of a ticket's row that search and the overview read. */
export function derivedColumns(state: TicketState, cipher?: Cipher) {
  const { id, principal, formerCustomers, service } = state;
  const search = {
    ids: searchableIds(id, principal.id, ...formerCustomers),
    terms: searchTerms(state, cipher),
  };
  // The figures hold no content, and last month's must not change when its tickets are erased.
  if (state.erased) return search;
  const figures: Figures = {
    ending: endingOf(state),
    isAssumed: state.resolution?.how === 'assumed',
    wasReopened: state.reopenings > 0,
    wasRejected: service.wasRejected,
    score: state.rating?.score,
    handover: service.firstHandover,
  };
  return {
    ...search,
    version: service.version,
    figures: JSON.stringify(figures),
    first_answer_ms: service.firstAnswerMs,
    staff_waits: service.staffWaits.length > 0 ? service.staffWaits.join(' ') : undefined,
  };
}

export const assignments = (row: object) =>
  join(Object.entries(row).map(([name, value]) => sql`${raw(name)} = ${value}`));

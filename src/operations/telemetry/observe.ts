import type { JournalEvent } from '../../core/journal/events.ts';
import type { TicketState } from '../../core/journal/state.ts';

export type Observer = (state: TicketState, events: readonly JournalEvent[]) => void;

const observers = new Set<Observer>();

/** Tells `observer` of each commit in this process, until the returned function is called. */
export function watchCommits(observer: Observer): () => void {
  observers.add(observer);
  return () => void observers.delete(observer);
}

/** Called after each commit, with the state that the events led to. */
export function observeEvents(state: TicketState, events: readonly JournalEvent[]): void {
  for (const observer of observers) observer(state, events);
}

import type { EventType, JournalEvent } from '../events.ts';
import type { TicketState } from '../state.ts';

export type Fold<Type extends EventType = EventType> = (
  state: TicketState,
  event: JournalEvent<Type>,
) => void;

export type Folds = { [Type in EventType]?: Fold<Type> };

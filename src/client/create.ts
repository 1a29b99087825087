import { outboxOf } from './outbox/create.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import type { Countersign } from './api.ts';
import { approvalsOf } from './approvals.ts';
import { draftsOf } from './drafts.ts';
import { effectsOf } from './effects.ts';
import { Link } from './link.ts';
import { pausesOf } from './pauses.ts';
import { ticketsOf } from './tickets.ts';

/** A client on a store that the caller owns, and closes. */
export function createClient(settings: Settings, store: Store): Countersign {
  const link = new Link(settings, store);
  const relays = outboxOf(store.db);
  return {
    tickets: ticketsOf(link),
    approvals: approvalsOf(link),
    effects: effectsOf(link),
    drafts: draftsOf(link),
    pauses: pausesOf(link),
    outbox: relays.outbox,
    async close() {
      await relays.close();
      await link.signals.close();
      link.reader.close();
    },
  };
}

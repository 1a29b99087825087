import { approvalsOf } from '../../../dist/client/approvals.js';
import { draftsOf } from '../../../dist/client/drafts.js';
import { effectsOf } from '../../../dist/client/effects.js';
import { Link } from '../../../dist/client/link.js';
import { pausesOf } from '../../../dist/client/pauses.js';
import { ticketsOf } from '../../../dist/client/tickets.js';
import { isCountersignError } from '../../../dist/index.js';
import type { Store } from '../../../dist/store/store.js';
import type { World } from '../world.ts';
import { MINUTE, SECOND } from './clock.ts';

export type Client = ReturnType<typeof clientOn>;

/** Nobody waits for a worker's answer: they look at the ticket later. */
export const NO_WAIT = { wait: 0 };

/** The real client, whose signals go to the stand-in for Temporal. */
export function clientOn(world: World, store: Store) {
  const link = new Link(world.settings, store);
  link.signals.send = async (key, input) => {
    await world.temporal.signal(key, input);
    world.checks.acknowledged(key, input);
  };
  return {
    tickets: ticketsOf(link),
    approvals: approvalsOf(link),
    effects: effectsOf(link),
    drafts: draftsOf(link),
    pauses: pausesOf(link),
  };
}

/** Repeats a call that an outage refused, as a backend would. */
export async function insist<Value>(world: World, call: () => Promise<Value>): Promise<Value> {
  const { clock, outages, random } = world;
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!isCountersignError(error, 'unavailable')) throw error;
      const awayMs = Math.max(outages.leftMs('database'), outages.leftMs('temporal'));
      await clock.sleep(awayMs + random.spread(SECOND, MINUTE));
    }
  }
}
